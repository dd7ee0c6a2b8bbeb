#include "editor/art/theme.h"
#include "editor/common/language.h"
#include "editor/shell/main_window.h"
#include "tests/editor/victim.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("MAZEWRIGHT_TEST_PLATFORM", "offscreen").toUtf8());
#ifdef Q_OS_WIN
    // Without a screen Qt does not ask Windows for its fonts.
    if (qEnvironmentVariableIsEmpty("QT_QPA_FONTDIR")) {
        qputenv("QT_QPA_FONTDIR", qgetenv("SystemRoot") + "/Fonts");
    }
#endif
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
    testing::setVariable("MAZEWRIGHT_DATA", settings.filePath(QStringLiteral("Données")));
    return testing::runSuites(arguments);
}
