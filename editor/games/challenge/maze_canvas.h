#pragma once

#include "editor/canvas/edit_view.h"
#include "editor/games/challenge/brush_box.h"
#include "editor/games/challenge/map_painter.h"
#include "libmaze/challenge/level.h"

namespace editor::challenge {

using maze::challenge::Level;

/// What is at a point of the map.
struct Spot {
    maze::Cell cell;
    /// The room of that cell, even if the point is just beside it.
    std::optional<std::size_t> room = {};
    maze::Direction nearestWall = maze::Direction::Up;
    bool isInside = false;
    /// Whether it is on the middle of that wall, out of which a passage can be dragged.
    bool isOnHandle = false;
};

/// Shows a maze as a map of its rooms.
class MazeCanvas : public EditView {
    Q_OBJECT

public:
    MazeCanvas(Document& document, std::unique_ptr<BrushBox> box, std::shared_ptr<MazeArt> art);

    const Level& level() const { return Level::of(document().level()); }
    const Maze& maze() const { return level().maze(); }
    BrushBox& box() const { return *box_; }
    MazeArt& art() const { return *art_; }

    /// `point` is in cells.
    Spot spotAt(QPointF point) const;
    /// The colour of what tools draw.
    QColor accent() const { return palette().highlight().color(); }
    /// A preview that draws over the map.
    Preview previewOf(std::function<void(MapPainter& map)> draw) const;

    // Each of these is one undo step.
    bool edit(const QString& label, const std::function<maze::Result<void>(Maze&)>& operation,
              bool selectsAdded = false);
    void addRoomAt(maze::Cell cell);
    void moveSelection(maze::Cell offset);
    void duplicate();
    void rearrange();

    void selectAll() override;
    void copy() override;
    void paste() override;
    void eraseSelection() override;
    maze::Fragment selectedPiece() const override;
    std::optional<maze::Fragment> pieceInHand() const override;
    maze::Result<void> takePiece(const maze::Fragment& piece) override;
    QImage pictureOf(const maze::Fragment& piece, QSize room) const override;
    void transform(maze::Transform transform) override;
    bool canTransform() const override { return box_->holds(placeRoomsToolId); }
    void showPlace(const maze::Place& place) override;
    void withCell(const QString& prompt, std::function<void(maze::Cell)> use) override;
    QImage overview(int tilePixels) const override;

protected:
    void paintBoard(QPainter& painter, maze::Area exposed) override;
    bool reaches(maze::Cell /*cell*/) const override { return true; }
    void levelChanged() override { fitBoardToMaze(); }
    void previewChanged(const Preview& /*old*/) override { update(); }
    QString describePointer() const override;
    std::unique_ptr<Gesture> rightPress(const Pointer& pointer) override;
    bool nudge(maze::Direction direction, Qt::KeyboardModifiers modifiers) override;
    void backOut() override;

private:
    void fitBoardToMaze();
    void paintRooms(QPainter& painter, maze::Area exposed) const;

    std::unique_ptr<BrushBox> box_;
    std::shared_ptr<MazeArt> art_;
};

} // namespace editor::challenge
