#include "editor/art/icons.h"
#include "editor/shell/commands.h"

#include <QCoreApplication>
#include <QMenu>

namespace editor {
namespace {

struct PlayMenu {
    Q_DECLARE_TR_FUNCTIONS(editor::PlayMenu)
};

/// Gives an action one of two looks.
void showAs(QAction& action, const QString& text, const char* picture) {
    if (action.text() != text) {
        action.setText(text);
        action.setIcon(icon(picture));
    }
}

void addStartAndStop(QMenu* menu, Commands& commands, Workspace& workspace) {
    QObject::connect(&workspace, &Workspace::pageAdded, &commands, [&commands](LevelPage* page) {
        page->setTransport({commands["play.pause"], commands["play.step"], commands["play.restart"]});
    });
    const auto toggle = [&workspace] {
        LevelPage& page = *workspace.page();
        if (page.playPane() != nullptr) {
            page.stopPlaying();
        } else {
            page.play();
        }
    };
    const auto showToggle = [&](QAction& action) {
        const bool playing = workspace.page()->playPane() != nullptr;
        showAs(action, playing ? PlayMenu::tr("&Stop") : PlayMenu::tr("&Play"), playing ? "stop" : "play");
    };
    const auto fromHere = [&workspace] {
        LevelPage* const page = workspace.page();
        page->view().withCell(PlayMenu::tr("Click the cell to start from."),
                              [page](maze::Cell cell) { page->play(cell); });
    };
    const auto leave = [&] {
        if (!workspace.page()->playPane()->view().cancel()) {
            workspace.page()->stopPlaying();
        }
    };
    commands.add(menu, {"play.toggle",
                        PlayMenu::tr("&Play"),
                        "play",
                        {Qt::Key_F5},
                        Mode::WithLevel,
                        toggle,
                        {},
                        {},
                        showToggle});
    commands.add(menu, {"play.fromHere",
                        PlayMenu::tr("Play from &Here"),
                        "play-from-here",
                        {Qt::SHIFT | Qt::Key_F5},
                        Mode::Editing,
                        fromHere});
    commands.add(
        menu,
        {"play.leave", PlayMenu::tr("&Back to Editing"), nullptr, {Qt::Key_Escape}, Mode::Playing, leave});
}

void addTransport(QMenu* menu, Commands& commands, Workspace& workspace) {
    const auto session = [&]() -> PlaySession& { return workspace.page()->playPane()->session(); };
    const auto undecided = [=] {
        return !session().isOver() && (session().isWatching() || !session().goesByTurns());
    };
    const auto hasPast = [=] { return session().recording().length() > 0 || session().isRunning(); };
    const auto goBack = [=](maze::Tick ticks) {
        session().seek(session().simulation().tick() - std::max<maze::Tick>(1, ticks));
    };
    const auto showPause = [=](QAction& action) {
        const bool running = session().isRunning();
        showAs(action, running ? PlayMenu::tr("P&ause") : PlayMenu::tr("&Continue"),
               running ? "pause" : "play");
    };
    commands.add(menu, {"play.pause",
                        PlayMenu::tr("P&ause"),
                        "pause",
                        {Qt::Key_P},
                        Mode::Playing,
                        [=] { session().setRunning(!session().isRunning()); },
                        undecided,
                        {},
                        showPause});
    commands
        .add(menu, {"play.step",
                    PlayMenu::tr("Step One &Tick"),
                    "step",
                    {Qt::Key_Period, Qt::Key_F10},
                    Mode::Playing,
                    [=] { session().stepOnce(); },
                    undecided})
        ->setAutoRepeat(true);
    commands
        .add(menu, {"play.stepBack",
                    PlayMenu::tr("Step Bac&k One Tick"),
                    nullptr,
                    {Qt::Key_Comma},
                    Mode::Playing,
                    [=] { goBack(1); },
                    hasPast})
        ->setAutoRepeat(true);
    commands
        .add(menu, {"play.rewind",
                    PlayMenu::tr("R&ewind a Second"),
                    nullptr,
                    {Qt::Key_Backspace},
                    Mode::Playing,
                    [=] { goBack(session().simulation().ticksPerSecond()); },
                    hasPast})
        ->setAutoRepeat(true);
    commands.add(menu, {"play.restart", PlayMenu::tr("&Restart"), "restart", {Qt::Key_R}, Mode::Playing, [=] {
                            session().restart(session().reading());
                        }});
    commands.add(
        menu, {"play.slower",
               PlayMenu::tr("S&lower"),
               nullptr,
               {Qt::Key_PageDown},
               Mode::Playing,
               [=] { session().setSpeed(session().speed() / 2); },
               [=] { return !session().goesByTurns() && session().speed() > PlaySession::speeds.front(); }});
    commands.add(
        menu, {"play.faster",
               PlayMenu::tr("&Faster"),
               nullptr,
               {Qt::Key_PageUp},
               Mode::Playing,
               [=] { session().setSpeed(session().speed() * 2); },
               [=] { return !session().goesByTurns() && session().speed() < PlaySession::speeds.back(); }});
}

} // namespace

void addPlayCommands(QMenu* menu, Commands& commands, Workspace& workspace) {
    addStartAndStop(menu, commands, workspace);
    menu->addSeparator();
    addTransport(menu, commands, workspace);
    menu->addSeparator();
    addReplayCommands(menu, commands, workspace);
    menu->addSeparator();
    QMenu* const rules = menu->addMenu(PlayMenu::tr("R&ules"));
    const auto addReading = [&](const char* id, maze::Reading reading) {
        commands.add(rules, {.id = id,
                             .text = PlayPane::nameOf(reading),
                             .run = [&workspace, reading] { workspace.preferences().setReading(reading); },
                             .checked = [&workspace,
                                         reading] { return workspace.preferences().reading() == reading; }});
    };
    addReading("rules.game", maze::Reading::AsTheGamePlays);
    addReading("rules.documented", maze::Reading::AsDocumented);
}

} // namespace editor
