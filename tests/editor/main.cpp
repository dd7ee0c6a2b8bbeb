#include "editor/art/theme.h"
#include "editor/common/language.h"
#include "editor/shell/main_window.h"
#include "tests/editor/victim.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QStandardPaths>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("MAZEWRIGHT_TEST_PLATFORM", "offscreen").toUtf8());
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    editor::useLanguage(QStringLiteral("en"));
    QLocale::setDefault(QLocale::English);
    editor::setUpApplication();

    // Never the settings of whoever runs the tests.
    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    editor::applyTheme(editor::Theme::Light);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == testing::victimOption) {
        return testing::runVictim(arguments.value(2));
    }
    // Nor their recovery files. The name stands in for a home folder that is not ASCII.
    QStandardPaths::setTestModeEnabled(QSysInfo::productType() == u"windows" ||
                                       QSysInfo::productType() == u"macos");
    qputenv("XDG_DATA_HOME", settings.filePath(QStringLiteral("Données")).toUtf8());
    return testing::runSuites(arguments);
}
