#pragma once

#include "editor/games/challenge/room_scene.h"
#include "editor/playtest/play_session.h"
#include "editor/playtest/play_view.h"

class QAbstractButton;
class QLabel;
class QLayout;
class QLineEdit;
class QTextEdit;

namespace editor::challenge {

/// A play-test of a maze: the room, the chalkboard, and the map following the player.
class WalkView : public PlayView {
    Q_OBJECT

public:
    WalkView(PlaySession& session, const std::shared_ptr<MazeArt>& art, const DataFolder* data);

    BoardView* board() override;
    bool cancel() override { return false; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Map;
    const maze::challenge::Walk& walk() const {
        return static_cast<const maze::challenge::Walk&>(session_.simulation());
    }
    /// What the map shows. A pupil is not told how large the maze is.
    maze::Area knownCells() const;
    QWidget* makeChalkboard();
    QLayout* makeSideColumn();
    void act(const maze::Json& input);
    void go(int quarters);
    void openWebPage();
    void refresh();
    void writeBoard();

    PlaySession& session_;
    RoomScene* scene_;
    Map* map_;
    QTextEdit* board_ = nullptr;
    QLineEdit* answer_ = nullptr;
    QAbstractButton* reveal_ = nullptr;
    QAbstractButton* web_ = nullptr;
    QLabel* score_ = nullptr;
    QLabel* status_ = nullptr;
    std::array<QAbstractButton*, 4> ways_{};
};

} // namespace editor::challenge
