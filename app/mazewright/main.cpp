#include "app/mazewright/console.h"
#include "editor/art/theme.h"
#include "editor/common/language.h"
#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "editor/shell/hand_over.h"
#include "editor/shell/image_export.h"
#include "editor/shell/main_window.h"
#include "libmaze/core/saving.h"
#include "libmaze/core/system/system.h"
#include "libmaze/folders.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QLoggingCategory>

namespace {

using app::complain;

struct Program {
    Q_DECLARE_TR_FUNCTIONS(Program)
};

/// Whether the arguments ask for something that must work without a screen.
bool isHeadless(std::span<char*> arguments) {
    return std::ranges::any_of(arguments, [](std::string_view argument) {
        return argument.starts_with("--export-image") || argument.starts_with("--tile-size") ||
               argument.starts_with("--help") || argument == "-h" || argument == "--version" ||
               argument == "-v";
    });
}

bool hasScreen() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* variable) { return !qEnvironmentVariableIsEmpty(variable); });
#else
    return true;
#endif
}

QStringList argumentsOf([[maybe_unused]] std::span<char*> given) {
#ifdef Q_OS_WIN
    return QApplication::arguments();
#else
    // Qt's own list would lose the bytes of a name that is not UTF-8.
    QStringList arguments;
    for (const char* const argument : given) {
        arguments << editor::fromPath(argument);
    }
    return arguments;
#endif
}

int exportImage(const QStringList& paths, const QString& image, const QString& tileSize, bool force) {
    const int tilePixels = tileSize.toInt();
    if (tilePixels < 1 || tilePixels > editor::largestExportTile) {
        return complain(
            Program::tr("--tile-size must be a whole number from 1 to %1").arg(editor::largestExportTile));
    }
    if (paths.size() != 1) {
        return complain(Program::tr("--export-image needs exactly one level"));
    }
    for (const maze::Text& sentence : maze::rollBackInterruptedSave(editor::toPath(paths.front()))) {
        complain(paths.front() + QStringLiteral(": ") + editor::toQString(sentence));
    }
    const auto exported = editor::exportImage(paths.front(), image, tilePixels, force);
    return exported ? 0 : complain(editor::toQString(exported.error().describe()));
}

} // namespace

int main(int argc, char** argv) {
    maze::survivePastFileSizeLimit();
    const bool screen = hasScreen();
    const bool headless = !screen || isHeadless({argv, static_cast<std::size_t>(argc)});
    if (headless) {
        app::borrowConsole();
        // Windows always has a screen, and Qt finds its fonts only through that.
        if (!maze::isWindows) {
            qputenv("QT_QPA_PLATFORM", "offscreen");
        }
        // Scripts read standard error, and Qt's remarks about a missing desktop are not for them.
        QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false\nqt.qpa.*=false"));
    }
    const QApplication application(argc, argv);
    editor::setUpApplication();
    // What scripts read stays English.
    editor::useLanguage(headless ? QStringLiteral("en") : editor::Preferences().language());

    QCommandLineParser parser;
    parser.setApplicationDescription(
        Program::tr("A level editor for maze games.\n\nExamples:\n  mazewright yard.asx\n"
                    "  mazewright --export-image yard.png --tile-size 16 yard.asx"));
    const QCommandLineOption image(QStringLiteral("export-image"),
                                   Program::tr("Draw the level into a PNG file instead of opening a window."),
                                   QStringLiteral("OUT.png"));
    const QCommandLineOption tileSize(QStringLiteral("tile-size"),
                                      Program::tr("Pixels a tile in that image (32)."), QStringLiteral("N"),
                                      QStringLiteral("32"));
    const QCommandLineOption force(QStringLiteral("force"),
                                   Program::tr("Let that image replace a file that is no picture."));
    const QCommandLineOption newWindow(
        QStringLiteral("new-window"),
        Program::tr("Do not open the levels in an editor that is already running."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({image, tileSize, force, newWindow});
    parser.addPositionalArgument(QStringLiteral("PATH"), Program::tr("Levels to open."),
                                 QStringLiteral("[PATH...]"));
    const QStringList arguments = argumentsOf({argv, static_cast<std::size_t>(argc)});
    if (!parser.parse(arguments)) {
        return complain(parser.errorText());
    }
    parser.process(arguments);

    if (parser.isSet(image)) {
        return exportImage(parser.positionalArguments(), parser.value(image), parser.value(tileSize),
                           parser.isSet(force));
    }
    if (parser.isSet(tileSize)) {
        return complain(Program::tr("--tile-size goes with --export-image"));
    }
    if (!screen) {
        return complain(Program::tr(
            "there is no screen to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set"));
    }
    const QStringList paths = parser.positionalArguments();
    editor::HandOver handOver;
    if (!paths.isEmpty() && !parser.isSet(newWindow) && handOver.giveToRunningEditor(paths)) {
        return 0;
    }
    editor::applyTheme(editor::Preferences().theme());
    editor::MainWindow window;
    QObject::connect(&handOver, &editor::HandOver::received, &window, &editor::MainWindow::openInFront);
    window.start(paths);
    return QApplication::exec();
}
