#include "editor/common/file_questions.h"
#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "editor/shell/commands.h"
#include "libmaze/core/rating.h"
#include "libmaze/outputs.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMenu>

namespace editor {
namespace {

struct ReplayMenu {
    Q_DECLARE_TR_FUNCTIONS(editor::ReplayMenu)
};

QString replayFilter() {
    return ReplayMenu::tr("Replays (*.json)");
}

void saveReplay(Workspace& workspace) {
    LevelPage& page = *workspace.page();
    if (page.playPane() != nullptr) {
        page.playPane()->session().setRunning(false);
    }
    const maze::Replay replay =
        page.playPane() != nullptr ? page.playPane()->session().recording().replay() : *page.runs().lastRun();
    const QString name =
        QFileInfo(page.document().fileName()).completeBaseName() + QStringLiteral(".replay.json");
    const QString path = askWhereToSave(&workspace, ReplayMenu::tr("Save Replay"), workspace.folder(), name,
                                        {{replayFilter(), QStringLiteral(".json")}});
    if (path.isEmpty() || !mayReplace(&workspace, path, maze::checkReplayOutput(toPath(path)))) {
        return;
    }
    if (const auto written = maze::saveReplay(replay, toPath(path)); !written) {
        showError(&workspace, ReplayMenu::tr("The replay was not saved."),
                  toQString(written.error().describe()));
    }
}

void openReplay(Workspace& workspace) {
    const QString path = QFileDialog::getOpenFileName(&workspace, ReplayMenu::tr("Open Replay"),
                                                      workspace.folder(), replayFilter());
    if (path.isEmpty()) {
        return;
    }
    const auto failed = [&workspace, path](const maze::Error& error) {
        showError(&workspace, ReplayMenu::tr("The replay could not be opened."),
                  toQString(maze::failIn(toPath(path), error).value().describe()));
    };
    const auto replay = maze::readFile(toPath(path)).and_then(maze::parseReplay);
    if (replay) {
        workspace.page()->watch(*replay, failed);
    } else {
        failed(replay.error());
    }
}

/// In a play-test it goes on from the moment that is shown.
void askForWay(Workspace& workspace) {
    LevelPage* const page = workspace.page();
    maze::SolveOptions options{.reading = workspace.preferences().reading()};
    if (page->playPane() != nullptr) {
        PlaySession& session = page->playPane()->session();
        session.setRunning(false);
        session.takeOver();
        options.opening = session.recording().replay();
        page->stopPlaying();
    }
    page->view().askCells(
        {ReplayMenu::tr("Click the tile that a grunt should get to, or the fort for a win."),
         [page, options](maze::Cell cell) mutable {
             options.goal = cell;
             page->runs().solver().search(options);
             return false;
         }});
}

void addPartialSolving(QMenu* menu, Commands& commands, Workspace& workspace) {
    commands.add(menu, {.id = "play.solvePart",
                        .text = ReplayMenu::tr("Can The&y Get There?"),
                        .keys = {Qt::CTRL | Qt::Key_F7},
                        .mode = Mode::WithLevel,
                        .run = [&workspace] { askForWay(workspace); },
                        .applies =
                            [](EditView& view) {
                                return view.document().level().capability<maze::Solvable>()->solvesParts();
                            }});
}

void addRating(QMenu* menu, Commands& commands, Workspace& workspace) {
    using Topic = maze::Rateable::Topic;
    const auto add = [&](const char* id, Topic topic, const QString& text, const QString& title) {
        const auto applies = [topic](EditView& view) {
            const auto* const rateable = view.document().level().capability<maze::Rateable>();
            return rateable != nullptr && rateable->ratingTopic() == topic;
        };
        commands.add(menu, {.id = id,
                            .text = text,
                            .keys = {Qt::SHIFT | Qt::Key_F7},
                            .mode = Mode::Editing,
                            .run = [&workspace, title] { workspace.page()->rate(title); },
                            .applies = applies});
    };
    add("play.rate", Topic::Difficulty, ReplayMenu::tr("How Har&d Is It?"), ReplayMenu::tr("Difficulty"));
    add("play.fairness", Topic::Fairness, ReplayMenu::tr("Is It F&air?"), ReplayMenu::tr("Fairness"));
}

} // namespace

void addReplayCommands(QMenu* menu, Commands& commands, Workspace& workspace) {
    const auto runs = [&]() -> LevelRuns& { return workspace.page()->runs(); };
    Preferences& preferences = workspace.preferences();
    commands.add(menu,
                 {.id = "play.solve",
                  .text = ReplayMenu::tr("Can It Be &Won?"),
                  .icon = "solve",
                  .keys = {Qt::Key_F7},
                  .mode = Mode::Editing,
                  .run = [=, &preferences] { runs().solver().search({.reading = preferences.reading()}); }});
    addPartialSolving(menu, commands, workspace);
    addRating(menu, commands, workspace);
    commands.add(menu, {.id = "play.reach",
                        .text = ReplayMenu::tr("Show What Can Be Rea&ched"),
                        .mode = Mode::Editing,
                        .run = [=] { runs().setShowsReach(!runs().showsReach()); },
                        .checked = [=] { return runs().showsReach(); },
                        .applies =
                            [](EditView& view) {
                                return view.document().level().capability<maze::Solvable>() != nullptr &&
                                       view.document().level().capability<maze::TileMap>() != nullptr;
                            }});
    commands.add(menu, {.id = "play.trail",
                        .text = ReplayMenu::tr("Show the Last Run's Tra&il"),
                        .keys = {Qt::CTRL | Qt::Key_T},
                        .mode = Mode::Editing,
                        .run = [&] { preferences.setShowsTrail(!preferences.showsTrail()); },
                        .checked = [&] { return preferences.showsTrail(); }});
    menu->addSeparator();
    commands.add(menu, {.id = "play.watchWin",
                        .text = ReplayMenu::tr("Watch the Winnin&g Run"),
                        .mode = Mode::WithLevel,
                        .run = [=, &workspace] { workspace.page()->watchOrSayWhyNot(*runs().wins().win()); },
                        .enabled = [=] { return runs().wins().win() != nullptr; }});
    commands.add(menu, {.id = "file.openReplay",
                        .text = ReplayMenu::tr("&Open Replay…"),
                        .mode = Mode::WithLevel,
                        .run = [&] { openReplay(workspace); }});
    commands.add(menu, {.id = "file.saveReplay",
                        .text = ReplayMenu::tr("Sa&ve Replay…"),
                        .mode = Mode::WithLevel,
                        .run = [&] { saveReplay(workspace); },
                        .enabled =
                            [=, &workspace] {
                                return workspace.page()->playPane() != nullptr || runs().lastRun() != nullptr;
                            }});
}

} // namespace editor
