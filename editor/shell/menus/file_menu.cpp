#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "editor/shell/commands.h"
#include "editor/shell/dialogs/quick_pick.h"
#include "editor/shell/image_export.h"
#include "editor/shell/saving.h"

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

bool isLevel(const GameUis& games, const QFileInfo& entry) {
    const std::filesystem::path path = toPath(entry.filePath());
    return std::ranges::any_of(games.all(), [&](const auto& gameUi) {
        const maze::Game& game = gameUi->game();
        if (game.extension().empty()) {
            return entry.isDir() && game.folderOf(path);
        }
        return maze::hasExtension(path, game.extension());
    });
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
        if (isLevel(workspace.games(), entries.fileInfo())) {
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
    commands.add(menu, {.id = "file.new",
                        .text = FileMenu::tr("&New Level…"),
                        .icon = "new",
                        .keys = {Qt::CTRL | Qt::Key_N},
                        .run = [&] { workspace.askNew(); }});
    addGameCommands(menu, Menu::File, commands, workspace);
    commands.add(menu, {.id = "file.open",
                        .text = FileMenu::tr("&Open…"),
                        .icon = "open",
                        .keys = {Qt::CTRL | Qt::Key_O},
                        .run = [&] { workspace.askOpen(); }});
    commands.add(menu, {.id = "file.openFolder",
                        .text = FileMenu::tr("Open Maze or Set Fol&der…"),
                        .run = [&] { workspace.askOpenFolder(); }});
    QMenu* const recent = menu->addMenu(FileMenu::tr("Open &Recent"));
    QObject::connect(recent, &QMenu::aboutToShow, &workspace,
                     [recent, &workspace] { fillRecent(*recent, workspace); });
    commands.add(menu, {.id = "file.find",
                        .text = FileMenu::tr("&Find Level…"),
                        .keys = {Qt::CTRL | Qt::Key_P},
                        .run = [&] { findFile(workspace); }});
    commands.add(menu, {.id = "file.start",
                        .text = FileMenu::tr("Start Page and Sa&mples"),
                        .mode = Mode::WithLevel,
                        .run = [&] { workspace.showStartPage(); }});
    menu->addSeparator();
    commands.add(menu, {.id = "file.save",
                        .text = FileMenu::tr("&Save"),
                        .icon = "save",
                        .keys = {Qt::CTRL | Qt::Key_S},
                        .mode = Mode::WithLevel,
                        .run = [&] { save(workspace, *workspace.page()); }});
    commands.add(menu, {.id = "file.saveAs",
                        .text = FileMenu::tr("Save &As…"),
                        .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                        .mode = Mode::WithLevel,
                        .run = [&] { saveAs(workspace, *workspace.page()); }});
    commands.add(menu, {.id = "file.exportImage",
                        .text = FileMenu::tr("&Export as Image…"),
                        .mode = Mode::WithLevel,
                        .run = [&] { askToExportImage(workspace); }});
    menu->addSeparator();
    commands.add(menu, {.id = "file.close",
                        .text = FileMenu::tr("&Close"),
                        .keys = {Qt::CTRL | Qt::Key_W},
                        .run = [&] { workspace.closeTab(workspace.currentIndex()); },
                        .enabled = [&] { return !workspace.pages().isEmpty(); }});
    commands.add(menu, {.id = "file.reopen",
                        .text = FileMenu::tr("Reopen Closed &Level"),
                        .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_T},
                        .run = [&] { workspace.reopen(); },
                        .enabled = [&] { return workspace.canReopen(); }});
    menu->addSeparator();
    commands
        .add(menu, {.id = "file.quit",
                    .text = FileMenu::tr("&Quit"),
                    .keys = {Qt::CTRL | Qt::Key_Q},
                    .run = [&] { workspace.window()->close(); }})
        ->setMenuRole(QAction::QuitRole);
}

} // namespace editor
