#include "editor/art/icons.h"
#include "editor/shell/commands.h"

#include "editor/common/words.h"
#include "editor/shell/player_window.h"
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

/// The editor would show the answers, so it steps aside until the player has left.
void playInsteadOfEditor(Workspace& workspace) {
    const Document& document = workspace.page()->document();
    auto opened = PlayerWindow::create(document.level().clone(), document.fileName(), workspace.games());
    if (!opened) {
        showError(&workspace, PlayMenu::tr("The level cannot be played."), toQString(opened.error().cause));
        return;
    }
    PlayerWindow* const player = opened->release();
    player->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(player, &PlayerWindow::left, workspace.window(), &QWidget::show);
    player->showMaximized();
    workspace.window()->hide();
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
    commands.add(menu, {.id = "play.toggle",
                        .text = PlayMenu::tr("&Play"),
                        .icon = "play",
                        .keys = {Qt::Key_F5},
                        .mode = Mode::WithLevel,
                        .run = toggle,
                        .update = showToggle});
    commands.add(menu, {.id = "play.fromHere",
                        .text = PlayMenu::tr("Play from &Here"),
                        .icon = "play-from-here",
                        .keys = {Qt::SHIFT | Qt::Key_F5},
                        .mode = Mode::Editing,
                        .run = fromHere});
    commands.add(menu,
                 {.id = "play.asPupil",
                  .text = PlayMenu::tr("Play as a P&upil"),
                  .keys = {Qt::CTRL | Qt::Key_F5},
                  .mode = Mode::Editing,
                  .run = [&workspace] { playInsteadOfEditor(workspace); },
                  .applies = [](EditView& view) { return view.document().level().game().goesByTurns(); }});
    addGameCommands(menu, Menu::Play, commands, workspace);
    commands.add(menu, {.id = "play.leave",
                        .text = PlayMenu::tr("&Back to Editing"),
                        .keys = {Qt::Key_Escape},
                        .mode = Mode::Playing,
                        .run = leave});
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
    commands.add(menu, {.id = "play.pause",
                        .text = PlayMenu::tr("P&ause"),
                        .icon = "pause",
                        .keys = {Qt::Key_P},
                        .mode = Mode::Playing,
                        .run = [=] { session().setRunning(!session().isRunning()); },
                        .enabled = undecided,
                        .update = showPause});
    commands
        .add(menu, {.id = "play.step",
                    .text = PlayMenu::tr("One S&tep On"),
                    .icon = "step",
                    .keys = {Qt::Key_Period, Qt::Key_F10},
                    .mode = Mode::Playing,
                    .run = [=] { session().stepOnce(); },
                    .enabled = undecided})
        ->setAutoRepeat(true);
    commands
        .add(menu, {.id = "play.stepBack",
                    .text = PlayMenu::tr("One Step Bac&k"),
                    .keys = {Qt::Key_Comma},
                    .mode = Mode::Playing,
                    .run = [=] { goBack(1); },
                    .enabled = hasPast})
        ->setAutoRepeat(true);
    commands
        .add(menu, {.id = "play.rewind",
                    .text = PlayMenu::tr("R&ewind a Second"),
                    .keys = {Qt::Key_Backspace},
                    .mode = Mode::Playing,
                    .run = [=] { goBack(session().simulation().ticksPerSecond()); },
                    .enabled = hasPast})
        ->setAutoRepeat(true);
    commands.add(menu, {.id = "play.restart",
                        .text = PlayMenu::tr("&Restart"),
                        .icon = "restart",
                        .keys = {Qt::Key_R},
                        .mode = Mode::Playing,
                        .run = [=] { session().restart(session().reading()); }});
    commands.add(
        menu,
        {.id = "play.slower",
         .text = PlayMenu::tr("S&lower"),
         .keys = {Qt::Key_PageDown},
         .mode = Mode::Playing,
         .run = [=] { session().setSpeed(session().speed() / 2); },
         .enabled =
             [=] { return !session().goesByTurns() && session().speed() > PlaySession::speeds.front(); }});
    commands.add(
        menu,
        {.id = "play.faster",
         .text = PlayMenu::tr("&Faster"),
         .keys = {Qt::Key_PageUp},
         .mode = Mode::Playing,
         .run = [=] { session().setSpeed(session().speed() * 2); },
         .enabled =
             [=] { return !session().goesByTurns() && session().speed() < PlaySession::speeds.back(); }});
}

} // namespace

void addPlayCommands(QMenu* menu, Commands& commands, Workspace& workspace) {
    addStartAndStop(menu, commands, workspace);
    menu->addSeparator();
    addTransport(menu, commands, workspace);
    menu->addSeparator();
    addSolverCommands(menu, commands, workspace);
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
