#pragma once

#include "editor/games/challenge/maze_art.h"
#include "libmaze/challenge/play/walk.h"

#include <QPainterPath>

namespace editor::challenge {

using maze::challenge::Maze;
using maze::challenge::Room;

/// Half the side of a room, in cells.
inline constexpr double roomHalf = 0.32;

/// Draws a maze from above.
class MapPainter {
public:
    /// A pupil sees no secret and no hidden passage, and during play only the rooms that he has been in.
    enum class Reader : std::uint8_t { Designer, Pupil };

    /// `painter` works in device pixels, with the corner of cell 0, 0 at its origin.
    MapPainter(QPainter& painter, MazeArt& art, const Maze& maze, int cellPixels);
    ~MapPainter();

    /// During play: doors as they are now, and rooms not yet found faded.
    const maze::challenge::Walk* walk = nullptr;
    Reader reader = Reader::Designer;
    /// Sorted.
    std::span<const std::size_t> selected;
    /// How far the selected rooms are being dragged.
    QPointF dragged;

    void paint(maze::Area exposed);

    // These are for what a tool draws on top, and measure in cells.
    void outlineRoom(maze::Cell cell, const QColor& color, Qt::PenStyle style);
    void markWall(const Room& room, maze::Direction wall, const QColor& color, bool withPlus);
    void rubberLine(const Room& room, maze::Direction wall, QPointF to, const QColor& color);
    void rubberBand(const QRectF& rect, const QColor& color);
    void icon(const std::string& name, QPointF centre, double side);

    /// The whole map with nothing around it but half a corridor.
    static QImage render(MazeArt& art, const Maze& maze, maze::Area cells, int cellPixels,
                         const QColor& background, Reader reader = Reader::Designer);

private:
    using Passage = maze::challenge::Passage;

    bool isSelected(const Room& room) const {
        return std::ranges::binary_search(selected, maze_.indexOf(room));
    }
    bool isKnown(const Room& room) const {
        return reader == Reader::Designer || walk == nullptr || walk->wasVisited(room);
    }
    QPointF centreOf(const Room& room) const;
    QPointF portOf(const Room& room, maze::Direction wall) const;
    Passage passageOf(const Room& room, maze::Direction wall) const;
    QPainterPath route(const Room& from, maze::Direction wall, const Room& to, maze::Direction back) const;

    /// The wall of `to` by which the corridor from `from` arrives, if it has a passage back.
    std::optional<maze::Direction> wallBack(const Room& from, maze::Direction wall, const Room& to) const;
    void paintCorridors(const Room& room, bool outline);
    void paintRoom(const Room& room);
    void paintMarks(const Room& room);
    void paintDoor(const Room& room, maze::Direction wall);
    void paintKeyName(const Room& room, maze::Direction wall);
    void paintWallThings(const Room& room, maze::Direction wall);
    void paintSecretLinks();
    void paintPlayer();
    void arrowhead(QPointF tip, QPointF way, const QColor& color, double size);
    void label(const QString& text, QPointF at, double height, const QColor& color);

    QPainter& painter_;
    MazeArt& art_;
    const Maze& maze_;
    int cellPixels_;
    QRectF view_;
};

} // namespace editor::challenge
