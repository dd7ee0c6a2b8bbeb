#include "editor/shell/commands.h"
#include "libmaze/core/rating.h"

#include <QCoreApplication>
#include <QMenu>

namespace editor {
namespace {

struct SolverMenu {
    Q_DECLARE_TR_FUNCTIONS(editor::SolverMenu)
};

const maze::Solvable* solverOf(const EditView& view) {
    return view.document().level().capability<maze::Solvable>();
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
        {SolverMenu::tr("Click the tile that a grunt should get to, or the fort for a win."),
         [page, options](maze::Cell cell) mutable {
             options.goal = cell;
             page->runs().solver().search(options);
             return false;
         }});
}

void addPartialSolving(QMenu* menu, Commands& commands, Workspace& workspace) {
    commands.add(menu, {.id = "play.solvePart",
                        .text = SolverMenu::tr("Can The&y Get There?"),
                        .keys = {Qt::CTRL | Qt::Key_F7},
                        .mode = Mode::WithLevel,
                        .run = [&workspace] { askForWay(workspace); },
                        .applies =
                            [](EditView& view) {
                                return solverOf(view) != nullptr && solverOf(view)->solvesParts();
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
    add("play.rate", Topic::Difficulty, SolverMenu::tr("How Har&d Is It?"), SolverMenu::tr("Difficulty"));
    add("play.fairness", Topic::Fairness, SolverMenu::tr("Is It F&air?"), SolverMenu::tr("Fairness"));
}

} // namespace

void addSolverCommands(QMenu* menu, Commands& commands, Workspace& workspace) {
    const auto runs = [&]() -> LevelRuns& { return workspace.page()->runs(); };
    Preferences& preferences = workspace.preferences();
    commands.add(menu,
                 {.id = "play.solve",
                  .text = SolverMenu::tr("Can It Be &Won?"),
                  .icon = "solve",
                  .keys = {Qt::Key_F7},
                  .mode = Mode::Editing,
                  .run = [=, &preferences] { runs().solver().search({.reading = preferences.reading()}); },
                  .applies = [](EditView& view) { return solverOf(view) != nullptr; }});
    addPartialSolving(menu, commands, workspace);
    addRating(menu, commands, workspace);
    commands.add(menu, {.id = "play.reach",
                        .text = SolverMenu::tr("Show What Can Be Rea&ched"),
                        .mode = Mode::Editing,
                        .run = [=] { runs().setShowsReach(!runs().showsReach()); },
                        .checked = [=] { return runs().showsReach(); },
                        .applies =
                            [](EditView& view) {
                                return solverOf(view) != nullptr &&
                                       view.document().level().capability<maze::TileMap>() != nullptr;
                            }});
}

} // namespace editor
