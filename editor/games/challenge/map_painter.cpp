#include "editor/games/challenge/map_painter.h"

#include "editor/art/theme.h"
#include "editor/common/words.h"

#include <QCoreApplication>
#include <QPainter>

namespace editor::challenge {
namespace {

using namespace maze::challenge;
using maze::Direction;

constexpr QColor ink(0x2A, 0x26, 0x3B);
constexpr QColor corridor(0xF6, 0xEC, 0xD4);
constexpr QColor secretColor(0xC8, 0x86, 0x00);
constexpr QColor addedColor(0xA0, 0x5C, 0xE6);
constexpr QColor faultColor(0xE0, 0x3C, 0x3C);
constexpr double corridorWidth = 0.15;
constexpr double wallWidth = 0.03;
/// With fewer pixels a cell, only rooms and corridors can be made out.
constexpr int detailedFrom = 40;

QPointF towards(Direction wall) {
    return QPointF(offsetOf(wall).x, offsetOf(wall).y);
}

QRectF squareAround(QPointF centre, double half) {
    return {centre - QPointF(half, half), QSizeF(2 * half, 2 * half)};
}

} // namespace

MapPainter::MapPainter(QPainter& painter, MazeArt& art, const Maze& maze, int cellPixels)
    : painter_(painter), art_(art), maze_(maze), cellPixels_(cellPixels) {
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(cellPixels, cellPixels);
}

MapPainter::~MapPainter() {
    painter_.restore();
}

QImage MapPainter::render(MazeArt& art, const Maze& maze, maze::Area cells, int cellPixels,
                          const QColor& background, Reader reader) {
    QImage image(QSize(cells.size.width, cells.size.height) * cellPixels,
                 QImage::Format_ARGB32_Premultiplied);
    if (!image.isNull()) {
        image.fill(background);
        QPainter painter(&image);
        painter.translate(QPoint(cells.origin.x, cells.origin.y) * -cellPixels);
        MapPainter map(painter, art, maze, cellPixels);
        map.reader = reader;
        map.paint(cells);
    }
    return image;
}

QPointF MapPainter::centreOf(const Room& room) const {
    return QPointF(room.position.x + 0.5, room.position.y + 0.5) + (isSelected(room) ? dragged : QPointF());
}

QPointF MapPainter::portOf(const Room& room, Direction wall) const {
    return centreOf(room) + (towards(wall) * roomHalf);
}

MapPainter::Passage MapPainter::passageOf(const Room& room, Direction wall) const {
    Passage passage =
        walk != nullptr ? walk->passage(room, wall) : Passage{room->door(wall), room->target(wall), {}};
    if (reader == Reader::Designer) {
        return passage;
    }
    // On paper, the far side of a hidden passage would give it away.
    const Room* const behind = walk == nullptr ? maze_.find(passage.target) : nullptr;
    const bool endsHidden =
        behind != nullptr && std::ranges::any_of(maze::allDirections, [&](Direction back) {
            return (*behind)->door(back) == Door::Hidden && (*behind)->target(back) == room.number;
        });
    return passage.door == Door::Hidden || endsHidden ? Passage() : passage;
}

QPainterPath MapPainter::route(const Room& from, Direction wall, const Room& to, Direction back) const {
    const QPointF start = portOf(from, wall);
    const QPointF end = portOf(to, back);
    QPainterPath path(start);
    const double length = QLineF(start, end).length();
    const bool faces = back == opposite(wall) && QPointF::dotProduct(end - start, towards(wall)) > 0;
    // It leaves and arrives square to the walls, and swings wide where it has to turn round.
    const double reach =
        faces ? QPointF::dotProduct(end - start, towards(wall)) / 2 : std::clamp(length * 0.5, 0.45, 1.1);
    path.cubicTo(start + (towards(wall) * reach), end + (towards(back) * reach), end);
    return path;
}

void MapPainter::paint(maze::Area exposed) {
    view_ = QRectF(exposed.origin.x, exposed.origin.y, exposed.size.width, exposed.size.height)
                .adjusted(-1, -1, 1, 1);
    for (const bool outline : {true, false}) {
        for (const Room& room : maze_.rooms()) {
            paintCorridors(room, outline);
        }
    }
    for (const bool onTop : {false, true}) {
        for (const Room& room : maze_.rooms()) {
            if (isSelected(room) == onTop && view_.contains(centreOf(room)) && isKnown(room)) {
                paintRoom(room);
            }
        }
    }
    if (walk != nullptr) {
        paintPlayer();
    } else if (cellPixels_ >= detailedFrom && reader == Reader::Designer) {
        paintSecretLinks();
    }
}

std::optional<Direction> MapPainter::wallBack(const Room& from, Direction wall, const Room& to) const {
    for (const int quarters : {2, 1, 3, 0}) {
        const Direction side = turnedClockwise(wall, quarters);
        if (passageOf(to, side).target == from.number && (&to != &from || side != wall)) {
            return side;
        }
    }
    return std::nullopt;
}

void MapPainter::paintCorridors(const Room& room, bool outline) {
    const QPen pen(outline ? ink : corridor, corridorWidth + (outline ? 2 * wallWidth : 0), Qt::SolidLine,
                   Qt::FlatCap);
    for (const Direction wall : maze::allDirections) {
        const Passage passage = passageOf(room, wall);
        const Room* const target = passage.door == Door::None ? nullptr : maze_.find(passage.target);
        if (target == nullptr || !isKnown(room) ||
            !view_.intersects(
                QRectF(centreOf(room), centreOf(*target)).normalized().adjusted(-1, -1, 1, 1))) {
            continue;
        }
        if (!isKnown(*target)) {
            painter_.setPen(pen);
            painter_.drawLine(QLineF(portOf(room, wall), portOf(room, wall) + (towards(wall) * 0.14)));
            continue;
        }
        const std::optional<Direction> back = wallBack(room, wall, *target);
        const QPainterPath path = route(room, wall, *target, back.value_or(opposite(wall)));
        painter_.strokePath(path, pen);
        if (!outline && !back) {
            arrowhead(path.pointAtPercent(0.5) +
                          ((path.pointAtPercent(0.55) - path.pointAtPercent(0.45)) / path.length() * 0.9),
                      path.pointAtPercent(0.55) - path.pointAtPercent(0.45), ink, 0.15);
        }
    }
}

void MapPainter::paintRoom(const Room& room) {
    const QPointF centre = centreOf(room);
    const bool unseen = walk != nullptr && !walk->wasVisited(room);
    if (isSelected(room)) {
        painter_.setPen(QPen(QColor(0x4E, 0x8C, 0xFF), 0.05));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawRoundedRect(squareAround(centre, roomHalf + 0.045), 0.09, 0.09);
    }
    const QColor floor =
        room->lines() ? MazeArt::floorOf(room[Entry::RoomType]) : mixed(faultColor, Qt::white, 0.6F);
    painter_.setPen(QPen(ink, wallWidth));
    painter_.setBrush(unseen ? QColor(0x8C, 0x8C, 0x9C) : floor);
    painter_.drawRoundedRect(squareAround(centre, roomHalf), 0.05, 0.05);
    for (const Direction wall : maze::allDirections) {
        paintDoor(room, wall);
    }
    if (cellPixels_ >= detailedFrom) {
        for (const Direction wall : maze::allDirections) {
            paintWallThings(room, wall);
        }
        label(QString::number(static_cast<int>(room.number)), centre + QPointF(0, -0.125), 0.15, ink);
        paintMarks(room);
    }
}

void MapPainter::paintMarks(const Room& room) {
    std::vector<std::string> marks;
    if (room.number == entrance || maze_.isExit(room.number)) {
        marks.emplace_back(room.number == entrance ? "mark-entrance" : "mark-exit");
    }
    if (room->challenge() != ChallengeKind::None && (walk == nullptr || !walk->isSolved(room))) {
        marks.emplace_back(room->challenge() == ChallengeKind::Word ? "mark-word" : "mark-number");
    }
    if (reader == Reader::Designer && !room->keptSecret().empty() &&
        (walk == nullptr || !walk->gaveSecret(room))) {
        marks.push_back(MazeArt::pictureFor(Media::Secret, room->keptSecret()));
    }
    if (reader == Reader::Designer && !room[Entry::Scene].empty() && walk == nullptr && marks.size() < 2) {
        marks.emplace_back("mark-cutscene");
    }
    const double side =
        marks.size() == 1 ? 0.25 : 0.42 / static_cast<double>(std::max<std::size_t>(2, marks.size()));
    for (double place = (1.0 - static_cast<double>(marks.size())) / 2; const std::string& mark : marks) {
        icon(mark, centreOf(room) + QPointF(place++ * side, 0.085), side);
    }
}

void MapPainter::paintDoor(const Room& room, Direction wall) {
    const Passage passage = passageOf(room, wall);
    if (passage.door == Door::None) {
        return;
    }
    const QPointF port = portOf(room, wall);
    const QPointF along = towards(turnedClockwise(wall)) * (corridorWidth / 2);
    const QLineF gap(port - along, port + along);
    const auto stroke = [&](const QLineF& line, const QColor& color, double width,
                            Qt::PenStyle style = Qt::SolidLine) {
        painter_.setPen(QPen(color, width, style, Qt::FlatCap));
        painter_.drawLine(line);
    };
    stroke(gap, corridor, wallWidth * 1.5);
    if (passage.door == Door::Hidden) {
        // A wall that is drawn through the doorway, but broken.
        stroke({port - (along * 1.3), port + (along * 1.3)}, ink, 0.085);
        painter_.setPen(QPen(corridor, 0.05, Qt::SolidLine, Qt::FlatCap));
        for (const double at : {0.1, 0.5, 0.9}) {
            painter_.drawLine(QLineF(gap.pointAt(at - 0.11), gap.pointAt(at + 0.11)));
        }
    } else if (passage.door != Door::Open) {
        stroke({port - (along * 1.3), port + (along * 1.3)}, ink, 0.085);
        stroke(gap, passage.door == Door::Locked ? QColor(0x8A, 0x8F, 0xA0) : QColor(0xC2, 0x7C, 0x3A),
               0.045);
    }
    if (passage.door == Door::Locked && cellPixels_ >= detailedFrom) {
        icon("mark-lock", port + (towards(wall) * 0.04), 0.2);
        paintKeyName(room, wall);
    }
    if (maze_.find(passage.target) == nullptr) {
        stroke({port, port + (towards(wall) * 0.08)}, faultColor, corridorWidth);
        label(QStringLiteral("?"), port + (towards(wall) * 0.17), 0.18, faultColor);
    }
}

void MapPainter::paintKeyName(const Room& room, Direction wall) {
    if (walk != nullptr || reader == Reader::Pupil || cellPixels_ < 2 * detailedFrom) {
        return;
    }
    constexpr qsizetype longest = 14;
    QString name = toQString(room[Entry::UnlockSecret]);
    if (name.size() > longest) {
        name = name.left(longest - 1) + u'…';
    }
    // In the gap between two rows of rooms, which no other room covers.
    const QPointF place = offsetOf(wall).x == 0 ? (towards(wall) * 0.5) + QPointF(0.5, 0)
                                                : QPointF(offsetOf(wall).x * 0.45, 0.42);
    label(name.isEmpty() ? QCoreApplication::translate("MapPainter", "no key") : name, centreOf(room) + place,
          0.105, name.isEmpty() ? faultColor : secretColor);
}

void MapPainter::paintWallThings(const Room& room, Direction wall) {
    // Each wall has its chest in the corner to its left, as the game shows it.
    const std::string_view contents = room[onWall(Entry::ChestContents, wall)];
    if (!contents.empty()) {
        const bool empty = sameWord(contents, "Empty") || (walk != nullptr && walk->isSolved(room));
        icon(empty ? "chest-open" : "chest-closed",
             centreOf(room) + ((towards(wall) - towards(turnedClockwise(wall))) * 0.225), 0.16);
    }
    for (double side = 1; const Entry entry : {Entry::Decoration1, Entry::Decoration2}) {
        if (const std::string_view name = room[onWall(entry, wall)]; !name.empty() && walk == nullptr) {
            icon(MazeArt::pictureFor(Media::Decoration, name),
                 portOf(room, wall) + (towards(turnedClockwise(wall)) * side * 0.19) + (towards(wall) * 0.03),
                 0.15);
        }
        side = -side;
    }
}

void MapPainter::paintSecretLinks() {
    std::multimap<std::string, const Room*> unlockedBy;
    for (const Room& room : maze_.rooms()) {
        if (!room[Entry::UnlockSecret].empty()) {
            unlockedBy.emplace(folded(room[Entry::UnlockSecret]), &room);
        }
    }
    for (const Room& holder : maze_.rooms()) {
        if (holder->keptSecret().empty()) {
            continue;
        }
        const auto point = [&](const Room& other, QPointF end, const QColor& color) {
            const QPointF start = centreOf(holder) + QPointF(0, 0.085);
            const QPointF bend =
                ((start + end) / 2) + (QPointF(end.y() - start.y(), start.x() - end.x()) * 0.18);
            QPainterPath path(start + ((bend - start) / QLineF(start, bend).length() * 0.16));
            path.quadTo(bend, end + ((bend - end) / QLineF(end, bend).length() * 0.18));
            painter_.strokePath(path, QPen(color, isSelected(holder) || isSelected(other) ? 0.04 : 0.022,
                                           Qt::DotLine, Qt::RoundCap));
            arrowhead(end + ((bend - end) / QLineF(end, bend).length() * 0.1), end - bend, color, 0.1);
        };
        for (auto [each, end] = unlockedBy.equal_range(folded(holder->keptSecret())); each != end; ++each) {
            for (const Direction wall : maze::allDirections) {
                if ((*each->second)->door(wall) == Door::Locked) {
                    point(*each->second, portOf(*each->second, wall), secretColor);
                }
            }
        }
        for (const AddedPassage& added : addedPassagesOf(holder[Entry::PassagesToAdd])) {
            const Room* const from = maze_.find(added.room);
            if (const Room* const to = maze_.find(added.target); from != nullptr && to != nullptr) {
                const QPainterPath path = route(*from, added.wall, *to, opposite(added.wall));
                painter_.strokePath(
                    path, QPen(withAlpha(addedColor, 150), corridorWidth * 0.6, Qt::SolidLine, Qt::FlatCap));
                point(*from, path.pointAtPercent(0.5), addedColor);
            }
        }
    }
}

void MapPainter::paintPlayer() {
    const QPointF centre = centreOf(walk->room());
    painter_.setPen(QPen(Qt::white, 0.03));
    painter_.setBrush(QColor(0x3F, 0x51, 0xD8));
    painter_.drawEllipse(centre, 0.2, 0.2);
    arrowhead(centre + (towards(walk->facing()) * 0.13), towards(walk->facing()), Qt::white, 0.21);
}

void MapPainter::arrowhead(QPointF tip, QPointF way, const QColor& color, double size) {
    const double length = QLineF({}, way).length();
    if (length > 0) {
        const QPointF back = way / length * size;
        const QPointF side = QPointF(-back.y(), back.x()) * 0.45;
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(color);
        painter_.drawConvexPolygon(QPolygonF({tip, tip - back + side, tip - back - side}));
    }
}

void MapPainter::icon(const std::string& name, QPointF centre, double side) {
    painter_.drawImage(squareAround(centre, side / 2),
                       art_.sprites().image(art_.sprites().idOf(name, 0, side), cellPixels_));
}

void MapPainter::label(const QString& text, QPointF at, double height, const QColor& color) {
    // Text is laid out in whole pixels, so it is drawn unscaled.
    painter_.save();
    painter_.scale(1.0 / cellPixels_, 1.0 / cellPixels_);
    QFont font = painter_.font();
    font.setPixelSize(std::max(1, qRound(height * cellPixels_)));
    font.setBold(true);
    painter_.setFont(font);
    painter_.setPen(color);
    painter_.drawText(squareAround(at * cellPixels_, cellPixels_), Qt::AlignCenter, text);
    painter_.restore();
}

void MapPainter::outlineRoom(maze::Cell cell, const QColor& color, Qt::PenStyle style) {
    painter_.setPen(QPen(color, 0.025, style));
    painter_.setBrush(withAlpha(color, 40));
    painter_.drawRoundedRect(squareAround({cell.x + 0.5, cell.y + 0.5}, roomHalf), 0.05, 0.05);
}

void MapPainter::markWall(const Room& room, Direction wall, const QColor& color, bool withPlus) {
    const QPointF port = portOf(room, wall);
    if (!withPlus) {
        painter_.setPen(QPen(withAlpha(color, 190), 0.08, Qt::SolidLine, Qt::RoundCap));
        painter_.drawLine(QLineF(port - (towards(turnedClockwise(wall)) * 0.26),
                                 port + (towards(turnedClockwise(wall)) * 0.26)));
        return;
    }
    painter_.setPen(QPen(Qt::white, 0.015));
    painter_.setBrush(color);
    painter_.drawEllipse(port, 0.075, 0.075);
    painter_.setPen(QPen(Qt::white, 0.022, Qt::SolidLine, Qt::RoundCap));
    painter_.drawLine(QLineF(port - QPointF(0.038, 0), port + QPointF(0.038, 0)));
    painter_.drawLine(QLineF(port - QPointF(0, 0.038), port + QPointF(0, 0.038)));
}

void MapPainter::rubberBand(const QRectF& rect, const QColor& color) {
    painter_.setPen(QPen(color, 0));
    painter_.setBrush(withAlpha(color, 40));
    painter_.drawRect(rect);
}

void MapPainter::rubberLine(const Room& room, Direction wall, QPointF to, const QColor& color) {
    QPainterPath path(portOf(room, wall));
    path.quadTo(portOf(room, wall) + (towards(wall) * 0.3), to);
    painter_.strokePath(path, QPen(withAlpha(color, 170), corridorWidth * 0.7, Qt::SolidLine, Qt::RoundCap));
}

} // namespace editor::challenge
