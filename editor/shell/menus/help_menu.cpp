#include "editor/common/words.h"
#include "editor/shell/commands.h"
#include "editor/shell/dialogs/manual_window.h"
#include "editor/shell/dialogs/quick_pick.h"

#include <QCoreApplication>
#include <QMenu>
#include <QMessageBox>

namespace editor {
namespace {

struct HelpMenu {
    Q_DECLARE_TR_FUNCTIONS(editor::HelpMenu)
};

void findCommand(const Commands& commands, Workspace& workspace) {
    std::vector<QAction*> actions;
    std::vector<QuickPick::Item> items;
    for (const Commands::Entry& entry : commands.entries()) {
        if (entry.action->isEnabled() && entry.command.id != "help.findCommand") {
            actions.push_back(entry.action);
            items.push_back({HelpMenu::tr("%1: %2").arg(entry.category, plainText(*entry.action)),
                             keysText(*entry.action)});
        }
    }
    if (const auto chosen = QuickPick::ask(&workspace, HelpMenu::tr("Find Command"), items)) {
        actions[*chosen]->trigger();
    }
}

void showKeys(const Commands& commands, Workspace& workspace) {
    std::vector<QuickPick::Item> items{
        {HelpMenu::tr("Pick a tile"), HelpMenu::tr("Right-click")},
        {HelpMenu::tr("Capture a stamp"), HelpMenu::tr("Right-drag")},
        {HelpMenu::tr("Draw a line from the last stroke"), HelpMenu::tr("Shift+click")},
        {HelpMenu::tr("Add to or subtract from the selection"), HelpMenu::tr("Shift+drag, Ctrl+drag")},
        {HelpMenu::tr("Move the selected tiles"), HelpMenu::tr("Drag, arrows")},
        {HelpMenu::tr("Leave a copy while moving"), HelpMenu::tr("Hold Ctrl before letting go")},
        {HelpMenu::tr("Pan"), HelpMenu::tr("Space+drag, middle button, wheel")},
        {HelpMenu::tr("Zoom at the pointer"), HelpMenu::tr("Ctrl+wheel, pinch")}};
    for (const Commands::Entry& entry : commands.entries()) {
        if (!entry.action->shortcuts().isEmpty()) {
            items.push_back({entry.title(), keysText(*entry.action)});
        }
    }
    for (const auto& gameUi : workspace.games().all()) {
        for (const GameUi::KeyHelp& help : gameUi->keyHelp()) {
            items.push_back(
                {HelpMenu::tr("%1: %2").arg(toQString(gameUi->game().name()), help.action), help.keys});
        }
    }
    QuickPick::browse(&workspace, HelpMenu::tr("Keys and Mouse"), items);
}

} // namespace

void addHelpCommands(QMenu* menu, Commands& commands, Workspace& workspace) {
    commands.add(menu,
                 {.id = "help.manual", .text = HelpMenu::tr("&Manual"), .keys = {Qt::Key_F1}, .run = [&] {
                      ManualWindow::showFor(&workspace);
                  }});
    commands.add(menu, {.id = "help.findCommand",
                        .text = HelpMenu::tr("&Find Command…"),
                        .icon = "search",
                        .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_P},
                        .run = [&] { findCommand(commands, workspace); }});
    commands.add(menu, {.id = "help.keys",
                        .text = HelpMenu::tr("&Keys and Mouse"),
                        .keys = {Qt::SHIFT | Qt::Key_F1},
                        .run = [&] { showKeys(commands, workspace); }});
    const auto about = [&] {
        QMessageBox::about(
            &workspace, HelpMenu::tr("About Mazewright"),
            HelpMenu::tr(
                "Mazewright %1\n\nA level editor for maze games, under the MIT licence.\n"
                "McMinos is by Andreas Neudecker and Ulrich Norbisrath; Gruntz is by Monolith Productions.\n"
                "Mazewright is not part of any of the games.")
                .arg(QCoreApplication::applicationVersion()));
    };
    commands.add(menu, {.id = "help.about", .text = HelpMenu::tr("&About Mazewright"), .run = about})
        ->setMenuRole(QAction::AboutRole);
}

} // namespace editor
