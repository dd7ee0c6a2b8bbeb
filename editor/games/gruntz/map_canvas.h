#pragma once

#include "editor/canvas/tile_canvas.h"
#include "editor/games/gruntz/map_art.h"
#include "editor/games/gruntz/object_box.h"
#include "libmaze/gruntz/edit/ranges.h"

namespace editor::gruntz {

/// The tile canvas with a map's objects and links, and the tools for those.
class MapCanvas : public TileCanvas {
    Q_OBJECT

public:
    MapCanvas(Document& document, ObjectBox& box, const std::shared_ptr<const MapArt>& art,
              const Preferences& preferences);

    const Level& level() const { return Level::of(document().level()); }
    const MapArt& mapArt() const { return *art_; }
    std::span<const std::size_t> selected() const { return document().selection().objects(); }

    /// One undo step. It is refused, with a word on why, if it would touch objects that are hidden.
    bool edit(const QString& label, const std::function<maze::Result<void>(maze::gruntz::Draft&)>& operation,
              bool selectsAdded = false);

    void duplicate();
    void centreOnTiles();
    /// For the selected objects, or else for all.
    void calcCowId();

    void selectAll() override;
    void copy() override;
    void paste() override;
    void eraseSelection() override;
    void cancel() override;
    void cancelGesture() override;
    void showPlace(const maze::Place& place) override;

protected:
    void paintOver(QPainter& painter, maze::Area exposed) override;
    QString describe(maze::Cell cell) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// A press of the left button with a tool for objects. Points are in tiles.
    struct Drag {
        enum class Kind : std::uint8_t { Band, Move, Place, Link, Handle };
        Kind kind = Kind::Band;
        QPointF from;
        QPointF to;
        Qt::KeyboardModifiers modifiers;
        std::optional<std::size_t> pressed = {};
        bool hasMoved = false;
        std::size_t handle = 0;
    };

    // map_canvas_input.cpp
    bool takesMouse() const { return isHandlingObjects() && !isAskingForCells() && !isNavigating(); }
    bool isEditable(const Figure& figure) const { return art_->layers()->isEditable(art_->layerOf(figure)); }
    /// Front first.
    std::vector<std::size_t> objectsAt(QPointF point) const;
    std::optional<std::size_t> linkSourceAt(maze::Cell cell) const;
    void beginSelecting(Drag& drag);
    void finish(const Drag& drag);
    void placeAt(maze::Cell cell);
    void linkByClick(maze::Cell from, maze::Cell to);
    void link(std::size_t source, maze::Cell cell);
    void showMenu(QPointF position);
    void move(maze::Cell pixels, const QString& mergeKey = {});
    /// How far the selection is being dragged, in the map's pixels.
    static maze::Cell distanceOf(const Drag& drag);
    maze::Cell pasteOffsetFor(maze::Cell cell) const;

    // map_canvas_ranges.cpp
    /// The one selected object, as it would be after the drag of a handle that is under way.
    std::optional<maze::gruntz::Object> rangedObject() const;
    std::optional<std::size_t> handleAt(QPointF point) const;
    void dragHandle(const Drag& drag);
    void paintRanges(QPainter& painter) const;

    // map_canvas_marks.cpp
    void paintLinks(QPainter& painter, maze::Area exposed) const;
    void paintSelection(QPainter& painter, maze::Area exposed) const;
    void paintGhost(QPainter& painter, maze::Area exposed, const maze::gruntz::Clipping& clipping,
                    maze::Cell pixels) const;

    ObjectBox& box_;
    std::shared_ptr<const MapArt> art_;
    std::optional<Drag> drag_;
    /// What is being dragged.
    maze::gruntz::Clipping carried_;
    QString mergeKey_;
};

} // namespace editor::gruntz
