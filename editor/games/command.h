#pragma once

#include <QKeySequence>
#include <QList>
#include <QString>

#include <functional>
#include <memory>
#include <optional>
#include <string>

class QAction;
class QWidget;

namespace maze {
class Level;
}

namespace editor {

class Document;
class EditView;

/// When a command is on offer. A shortcut may be used once for editing and once for playing.
enum class Mode : std::uint8_t { Always, WithLevel, Editing, Playing };

/// The menus that a game can add commands to.
enum class Menu : std::uint8_t { File, Edit, Level, Play };

/// Something that the designer can ask for, of the window, of a game or of a panel.
struct Command {
    /// Stays the same in every language.
    std::string id;
    QString text;
    /// With one, a game's command is on the tool bar too.
    const char* icon = nullptr;
    QList<QKeySequence> keys = {};
    /// In any mode but `Always`, a game's command is offered only for that game's levels.
    Mode mode = Mode::Always;
    std::function<void()> run;
    /// A further condition. Like `checked` and `update`, it is asked only in the command's mode.
    std::function<bool()> enabled = {};
    std::function<bool()> checked = {};
    /// For a text or icon that depends on the state.
    std::function<void(QAction&)> update = {};
    /// Whether the level in this view has any use for it. If not, it is hidden, and another may have its
    /// keys.
    std::function<bool(EditView&)> applies = {};
    /// Its keys while a tool for objects is in hand, if they are others.
    std::optional<QList<QKeySequence>> objectKeys = {};
    /// Where the window puts a game's command.
    Menu menu = Menu::Level;
    /// Whether a game's command has a button on the start page.
    bool isOnStartPage = false;
};

/// What a game's commands can ask of the window.
class CommandHost {
public:
    virtual ~CommandHost() = default;

    /// That of the current level, of which there must be one.
    virtual EditView& currentView() const = 0;
    /// Null on the start page.
    virtual const Document* currentDocument() const = 0;
    virtual QWidget* dialogParent() = 0;
    /// A level or a set.
    virtual void open(const QString& path) = 0;
    /// Where file dialogs start.
    virtual QString folder() const = 0;
    /// Opens a tab for a level that has no file yet. Null, from a dialog that was cancelled, opens nothing.
    virtual void openUnsaved(std::unique_ptr<maze::Level> level) = 0;
};

} // namespace editor
