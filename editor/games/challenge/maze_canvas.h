#pragma once

#include "editor/canvas/edit_view.h"
#include "editor/games/challenge/map_painter.h"
#include "libmaze/challenge/edit/brushes.h"
#include "libmaze/challenge/level.h"

namespace editor::challenge {

using maze::challenge::Brush;
using maze::challenge::Level;

/// The map of a maze, on which rooms are drawn, joined, moved and painted.
class MazeCanvas : public EditView {
    Q_OBJECT

public:
    MazeCanvas(Document& document, std::shared_ptr<MazeArt> art);

    const Level& level() const { return Level::of(document_.level()); }
    const Maze& maze() const { return level().maze(); }

    /// With neither, the pointer selects, moves and joins rooms.
    const std::optional<Brush>& brush() const { return brush_; }
    bool addsRooms() const { return addsRooms_; }
    void setTool(std::optional<Brush> brush, bool addsRooms = false);

    void duplicate();
    void rearrange();

    Document& document() const override { return document_; }
    bool isHandlingObjects() const override { return true; }
    bool hasSelection() const override { return !selected().empty(); }
    void selectAll() override;
    void selectNone() override { document_.select({}); }
    void copy() override;
    void paste() override;
    void eraseSelection() override;
    void cancel() override;
    void cancelGesture() override;
    void showPlace(const maze::Place& place) override;
    void withCell(const QString& prompt, std::function<void(maze::Cell)> use) override;
    void askCells(CellRequest request) override;
    QImage overview(int tilePixels) const override;

protected:
    void paintBoard(QPainter& painter, maze::Area exposed) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    /// What is at a point.
    struct Spot {
        maze::Cell cell;
        /// The room of that cell, even if the point is just beside it.
        const Room* room = nullptr;
        maze::Direction nearestWall = maze::Direction::Up;
        bool isInside = false;
        bool isOnHandle = false;
    };
    struct Drag {
        enum class Kind : std::uint8_t { Band, Move, Join, Paint };
        Kind kind = Kind::Band;
        QPointF from;
        Qt::KeyboardModifiers modifiers;
        bool hasMoved = false;
        /// The rooms and walls that a brush has passed over.
        std::vector<std::pair<std::size_t, maze::Direction>> painted = {};
    };

    std::span<const std::size_t> selected() const { return document_.selection().objects(); }
    Spot spotAt(QPointF point) const;
    bool edit(const QString& label, const std::function<maze::Result<void>(Maze&)>& operation,
              bool selectsAdded = false);
    void follow();
    void paintTool(MapPainter& map) const;
    void describe();

    // maze_canvas_input.cpp
    void brushOver(const Spot& spot);
    void finish(const Drag& drag, QPointF to);
    void finishSelecting(const Drag& drag, QPointF to);
    void joinUp(const Spot& from, const Spot& to);
    void addRoomAt(maze::Cell cell);
    void moveSelection(maze::Cell offset);

    Document& document_;
    std::shared_ptr<MazeArt> art_;
    std::optional<Brush> brush_;
    bool addsRooms_ = false;
    /// In cells.
    std::optional<QPointF> pointer_;
    std::optional<Drag> drag_;
    std::optional<CellRequest> request_;
};

} // namespace editor::challenge
