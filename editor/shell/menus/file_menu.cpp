#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "editor/shell/commands.h"
#include "editor/shell/dialogs/quick_pick.h"
#include "editor/shell/image_export.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QMenu>

namespace editor {
namespace {

struct FileMenu {
    Q_DECLARE_TR_FUNCTIONS(editor::FileMenu)
};

void fillRecent(QMenu& menu, Workspace& workspace) {
    menu.clear();
    const QStringList files = workspace.preferences().recentFiles();
    for (const QString& path : files) {
        menu.addAction(withoutMnemonics(QDir::toNativeSeparators(path)), &workspace,
                       [&workspace, path] { workspace.open(path); });
    }
    menu.addSeparator();
    menu.addAction(FileMenu::tr("&Clear List"), &workspace.preferences(), &Preferences::clearRecentFiles)
        ->setEnabled(!files.isEmpty());
}

/// Offers the recent files, and the levels in and below the current folder.
void findFile(Workspace& workspace) {
    // The folder may be a whole home, so the search is bounded.
    constexpr int mostEntries = 5000;
    QStringList nearby;
    QDirIterator entries(workspace.folder(), QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot,
                         QDirIterator::Subdirectories);
    for (int seen = 0; seen < mostEntries && entries.hasNext(); ++seen) {
        const QString path = entries.next();
        if (std::ranges::any_of(workspace.games().all(), [&](const auto& gameUi) {
                const maze::Game& game = gameUi->game();
                return game.extension().empty() ? entries.fileInfo().isDir() && game.folderOf(toPath(path))
                                                : maze::hasExtension(toPath(path), game.extension());
            })) {
            nearby << path;
        }
    }
    nearby.sort();
    QStringList paths = workspace.preferences().recentFiles() + nearby;
    paths.removeDuplicates();
    std::vector<QuickPick::Item> items;
    for (const QString& path : paths) {
        items.push_back({QFileInfo(path).fileName(), QDir::toNativeSeparators(QFileInfo(path).path())});
    }
    if (const auto chosen = QuickPick::ask(&workspace, FileMenu::tr("Find Level"), items)) {
        workspace.open(paths[static_cast<qsizetype>(*chosen)]);
    }
}

} // namespace

void addFileCommands(QMenu* menu, Commands& commands, Workspace& workspace) {
    commands.add(menu,
                 {"file.new", FileMenu::tr("&New Level…"), "new", {Qt::CTRL | Qt::Key_N}, Mode::Always, [&] {
                      workspace.askNew();
                  }});
    for (const auto& gameUi : workspace.games().all()) {
        for (const LevelSource& source : gameUi->sources()) {
            Command command{source.id,
                            source.text,
                            nullptr,
                            {},
                            source.needsLevel ? Mode::Editing : Mode::Always,
                            [&workspace, source] { workspace.askFrom(source); }};
            if (source.needsLevel) {
                command.applies = [game = &gameUi->game()](const LevelPage& page) {
                    return &page.document().level().game() == game;
                };
            }
            commands.add(menu, std::move(command));
        }
    }
    commands.add(menu,
                 {"file.open", FileMenu::tr("&Open…"), "open", {Qt::CTRL | Qt::Key_O}, Mode::Always, [&] {
                      workspace.askOpen();
                  }});
    commands.add(
        menu, {"file.openFolder", FileMenu::tr("Open Maze or Set Fol&der…"), nullptr, {}, Mode::Always, [&] {
                   workspace.askOpenFolder();
               }});
    QMenu* const recent = menu->addMenu(FileMenu::tr("Open &Recent"));
    QObject::connect(recent, &QMenu::aboutToShow, &workspace,
                     [recent, &workspace] { fillRecent(*recent, workspace); });
    commands.add(
        menu, {"file.find", FileMenu::tr("&Find Level…"), nullptr, {Qt::CTRL | Qt::Key_P}, Mode::Always, [&] {
                   findFile(workspace);
               }});
    commands.add(menu,
                 {"file.start", FileMenu::tr("Start Page and Sa&mples"), nullptr, {}, Mode::WithLevel, [&] {
                      workspace.showStartPage();
                  }});
    menu->addSeparator();
    commands.add(menu,
                 {"file.save", FileMenu::tr("&Save"), "save", {Qt::CTRL | Qt::Key_S}, Mode::WithLevel, [&] {
                      workspace.save(*workspace.page());
                  }});
    commands.add(menu, {"file.saveAs",
                        FileMenu::tr("Save &As…"),
                        nullptr,
                        {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                        Mode::WithLevel,
                        [&] { workspace.saveAs(*workspace.page()); }});
    commands.add(menu,
                 {"file.exportImage", FileMenu::tr("&Export as Image…"), nullptr, {}, Mode::WithLevel, [&] {
                      askToExportImage(workspace);
                  }});
    menu->addSeparator();
    commands.add(menu, {"file.close",
                        FileMenu::tr("&Close"),
                        nullptr,
                        {Qt::CTRL | Qt::Key_W},
                        Mode::Always,
                        [&] { workspace.closeTab(workspace.currentIndex()); },
                        [&] { return !workspace.pages().isEmpty(); }});
    commands.add(menu, {"file.reopen",
                        FileMenu::tr("Reopen Closed &Level"),
                        nullptr,
                        {Qt::CTRL | Qt::SHIFT | Qt::Key_T},
                        Mode::Always,
                        [&] { workspace.reopen(); },
                        [&] { return workspace.canReopen(); }});
    menu->addSeparator();
    commands
        .add(menu, {"file.quit",
                    FileMenu::tr("&Quit"),
                    nullptr,
                    {Qt::CTRL | Qt::Key_Q},
                    Mode::Always,
                    [&] { workspace.window()->close(); }})
        ->setMenuRole(QAction::QuitRole);
}

} // namespace editor
