#pragma once

#include "editor/canvas/edit_view.h"
#include "editor/common/preferences.h"
#include "editor/games/command.h"
#include "editor/games/set_panel.h"
#include "editor/panels/field_editor.h"
#include "editor/playtest/play_session.h"
#include "editor/playtest/play_view.h"
#include "editor/playtest/reach_legend.h"

namespace editor {

/// The window's docks.
enum class Panel : std::uint8_t { Palette, Properties, Minimap, Problems };
inline constexpr std::array allPanels{Panel::Palette, Panel::Properties, Panel::Minimap, Panel::Problems};

/// The widgets in which one level is edited. Whoever asked for them owns them.
struct EditorWidgets {
    struct Tab {
        Panel panel;
        QString title;
        QWidget* widget;
        /// Why something that was typed there is not in the level yet. Empty if all of it is.
        std::function<QString()> refusal = {};
    };

    EditView* view = nullptr;
    /// Besides the property sheet and the problem list.
    std::vector<Tab> tabs;
    FieldServices fields;
};

/// A file or folder of the designer's own copy of a game.
struct GamePath {
    /// In the preferences.
    QString key;
    QString label;
    QString help;
    bool isFolder = true;
    /// Where it has been found on this computer.
    QStringList found = {};
};

/// Everything that the window needs from one game. Each window has its own.
class GameUi {
public:
    virtual ~GameUi() = default;
    virtual const maze::Game& game() const = 0;

    /// The whole level with no margin. Null if that is more than an image can hold.
    virtual QImage render(const maze::Level& level, int tilePixels) = 0;
    /// The whole level, no larger than `room`.
    virtual QImage thumbnail(const maze::Level& level, QSize room);
    /// A picture that one of the game's fields names.
    virtual QIcon picture(const std::string& name) = 0;
    virtual QIcon emblem() = 0;
    /// What to know before making a level, if anything.
    virtual QString newLevelCaveat() const { return {}; }

    virtual EditorWidgets createEditor(Document& document) = 0;
    virtual PlayView* createPlayView(PlaySession& session, const Document& document) = 0;
    /// The `PlayOptions::setup` with which a play-test begins.
    virtual std::map<std::string, int, std::less<>> usualSetup(const maze::Level& /*level*/) const {
        return {};
    }
    /// A PDF of what goes with the level on paper.
    virtual maze::Result<QByteArray> sheetOf(const maze::Level& /*level*/, const QString& /*title*/) {
        return maze::fail(maze::Text::tr("not a maze, so it has no questions"));
    }
    /// Its views offer these, and the first is in hand to begin with.
    virtual Tools tools() const = 0;
    /// Those that only this game has.
    virtual std::vector<Command> commands(CommandHost& host) = 0;
    /// Asked of a game whose solver tells what can be reached.
    virtual ReachLegend reachLegend() const { return {}; }
    virtual std::vector<GamePath> paths() const { return {}; }
    /// Asked only of a game whose levels come in sets.
    virtual SetPanel* createSetPanel(const SetPanelHost& /*host*/) { return nullptr; }

    /// What the keys and the mouse do in this game, beyond the window's commands.
    struct KeyHelp {
        QString keys;
        QString action;
    };
    virtual std::vector<KeyHelp> keyHelp() const = 0;
};

/// The registry of the games' user interfaces. Every game has one.
class GameUis {
public:
    explicit GameUis(Preferences& preferences);

    std::span<const std::unique_ptr<GameUi>> all() const { return uis_; }
    GameUi& of(const maze::Game& game) const;
    GameUi& of(const maze::Level& level) const { return of(level.game()); }

    /// The tools of all games that have a command, each once, group by group.
    std::vector<std::vector<ToolInfo>> toolGroups() const;

private:
    std::vector<std::unique_ptr<GameUi>> uis_;
};

} // namespace editor
