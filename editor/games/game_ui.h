#pragma once

#include "editor/canvas/edit_view.h"
#include "editor/common/preferences.h"
#include "editor/document/document.h"
#include "editor/playtest/play_session.h"
#include "editor/playtest/play_view.h"

#include <QKeySequence>

namespace editor {

/// The widgets in which one level is edited. Whoever asked for them owns them.
struct EditorWidgets {
    EditView* view = nullptr;
    QWidget* palette = nullptr;
    QWidget* overview = nullptr;
};

/// An entry of the Level menu that only one game has.
struct GameCommand {
    const char* id = nullptr;
    QString text;
    const char* icon = nullptr;
    QKeySequence key;
    std::function<void(Document&)> run;
};

/// Everything that the window needs from one game. Each window has its own.
class GameUi {
public:
    virtual ~GameUi() = default;
    virtual const maze::Game& game() const = 0;

    /// The whole level with no margin. Null if that is more than an image can hold.
    virtual QImage render(maze::Level& level, int tilePixels) = 0;
    /// The whole level, no larger than `room`.
    virtual QImage thumbnail(maze::Level& level, QSize room) = 0;
    /// A picture that one of the game's fields names.
    virtual QIcon picture(const std::string& name) = 0;

    virtual EditorWidgets createEditor(Document& document, const Preferences& preferences) = 0;
    virtual PlayView* createPlayView(PlaySession& session, const Document& document) = 0;
    virtual std::vector<GameCommand> commands() = 0;

    /// What the keys do in a play-test, beyond the window's commands.
    struct KeyHelp {
        QString keys;
        QString action;
    };
    virtual std::vector<KeyHelp> playKeys() const = 0;
};

/// The registry of the games' user interfaces.
class GameUis {
public:
    GameUis();

    std::span<const std::unique_ptr<GameUi>> all() const { return uis_; }
    /// Fails also for a level whose game has no user interface.
    maze::Result<std::unique_ptr<maze::Level>> open(const QString& path) const;
    /// `level` must be of a game that has one.
    GameUi& of(const maze::Level& level) const;

private:
    std::vector<std::unique_ptr<GameUi>> uis_;
};

} // namespace editor
