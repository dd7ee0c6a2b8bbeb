#include "editor/games/challenge/maze_canvas.h"

#include "editor/art/theme.h"
#include "editor/canvas/clipboard.h"
#include "editor/common/words.h"
#include "libmaze/challenge/edit/copying.h"
#include "libmaze/challenge/edit/rooms.h"
#include "libmaze/core/strings.h"
#include "libmaze/games.h"

#include <QPainter>

#include "editor/games/challenge/maze_edits.h"
#include "editor/games/challenge/room_menu.h"
#include "libmaze/challenge/questions/question_file.h"
#include <numeric>

namespace editor::challenge {

using maze::Cell;
using maze::Direction;

namespace {

/// What Mazewright has copied, or else a maze's JSON form from another program.
std::optional<Maze> roomsOnClipboard(const maze::Game& game) {
    if (const auto fragment = fragmentOnClipboard(game)) {
        const auto excerpt = maze::challenge::excerptIn(*fragment);
        return excerpt ? std::optional(*excerpt) : std::nullopt;
    }
    const auto level = maze::readLevel(textOnClipboard());
    if (!level || &(*level)->game() != &game) {
        return std::nullopt;
    }
    return Level::of(**level).maze();
}

} // namespace

MazeCanvas::MazeCanvas(Document& document, std::unique_ptr<BrushBox> box, std::shared_ptr<MazeArt> art)
    : EditView(document, *box), box_(std::move(box)), art_(std::move(art)) {
    setAccessibleName(tr("Map of the maze"));
    setNaturalTile(112, 1.25);
    fitBoardToMaze();
}

void MazeCanvas::fitBoardToMaze() {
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
    Q_EMIT looksChanged();
}

bool MazeCanvas::edit(const QString& label, const std::function<maze::Result<void>(Maze&)>& operation,
                      bool selectsAdded) {
    return editMaze(document(), label, operation, selectsAdded);
}

void MazeCanvas::addRoomAt(Cell cell) {
    const auto add = [&](Maze& edited) { return addRoom(edited, cell).map([](std::size_t /*index*/) {}); };
    edit(tr("Add Room"), add, /*selectsAdded=*/true);
}

void MazeCanvas::moveSelection(Cell offset) {
    edit(tr("Move Rooms"), [&](Maze& edited) { return moveRooms(edited, selected(), offset); });
}

Spot MazeCanvas::spotAt(QPointF point) const {
    Spot spot{.cell = cellOf(point)};
    const Room* const room = maze().roomAt(spot.cell);
    if (room == nullptr) {
        return spot;
    }
    spot.room = maze().indexOf(*room);
    const QPointF local = point - QPointF(spot.cell.x + 0.5, spot.cell.y + 0.5);
    const double outward = std::max(std::abs(local.x()), std::abs(local.y()));
    const double sideways = std::min(std::abs(local.x()), std::abs(local.y()));
    if (std::abs(local.x()) > std::abs(local.y())) {
        spot.nearestWall = local.x() > 0 ? Direction::Right : Direction::Left;
    } else {
        spot.nearestWall = local.y() > 0 ? Direction::Down : Direction::Up;
    }
    spot.isOnHandle = outward > roomHalf - 0.08 && outward < roomHalf + 0.14 && sideways < 0.2;
    spot.isInside = outward <= roomHalf + 0.03;
    return spot;
}

QString MazeCanvas::describePointer() const {
    const Room* const room = hoveredCell() ? maze().roomAt(*hoveredCell()) : nullptr;
    if (room == nullptr) {
        return {};
    }
    using maze::challenge::Entry;
    const auto quote = [room](Entry entry) { return toQString(maze::excerpt((*room)[entry])); };
    QStringList parts{toQString(level().readObject(maze().indexOf(*room)).value()->name()),
                      quote(Entry::RoomType), quote(Entry::SecretName)};
    if ((*room)->challenge() != maze::challenge::ChallengeKind::None) {
        parts << quote(Entry::ChallengeText);
    }
    parts.removeAll(QString());
    return parts.join(QStringLiteral("  ·  "));
}

QImage MazeCanvas::overview(int tilePixels) const {
    return MapPainter::render(*art_, maze(), board(), tilePixels, Qt::transparent);
}

void MazeCanvas::paintBoard(QPainter& painter, maze::Area exposed) {
    // Dots show where rooms can go.
    constexpr int spacious = 30;
    if (tilePixels() > spacious) {
        const int side = qRound(3 * devicePixelRatioF());
        for (const Cell cell : exposed) {
            painter.fillRect(
                QRect(pixelsOf({cell, {1, 1}}).center() - QPoint(side / 2, side / 2), QSize(side, side)),
                withAlpha(palette().windowText().color(), 45));
        }
    }
    paintRooms(painter, exposed);
    if (preview().drawing) {
        preview().drawing(painter, exposed);
    }
}

void MazeCanvas::paintRooms(QPainter& painter, maze::Area exposed) const {
    MapPainter map(painter, *art_, maze(), tilePixels());
    map.selected = selected();
    if (const std::optional<QPointF> shift = preview().selectionShift) {
        map.dragged = *shift;
        const Cell offset{qRound(shift->x()), qRound(shift->y())};
        for (const std::size_t index : selected()) {
            map.outlineRoom(maze().rooms()[index].position + offset, accent(), Qt::DashLine);
        }
    }
    map.paint(exposed);
    if (isAskingForCells() && !preview().frame.empty()) {
        map.outlineRoom(preview().frame.origin, accent(), Qt::DashLine);
    }
}

Preview MazeCanvas::previewOf(std::function<void(MapPainter&)> draw) const {
    auto drawOnMap = [this, draw = std::move(draw)](QPainter& painter, maze::Area /*exposed*/) {
        MapPainter map(painter, *art_, maze(), tilePixels());
        draw(map);
    };
    return {.drawing = std::move(drawOnMap), .followsPoint = true};
}

void MazeCanvas::selectAll() {
    std::vector<std::size_t> all(maze().rooms().size());
    std::iota(all.begin(), all.end(), 0);
    document().select(Selection::ofObjects(std::move(all)));
}

void MazeCanvas::copy() {
    const Maze excerpt = excerptOf(maze(), selected());
    copyToClipboard(fragmentOf(excerpt), toQString(maze::jsonFormOf(Level(excerpt))));
}

void MazeCanvas::paste() {
    const std::optional<Maze> excerpt = roomsOnClipboard(level().game());
    if (excerpt) {
        offerPiece(fragmentOf(*excerpt));
    } else if (const auto rows = maze::challenge::parseQuestions(textOnClipboard())) {
        edit(tr("Paste Questions"), [&](Maze& edited) { return putQuestions(edited, *rows); });
    } else {
        const bool isTable = textOnClipboard().find('\t') != std::string::npos;
        Q_EMIT document().messagePosted(isTable ? toQString(rows.error().describe())
                                                : tr("The clipboard holds no rooms."));
    }
}

maze::Fragment MazeCanvas::selectedPiece() const {
    return fragmentOf(excerptOf(maze(), selected()));
}

std::optional<maze::Fragment> MazeCanvas::pieceInHand() const {
    return box_->holds(placeRoomsToolId) ? std::optional(fragmentOf(box_->rooms())) : std::nullopt;
}

maze::Result<void> MazeCanvas::takePiece(const maze::Fragment& piece) {
    return maze::challenge::excerptIn(piece).and_then([this](Maze rooms) -> maze::Result<void> {
        if (rooms.rooms().empty()) {
            return maze::fail(maze::Text::tr("There is nothing in it to place."));
        }
        box_->take(std::move(rooms));
        return {};
    });
}

QImage MazeCanvas::pictureOf(const maze::Fragment& piece, QSize room) const {
    const auto rooms = maze::challenge::excerptIn(piece);
    const maze::Area cells = rooms ? rooms->bounds() : maze::Area();
    const int pixels =
        cells.empty() ? 0 : std::min(room.width() / cells.size.width, room.height() / cells.size.height);
    return pixels > 0 ? MapPainter::render(*art_, *rooms, cells, pixels, Qt::transparent) : QImage();
}

void MazeCanvas::transform(maze::Transform transform) {
    if (auto turned = transformed(box_->rooms(), transform)) {
        box_->take(std::move(*turned));
    } else {
        Q_EMIT document().messagePosted(toQString(turned.error().cause));
    }
}

void MazeCanvas::duplicate() {
    const auto add = [&](Maze& edited) { return duplicateRooms(edited, selected()); };
    edit(tr("Duplicate Rooms"), add, /*selectsAdded=*/true);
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

std::unique_ptr<Gesture> MazeCanvas::rightPress(const Pointer& pointer) {
    const Spot spot = spotAt(pointer.point);
    if (!spot.isInside || &box_->tool() != &box_->firstOf(ToolGroup::Objects)) {
        backOut();
        return nullptr;
    }
    if (!isSelected(spot.room.value())) {
        selectObject(*spot.room);
    }
    showRoomMenu(*this, *spot.room, mapToGlobal(rectOf({spot.cell, {1, 1}}).center().toPoint()));
    return nullptr;
}

bool MazeCanvas::nudge(Direction direction, Qt::KeyboardModifiers /*modifiers*/) {
    if (!hasSelection()) {
        return false;
    }
    moveSelection(offsetOf(direction));
    return true;
}

void MazeCanvas::backOut() {
    const Tool& plainTool = box_->firstOf(ToolGroup::Objects);
    if (&box_->tool() != &plainTool) {
        box_->takeTool(plainTool);
    } else {
        selectNone();
    }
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
    askCells(CellRequest::forOne(tr("Click the room to start in."), std::move(use)));
}

} // namespace editor::challenge
