#include "editor/art/theme.h"
#include "editor/shell/main_window.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("MAZEWRIGHT_TEST_PLATFORM", "offscreen").toUtf8());
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QLocale::setDefault(QLocale::English);
    editor::setUpApplication();

    // Never the settings of whoever runs the tests.
    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    editor::applyTheme(editor::Theme::Light);
    return testing::runSuites(QCoreApplication::arguments());
}
