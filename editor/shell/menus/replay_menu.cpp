#include "editor/common/file_questions.h"
#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "editor/shell/commands.h"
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

} // namespace

void addReplayCommands(QMenu* menu, Commands& commands, Workspace& workspace) {
    const auto runs = [&]() -> LevelRuns& { return workspace.page()->runs(); };
    Preferences& preferences = workspace.preferences();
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
