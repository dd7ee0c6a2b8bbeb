// The half of MazeCanvas that listens to the mouse and the keyboard.
#include "editor/canvas/gesture.h"
#include "editor/games/challenge/maze_canvas.h"
#include "libmaze/challenge/edit/rooms.h"

#include <QKeyEvent>

namespace editor::challenge {

using namespace maze::challenge;
using maze::Cell;
using maze::Direction;

void MazeCanvas::brushOver(const Spot& spot) {
    // A stroke that crosses rooms would hit walls by chance, so those are painted one click at a time.
    if (spot.room != nullptr && (drag_->painted.empty() || brush_->kind == Brush::Kind::RoomType)) {
        const std::size_t index = maze().indexOf(*spot.room);
        if (std::ranges::find(drag_->painted, index, &std::pair<std::size_t, Direction>::first) ==
            drag_->painted.end()) {
            drag_->painted.emplace_back(index, spot.nearestWall);
        }
    }
}

void MazeCanvas::mousePressEvent(QMouseEvent* event) {
    BoardView::mousePressEvent(event);
    const bool panning = event->isAccepted();
    event->accept();
    if (panning) {
        return;
    }
    if (event->button() != Qt::LeftButton) {
        cancel();
        return;
    }
    pointer_ = boardPointAt(event->position());
    const Spot spot = spotAt(*pointer_);
    if (const auto request = std::exchange(request_, std::nullopt)) {
        request_ = request->use(spot.cell) ? request : std::nullopt;
        return;
    }
    const bool plain = event->modifiers() == Qt::NoModifier;
    if (!brush_ && spot.isInside && !spot.isOnHandle && plain &&
        !std::ranges::binary_search(selected(), maze().indexOf(*spot.room))) {
        document_.select(Selection::ofObjects({maze().indexOf(*spot.room)}));
    }
    drag_ = {Drag::Kind::Band, *pointer_, event->modifiers()};
    if (brush_) {
        drag_->kind = Drag::Kind::Paint;
        brushOver(spot);
    } else if (plain && (spot.isOnHandle || spot.isInside)) {
        drag_->kind = spot.isOnHandle ? Drag::Kind::Join : Drag::Kind::Move;
    }
    update();
}

void MazeCanvas::mouseMoveEvent(QMouseEvent* event) {
    BoardView::mouseMoveEvent(event);
    event->accept();
    pointer_ = boardPointAt(event->position());
    if (drag_ && !event->buttons().testFlag(Qt::LeftButton)) {
        drag_.reset();
    }
    if (drag_) {
        drag_->hasMoved = drag_->hasMoved || (*pointer_ - drag_->from).manhattanLength() * tilePixels() >
                                                 6 * devicePixelRatioF();
        if (drag_->kind == Drag::Kind::Paint) {
            brushOver(spotAt(*pointer_));
        }
    }
    describe();
    update();
}

void MazeCanvas::mouseReleaseEvent(QMouseEvent* event) {
    BoardView::mouseReleaseEvent(event);
    event->accept();
    if (drag_ && event->button() == Qt::LeftButton) {
        finish(*std::exchange(drag_, std::nullopt), boardPointAt(event->position()));
    }
    update();
}

void MazeCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    const Spot spot = spotAt(boardPointAt(event->position()));
    if (event->button() == Qt::LeftButton && spot.room == nullptr && !brush_ && !addsRooms_ &&
        !isPanKeyHeld()) {
        addRoomAt(spot.cell);
    } else {
        mousePressEvent(event);
    }
}

void MazeCanvas::leaveEvent(QEvent* /*event*/) {
    if (!drag_) {
        pointer_.reset();
        describe();
        update();
    }
}

void MazeCanvas::addRoomAt(Cell cell) {
    edit(tr("Add Room"), [&](Maze& edited) { return addRoom(edited, cell).map([](std::size_t) {}); }, true);
}

void MazeCanvas::moveSelection(Cell offset) {
    edit(tr("Move Rooms"), [&](Maze& edited) { return moveRooms(edited, selected(), offset); });
}

