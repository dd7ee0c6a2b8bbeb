#pragma once

#include "editor/games/mcminos/dashboard.h"
#include "editor/playtest/play_view.h"
#include "libmaze/mcminos/level.h"
#include "libmaze/mcminos/play/steering.h"

#include <set>

namespace editor {
class MessageCard;
}

namespace editor::mcminos {

struct Story {
    QString title;
    QString body;
};

/// A text of a level or category, in the editor's language if it is there in that.
QString wordsOf(const maze::Level& level, const std::string& key);

/// What the game would show before the level starts, in the editor's language if the level has it.
Story storyOf(const maze::mcminos::Level& level, const QString& fileStem);

/// A McMinos play-test: turns the game's keys into inputs, and says what is going on.
class RunView : public PlayView {
    Q_OBJECT

public:
    RunView(PlaySession& session, const std::shared_ptr<BoardArt>& art, Story story);

    BoardView* board() override { return board_; }
    bool cancel() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What a pause is waiting for.
    enum class Wait : std::uint8_t { Nothing, Start, NextLife, Door, Toolbox };

    bool keyPressed(const QKeyEvent& event);
    void steer(maze::Direction direction, const QKeyEvent& event);
    void clicked(const QMouseEvent& event);
    void sendHeld();
    void releaseKeys();

    void use(maze::mcminos::Tool tool, std::optional<maze::Direction> door = {});
    void operateToolbox();
    void moveInToolbox(int steps);
    void openGameMenu();

    void ticked();
    void waitFor(Wait wait);
    void showCard();

    PlaySession& session_;
    Story story_;
    Dashboard* dashboard_;
    RunBoard* board_;
    MessageCard* card_;

    Wait wait_ = Wait::Start;
    maze::mcminos::Tool chosenTool_ = maze::mcminos::Tool::Chocolate;
    int lastLives_ = 0;
    std::optional<maze::mcminos::Destination> destination_;
    std::set<int> keysDown_;
    /// Pressed since the last tick. They count as held for one tick, so that no quick tap is lost.
    std::set<int> keysTapped_;
};

} // namespace editor::mcminos
