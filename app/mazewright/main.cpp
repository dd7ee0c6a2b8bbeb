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

#include "editor/shell/player_window.h"
#include "editor/shell/sheet_export.h"
#include "libmaze/games.h"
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
        return argument.starts_with("--export-") || argument.starts_with("--tile-size") ||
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

void mendInterruptedSave(const QString& path) {
    for (const maze::Text& sentence : maze::rollBackInterruptedSave(editor::toPath(path))) {
        complain(path + QStringLiteral(": ") + editor::toQString(sentence));
    }
}

int exportSheet(const QStringList& paths, const QString& sheet, bool force) {
    if (paths.size() != 1) {
        return complain(Program::tr("--export-sheet needs exactly one maze"));
    }
    mendInterruptedSave(paths.front());
    const auto exported = editor::exportSheet(paths.front(), sheet, force);
    return exported ? 0 : complain(editor::toQString(exported.error().describe()));
}

int play(const QStringList& paths) {
    if (paths.size() != 1) {
        return complain(Program::tr("--play needs exactly one level"));
    }
    editor::Preferences preferences;
    const editor::GameUis games(preferences);
    const std::filesystem::path path = editor::toPath(paths.front());
    const auto window = maze::openLevel(path).and_then([&](std::unique_ptr<maze::Level> level) {
        return editor::PlayerWindow::create(std::move(level), editor::nameOfLevelAt(paths.front()), games);
    });
    if (!window) {
        const maze::Error error =
            window.error().file.empty() ? maze::failIn(path, window.error()).value() : window.error();
        // Whoever starts it by a shortcut on the desktop has no console to read.
        if (maze::isWindows) {
            editor::showError(nullptr, Program::tr("The level cannot be played."),
                              editor::toQString(error.describe()));
        }
        return complain(editor::toQString(error.describe()));
    }
    (*window)->showMaximized();
    return QApplication::exec();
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
    mendInterruptedSave(paths.front());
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
                                   Program::tr("Let an export replace a file of another kind."));
    const QCommandLineOption newWindow(
        QStringLiteral("new-window"),
        Program::tr("Do not open the levels in an editor that is already running."));
    const QCommandLineOption sheet(
        QStringLiteral("export-sheet"),
        Program::tr("Write a maze's map, questions and answer key into a PDF file."),
        QStringLiteral("OUT.pdf"));
    const QCommandLineOption playing(QStringLiteral("play"),
                                     Program::tr("Play the level, with no editor behind it."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({image, tileSize, sheet, force, playing, newWindow});
    parser.addPositionalArgument(QStringLiteral("PATH"), Program::tr("Levels to open."),
                                 QStringLiteral("[PATH...]"));
    const QStringList arguments = argumentsOf({argv, static_cast<std::size_t>(argc)});
    if (!parser.parse(arguments)) {
        return complain(parser.errorText());
    }
    parser.process(arguments);

    if (std::ranges::count(std::array{parser.isSet(image), parser.isSet(sheet), parser.isSet(playing)},
                           true) > 1) {
        return complain(Program::tr("choose one of --export-image, --export-sheet and --play"));
    }
    if (parser.isSet(image)) {
        return exportImage(parser.positionalArguments(), parser.value(image), parser.value(tileSize),
                           parser.isSet(force));
    }
    if (parser.isSet(tileSize)) {
        return complain(Program::tr("--tile-size goes with --export-image"));
    }
    if (parser.isSet(sheet)) {
        return exportSheet(parser.positionalArguments(), parser.value(sheet), parser.isSet(force));
    }
    if (!screen) {
        return complain(Program::tr(
            "there is no screen to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set"));
    }
    const QStringList paths = parser.positionalArguments();
    editor::applyTheme(editor::Preferences().theme());
    if (parser.isSet(playing)) {
        return play(paths);
    }
    editor::HandOver handOver;
    if (!paths.isEmpty() && !parser.isSet(newWindow) && handOver.giveToRunningEditor(paths)) {
        return 0;
    }
    editor::MainWindow window;
    QObject::connect(&handOver, &editor::HandOver::received, &window, &editor::MainWindow::openInFront);
    window.start(paths);
    return QApplication::exec();
}
