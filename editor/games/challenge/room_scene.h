#pragma once

#include "editor/games/challenge/maze_art.h"
#include "libmaze/challenge/play/walk.h"

#include <QWidget>

namespace editor::challenge {

/// The room that the walk is in, no larger than `room`.
QImage pictureOfRoom(const maze::challenge::Walk& walk, maze::Direction facing, MazeArt& art,
                     const DataFolder* data, QSize room);

/// The room as the player sees it. A click on a wall tries to go that way.
class RoomScene : public QWidget {
    Q_OBJECT

public:
    RoomScene(std::function<const maze::challenge::Walk&()> walk, std::shared_ptr<MazeArt> art,
              const DataFolder* data);

    /// Draws afresh.
    void refresh();

Q_SIGNALS:
    /// Clockwise from straight ahead.
    void wayChosen(int quarters);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRect pictureRect() const;

    std::function<const maze::challenge::Walk&()> walk_;
    std::shared_ptr<MazeArt> art_;
    const DataFolder* data_;
    QImage picture_;
    QSize drawnFor_;
};

} // namespace editor::challenge