void MazeCanvas::finish(const Drag& drag, QPointF to) {
    const Spot from = spotAt(drag.from);
    if (drag.kind == Drag::Kind::Paint && !drag.painted.empty()) {
        const auto paintAll = [&](Maze& edited) {
            maze::Result<void> done;
            for (const auto& [index, wall] : drag.painted) {
                done = done ? maze::challenge::paint(edited, *brush_, index, wall, level().data()) : done;
            }
            return done;
        };
        // A secret or a challenge wants filling in next.
        if (edit(tr("Paint"), paintAll) && drag.painted.size() == 1) {
            document_.select(Selection::ofObjects({drag.painted.front().first}));
        }
    } else if (drag.kind == Drag::Kind::Move && drag.hasMoved) {
        moveSelection({qRound(to.x() - drag.from.x()), qRound(to.y() - drag.from.y())});
    } else if (drag.kind == Drag::Kind::Join && spotAt(to).cell != from.cell) {
        joinUp(from, spotAt(to));
    } else if (drag.kind == Drag::Kind::Join && (*from.room)->door(from.nearestWall) == Door::None) {
        const Cell next = from.cell + offsetOf(from.nearestWall);
        joinUp(from, {next, maze().roomAt(next)});
    } else if (drag.kind == Drag::Kind::Join) {
        Q_EMIT document_.choiceWanted(
            {0, infoOf(onWall(Entry::Passage, from.nearestWall)).key, {}, maze().indexOf(*from.room)});
    } else if (addsRooms_ && from.room == nullptr && !drag.hasMoved) {
        addRoomAt(from.cell);
    } else if (drag.kind != Drag::Kind::Paint) {
        finishSelecting(drag, to);
    }
}

void MazeCanvas::finishSelecting(const Drag& drag, QPointF to) {
    const QRectF band = QRectF(drag.from, to).normalized().adjusted(-roomHalf, -roomHalf, roomHalf, roomHalf);
    std::vector<std::size_t> caught;
    for (const Room& room : maze().rooms()) {
        if (band.contains(room.position.x + 0.5, room.position.y + 0.5)) {
            caught.push_back(maze().indexOf(room));
        }
    }
    Selection::Combine how = combineFor(drag.modifiers);
    if (!drag.hasMoved && how != Selection::Combine::Replace && caught.size() == 1) {
        how = std::ranges::binary_search(selected(), caught.front()) ? Selection::Combine::Subtract
                                                                     : Selection::Combine::Add;
    }
    document_.select(document_.selection().combined(Selection::ofObjects(std::move(caught)), how));
}

void MazeCanvas::joinUp(const Spot& from, const Spot& to) {
    const std::size_t source = maze().indexOf(*from.room);
    const auto connect = [&](Maze& edited) {
        edited.keepPositions();
        return (to.room != nullptr ? maze().indexOf(*to.room) : addRoom(edited, to.cell))
            .and_then([&](std::size_t target) {
                // The wall that was pointed at, or else the opposite one, or any that is free.
                const Room& room = edited.rooms()[target];
                std::optional<Direction> back;
                for (const Direction wall : {to.isOnHandle ? to.nearestWall : opposite(from.nearestWall),
                                             opposite(from.nearestWall), turnedClockwise(from.nearestWall),
                                             turnedClockwise(from.nearestWall, 3), from.nearestWall}) {
                    back = !back && room->door(wall) == Door::None &&
                                   !wayBack(edited.rooms()[source], from.nearestWall, room)
                               ? wall
                               : back;
                }
                return join(edited, source, from.nearestWall, target, back);
            });
    };
    edit(to.room != nullptr ? tr("Join Rooms") : tr("Add Room"), connect, true);
}

void MazeCanvas::keyPressEvent(QKeyEvent* event) {
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    if (const auto* const arrow = std::ranges::find(arrows, event->key()); arrow != arrows.end()) {
        const Cell step = offsetOf(static_cast<Direction>(arrow - arrows.begin()));
        if (hasSelection()) {
            moveSelection(step);
        } else {
            panBy(QPointF(step.x, step.y) * -48);
        }
    } else if (event->key() == Qt::Key_Space) {
        setPanKeyHeld(true);
    } else {
        event->ignore();
    }
}

void MazeCanvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        setPanKeyHeld(false);
    }
}

} // namespace editor::challenge
