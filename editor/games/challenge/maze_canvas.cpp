#include "editor/games/challenge/maze_canvas.h"

#include "editor/art/theme.h"
#include "editor/common/words.h"
#include "libmaze/challenge/edit/rooms.h"
#include "libmaze/core/strings.h"
#include "libmaze/games.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>

#include <numeric>

namespace editor::challenge {

using maze::Cell;
using maze::Direction;

namespace {

/// The walls that can be dragged out, and the one under the pointer.
void markHandles(MapPainter& map, const maze::challenge::Room& room, std::optional<Direction> hovered,
                 const QColor& accent) {
    for (const Direction wall : maze::allDirections) {
        if (const bool isBare = room->door(wall) == maze::challenge::Door::None; isBare || wall == hovered) {
            map.markWall(room, wall, wall == hovered ? accent : mixed(accent, Qt::white, 0.35F), isBare);
        }
    }
}

} // namespace

MazeCanvas::MazeCanvas(Document& document, std::shared_ptr<MazeArt> art)
    : document_(document), art_(std::move(art)) {
    setMouseTracking(true);
    setAccessibleName(tr("Map of the maze"));
    setNaturalTile(112, 1.25);
    connect(&document, &Document::changed, this, [this](Document::Aspect aspect) {
        if (aspect == Document::Aspect::Level) {
            cancelGesture();
            follow();
        }
        update();
    });
    follow();
}

void MazeCanvas::follow() {
    const auto showsAllRooms = [this] {
        const maze::Area rooms = board().grown(-1);
        return visibleBoard().contains(
            QRectF(rooms.origin.x, rooms.origin.y, rooms.size.width, rooms.size.height));
    };
    // The map keeps still under the pointer, unless it has just outgrown the view.
    const bool showedAll = isVisible() && showsAllRooms();
    if (isVisible()) {
        panBy({});
    }
    // There is always room to draw one more on every side.
    setBoard(maze().bounds().grown(1), QSizeF(-0.3, -0.3));
    if (showedAll && !showsAllRooms()) {
        fit();
    }
    describe();
    Q_EMIT looksChanged();
}

void MazeCanvas::setTool(std::optional<Brush> brush, bool addsRooms) {
    cancelGesture();
    brush_ = std::move(brush);
    addsRooms_ = addsRooms;
    Q_EMIT toolChanged();
}

bool MazeCanvas::edit(const QString& label, const std::function<maze::Result<void>(Maze&)>& operation,
                      bool selectsAdded) {
    const auto keepingPlaces = [&](Maze& edited) {
        return operation(edited).map([&] {
            // Otherwise the next opening would lay the changed maze out in another way.
            if (edited.rooms().size() != maze().rooms().size()) {
                edited.keepPositions();
            }
        });
    };
    return document_.apply({label,
                            [&](maze::Level& whole) { return Level::of(whole).edit(keepingPlaces); },
                            std::nullopt,
                            {},
                            selectsAdded});
}

MazeCanvas::Spot MazeCanvas::spotAt(QPointF point) const {
    Spot spot{cellOf(point), maze().roomAt(cellOf(point))};
    const QPointF local = point - QPointF(spot.cell.x + 0.5, spot.cell.y + 0.5);
    const double far = std::max(std::abs(local.x()), std::abs(local.y()));
    const double near = std::min(std::abs(local.x()), std::abs(local.y()));
    if (std::abs(local.x()) > std::abs(local.y())) {
        spot.nearestWall = local.x() > 0 ? Direction::Right : Direction::Left;
    } else {
        spot.nearestWall = local.y() > 0 ? Direction::Down : Direction::Up;
    }
    spot.isOnHandle = spot.room != nullptr && far > roomHalf - 0.08 && far < roomHalf + 0.14 && near < 0.2;
    spot.isInside = spot.room != nullptr && far <= roomHalf + 0.03;
    return spot;
}

void MazeCanvas::describe() {
    const Room* const room = pointer_ ? maze().roomAt(cellOf(*pointer_)) : nullptr;
    QStringList parts;
    if (room != nullptr) {
        using maze::challenge::Entry;
        parts << toQString(level().readObject(maze().indexOf(*room)).value()->name());
        for (const Entry entry : {Entry::RoomType, Entry::SecretName, Entry::ChallengeText}) {
            parts << toQString(maze::excerpt((*room)[entry]));
        }
        if ((*room)->challenge() == maze::challenge::ChallengeKind::None) {
            parts.removeLast();
        }
        parts.removeAll(QString());
    }
    Q_EMIT pointedAt(parts.join(QStringLiteral("  ·  ")));
}

QImage MazeCanvas::overview(int tilePixels) const {
    return MapPainter::render(*art_, maze(), board(), tilePixels, Qt::transparent);
}

void MazeCanvas::paintBoard(QPainter& painter, maze::Area exposed) {
    // Dots show where rooms can go.
    if (constexpr int spacious = 30; tilePixels() > spacious) {
        const int side = qRound(3 * devicePixelRatioF());
        for (const Cell cell : exposed) {
            painter.fillRect(
                QRect(pixelsOf({cell, {1, 1}}).center() - QPoint(side / 2, side / 2), QSize(side, side)),
                withAlpha(palette().windowText().color(), 45));
        }
    }
    MapPainter map(painter, *art_, maze(), tilePixels());
    map.selected = selected();
    const bool moving = drag_ && drag_->kind == Drag::Kind::Move && drag_->hasMoved && pointer_;
    if (moving) {
        map.dragged = *pointer_ - drag_->from;
        for (const std::size_t index : selected()) {
            map.outlineRoom(maze().rooms()[index].position +
                                Cell{qRound(map.dragged.x()), qRound(map.dragged.y())},
                            palette().highlight().color(), Qt::DashLine);
        }
    }
    map.paint(exposed);
    if (pointer_ && !moving && !isPanning() && !isPanKeyHeld()) {
        paintTool(map);
    }
    if (drag_ && drag_->kind == Drag::Kind::Band && drag_->hasMoved && pointer_) {
        painter.setPen(QPen(palette().highlight(), 0));
        painter.setBrush(withAlpha(palette().highlight().color(), 40));
        painter.drawRect(QRectF(drag_->from, *pointer_));
    }
}

void MazeCanvas::paintTool(MapPainter& map) const {
    const QColor accent = palette().highlight().color();
    const Spot spot = spotAt(*pointer_);
    if (drag_ && drag_->kind == Drag::Kind::Join) {
        const Spot from = spotAt(drag_->from);
        map.outlineRoom(spot.cell, accent, spot.room == nullptr ? Qt::DashLine : Qt::SolidLine);
        map.rubberLine(*from.room, from.nearestWall, *pointer_, accent);
    } else if (brush_) {
        auto painted = drag_ ? drag_->painted : decltype(Drag::painted)();
        if (spot.room != nullptr) {
            painted.emplace_back(maze().indexOf(*spot.room), spot.nearestWall);
        }
        for (const auto& [index, wall] : painted) {
            if (brush_->paintsWalls()) {
                map.markWall(maze().rooms()[index], wall, accent, false);
            } else {
                map.outlineRoom(maze().rooms()[index].position, accent, Qt::SolidLine);
            }
        }
    } else if (spot.room != nullptr && !drag_ && !request_) {
        markHandles(map, *spot.room, spot.isOnHandle ? std::optional(spot.nearestWall) : std::nullopt,
                    accent);
    } else if (addsRooms_ || request_) {
        map.outlineRoom(spot.cell, accent, Qt::DashLine);
    }
}

void MazeCanvas::selectAll() {
    std::vector<std::size_t> all(maze().rooms().size());
    std::iota(all.begin(), all.end(), 0);
    document_.select(Selection::ofObjects(std::move(all)));
}

void MazeCanvas::copy() {
    QGuiApplication::clipboard()->setText(toQString(maze::jsonFormOf(Level(excerptOf(maze(), selected())))));
}

void MazeCanvas::paste() {
    const auto copied = maze::readLevel(QGuiApplication::clipboard()->text().toStdString());
    if (!copied || &(*copied)->game() != &level().game()) {
        Q_EMIT document_.messagePosted(tr("The clipboard holds no rooms."));
        return;
    }
    const Maze& excerpt = Level::of(**copied).maze();
    const Cell corner = pointer_ && maze().roomAt(cellOf(*pointer_)) == nullptr
                            ? cellOf(*pointer_)
                            : Cell{maze().bounds().last().x + 1, maze().bounds().origin.y};
    edit(
        tr("Paste Rooms"),
        [&](Maze& edited) {
            return maze::challenge::paste(edited, excerpt, corner - excerpt.bounds().origin);
        },
        true);
}

void MazeCanvas::duplicate() {
    const Maze excerpt = excerptOf(maze(), selected());
    edit(
        tr("Duplicate Rooms"),
        [&](Maze& edited) {
            return maze::challenge::paste(edited, excerpt,
                                          {maze().bounds().last().x + 1 - excerpt.bounds().origin.x, 0});
        },
        true);
}

void MazeCanvas::rearrange() {
    edit(tr("Arrange Rooms"), [](Maze& edited) {
        maze::challenge::rearrange(edited);
        return maze::Result<void>();
    });
    fit();
}

void MazeCanvas::eraseSelection() {
    edit(tr("Delete Rooms"), [&](Maze& edited) { return deleteRooms(edited, selected()); });
}

void MazeCanvas::cancel() {
    if (drag_ || request_) {
        cancelGesture();
    } else if (brush_ || addsRooms_) {
        setTool(std::nullopt);
    } else {
        selectNone();
    }
}

void MazeCanvas::cancelGesture() {
    drag_.reset();
    if (const auto request = std::exchange(request_, std::nullopt); request && request->done) {
        request->done();
    }
    update();
}

void MazeCanvas::showPlace(const maze::Place& place) {
    if (place.object && *place.object < maze().rooms().size()) {
        const Cell cell = maze().rooms()[*place.object].position;
        if (zoom() < 0.4) {
            setZoom(0.75);
        }
        if (!visibleBoard().contains(QRectF(cell.x, cell.y, 1, 1))) {
            centreOn({cell.x + 0.5, cell.y + 0.5});
        }
    }
}

void MazeCanvas::withCell(const QString& /*prompt*/, std::function<void(Cell)> use) {
    if (selected().size() == 1) {
        use(maze().rooms()[selected().front()].position);
        return;
    }
    askCells({tr("Click the room to start in."), [use = std::move(use)](Cell cell) {
                  use(cell);
                  return false;
              }});
}

void MazeCanvas::askCells(CellRequest request) {
    cancelGesture();
    request_ = std::move(request);
    Q_EMIT document_.messagePosted(request_->prompt);
}

} // namespace editor::challenge
