#pragma once

#include "editor/shell/workspace.h"

#include <QAction>

class QMenu;

namespace editor {

/// When a command is on offer. A shortcut may be used once for editing and once for playing.
enum class Mode : std::uint8_t { Always, WithLevel, Editing, Playing };

struct Command {
    /// Stays the same in every language.
    std::string id;
    QString text;
    const char* icon = nullptr;
    QList<QKeySequence> keys = {};
    Mode mode = Mode::Always;
    std::function<void()> run;
    /// A further condition. Like `checked` and `update`, it is asked only in the command's mode.
    std::function<bool()> enabled = {};
    std::function<bool()> checked = {};
    /// For a text or icon that depends on the state.
    std::function<void(QAction&)> update = {};
    /// Whether the level has any use for it. If not, it is hidden, and another may have its keys.
    std::function<bool(const LevelPage&)> applies = {};
    /// Its keys while a tool for objects is in hand, if they are others.
    std::optional<QList<QKeySequence>> objectKeys = {};
};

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
void addGameCommands(QMenu* menu, GameCommand::Menu which, Commands& commands, Workspace& workspace);

// One for each menu, in the files of menus/.
void addFileCommands(QMenu* menu, Commands& commands, Workspace& workspace);
void addEditCommands(QMenu* menu, Commands& commands, Workspace& workspace);
void addViewCommands(QMenu* menu, Commands& commands, Workspace& workspace);
void addToolCommands(QMenu* menu, Commands& commands, Workspace& workspace);
void addLevelCommands(QMenu* menu, Commands& commands, Workspace& workspace);
void addPlayCommands(QMenu* menu, Commands& commands, Workspace& workspace);
void addReplayCommands(QMenu* menu, Commands& commands, Workspace& workspace);
void addHelpCommands(QMenu* menu, Commands& commands, Workspace& workspace);

} // namespace editor
