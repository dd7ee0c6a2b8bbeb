#pragma once

#include "editor/shell/workspace.h"

#include <QAction>

class QMenu;

namespace editor {

/// All that the window can do. Each feature adds its own commands, and every command is in a menu.
class Commands : public QObject {
    Q_OBJECT

public:
    Commands(QWidget& window, Workspace& workspace);

    QAction* add(QMenu* menu, Command command);
    /// `id` must have been added.
    QAction* operator[](std::string_view id) const;

    struct Entry {
        Command command;
        QAction* action = nullptr;
        /// The menu that it is in.
        QString category;
        /// Whether the designer has given it other keys.
        bool isRebound = false;

        /// With its menu.
        QString title() const;
    };
    const std::vector<Entry>& entries() const { return entries_; }

    /// Another command that might answer to the key, if `entry` had it. Null if there is none.
    const Entry* rivalOf(const Entry& entry, const QKeySequence& key) const;

    /// Brings every action up to date.
    void refresh();

private:
    bool isInMode(Mode mode) const;
    void bind(Entry& entry) const;

    QWidget& window_;
    Workspace& workspace_;
    std::vector<Entry> entries_;
};

/// An action's text without its mnemonic and its dots.
QString plainText(const QAction& action);
QString keysText(const QAction& action);

/// Adds the games' own commands that belong in this menu.
void addGameCommands(QMenu* menu, Menu which, Commands& commands, Workspace& workspace);

// One for each menu, in the files of menus/.
void addFileCommands(QMenu* menu, Commands& commands, Workspace& workspace);
void addEditCommands(QMenu* menu, Commands& commands, Workspace& workspace);
void addViewCommands(QMenu* menu, Commands& commands, Workspace& workspace);
void addToolCommands(QMenu* menu, Commands& commands, Workspace& workspace);
void addPieceCommands(QMenu* menu, Commands& commands, Workspace& workspace);
void addLevelCommands(QMenu* menu, Commands& commands, Workspace& workspace);
void addPlayCommands(QMenu* menu, Commands& commands, Workspace& workspace);
void addSolverCommands(QMenu* menu, Commands& commands, Workspace& workspace);
void addReplayCommands(QMenu* menu, Commands& commands, Workspace& workspace);
void addHelpCommands(QMenu* menu, Commands& commands, Workspace& workspace);

} // namespace editor
