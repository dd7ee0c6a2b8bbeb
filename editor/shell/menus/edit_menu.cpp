#include "editor/common/words.h"
#include "editor/shell/commands.h"
#include "editor/shell/dialogs/preferences_dialog.h"

#include <QCoreApplication>
#include <QMenu>

namespace editor {
namespace {

struct EditMenu {
    Q_DECLARE_TR_FUNCTIONS(editor::EditMenu)
};

void addHistory(QMenu* menu, Commands& commands, Workspace& workspace) {
    const auto stack = [&]() -> QUndoStack& { return workspace.page()->document().undoStack(); };
    const auto nameStep = [](QAction& action, const QString& pattern, const QString& step) {
        action.setText(pattern.arg(withoutMnemonics(step)).trimmed());
    };
    commands
        .add(menu,
             {.id = "edit.undo",
              .text = EditMenu::tr("&Undo"),
              .icon = "undo",
              .keys = {Qt::CTRL | Qt::Key_Z},
              .mode = Mode::Editing,
              .run = [=] { stack().undo(); },
              .enabled = [=] { return stack().canUndo(); },
              .update =
                  [=](QAction& action) { nameStep(action, EditMenu::tr("&Undo %1"), stack().undoText()); }})
        ->setAutoRepeat(true);
    commands
        .add(menu,
             {.id = "edit.redo",
              .text = EditMenu::tr("&Redo"),
              .icon = "redo",
              .keys = {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
              .mode = Mode::Editing,
              .run = [=] { stack().redo(); },
              .enabled = [=] { return stack().canRedo(); },
              .update =
                  [=](QAction& action) { nameStep(action, EditMenu::tr("&Redo %1"), stack().redoText()); }})
        ->setAutoRepeat(true);
}

} // namespace

void addEditCommands(QMenu* menu, Commands& commands, Workspace& workspace) {
    addHistory(menu, commands, workspace);
    const auto view = [&]() -> EditView& { return workspace.page()->view(); };
    const auto hasSelection = [=] { return view().hasSelection(); };
    const auto cut = [=] {
        view().copy();
        view().eraseSelection();
    };
    const auto paste = [=] {
        view().setFocus();
        view().paste();
    };
    const auto cancel = [=] {
        view().setFocus();
        view().cancel();
    };
    menu->addSeparator();
    commands.add(
        menu,
        {"edit.cut", EditMenu::tr("Cu&t"), "cut", {Qt::CTRL | Qt::Key_X}, Mode::Editing, cut, hasSelection});
    commands.add(menu, {"edit.copy",
                        EditMenu::tr("&Copy"),
                        "copy",
                        {Qt::CTRL | Qt::Key_C},
                        Mode::Editing,
                        [=] { view().copy(); },
                        hasSelection});
    commands.add(
        menu, {"edit.paste", EditMenu::tr("&Paste"), "paste", {Qt::CTRL | Qt::Key_V}, Mode::Editing, paste});
    commands.add(menu, {"edit.delete",
                        EditMenu::tr("&Delete"),
                        nullptr,
                        {Qt::Key_Delete, Qt::Key_Backspace},
                        Mode::Editing,
                        [=] { view().eraseSelection(); },
                        hasSelection});
    addGameCommands(menu, Menu::Edit, commands, workspace);
    menu->addSeparator();
    commands.add(
        menu,
        {"edit.selectAll", EditMenu::tr("Select &All"), nullptr, {Qt::CTRL | Qt::Key_A}, Mode::Editing, [=] {
             view().selectAll();
         }});
    commands.add(menu, {"edit.selectNone",
                        EditMenu::tr("Select &None"),
                        nullptr,
                        {Qt::CTRL | Qt::SHIFT | Qt::Key_A},
                        Mode::Editing,
                        [=] { view().selectNone(); },
                        hasSelection});
    commands.add(menu, {"edit.cancel",
                        EditMenu::tr("Cancel Drag, Selection or &Stamp"),
                        nullptr,
                        {Qt::Key_Escape},
                        Mode::Editing,
                        cancel});
    menu->addSeparator();
    commands
        .add(menu, {"edit.preferences",
                    EditMenu::tr("Pre&ferences…"),
                    nullptr,
                    {Qt::CTRL | Qt::Key_Comma},
                    Mode::Always,
                    [&] { PreferencesDialog(commands, workspace).exec(); }})
        ->setMenuRole(QAction::PreferencesRole);
}

} // namespace editor
