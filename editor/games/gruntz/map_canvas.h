#pragma once

#include "editor/canvas/tile_canvas.h"
#include "editor/games/gruntz/map_art.h"
#include "editor/games/gruntz/object_box.h"

namespace editor::gruntz {

/// The tile canvas with a map's objects and links.
class MapCanvas : public TileCanvas {
    Q_OBJECT

public:
    MapCanvas(Document& document, ObjectBox& box, const std::shared_ptr<const MapArt>& art,
              const Preferences& preferences);

    const Level& level() const { return Level::of(document().level()); }
    const MapArt& mapArt() const { return *art_; }
    ObjectBox& box() const { return box_; }

    bool isEditable(Overlay overlay) const { return art_->layers()->isEditable(art_->layerOf(overlay)); }
    // These two measure in tiles, and leave out what is hidden or locked.
    /// Front first.
    std::vector<std::size_t> objectsAt(QPointF point) const;
    std::vector<std::size_t> objectsCentredIn(const QRectF& rect) const;

    /// Whether it is under the pointer, or among a few that are selected. Its links are then shown in full.
    bool isInFocus(std::size_t object) const;
    /// The selected objects, or those on the selected tiles. Sorted.
    std::vector<std::size_t> objectsInSelection() const;
    /// Shows these tiles in the place of the map's own, until the next call.
    void showMoment(std::vector<maze::CellEdit> tiles);
    const std::vector<maze::CellEdit>& moment() const { return moment_; }

    /// Opens the dialog of the object that is double-clicked. False if there is none.
    bool openObjectAt(const Pointer& pointer);

    /// One undo step. It is refused, with a word on why, if it would touch objects that are hidden.
    bool edit(const QString& label, const std::function<maze::Result<void>(maze::gruntz::Draft&)>& operation,
              bool selectsAdded = false, const QString& mergeKey = {});

    void selectAll() override;
    void copy() override;
    void eraseSelection() override;
    void showPlace(const maze::Place& place) override;

    // These are in map_pieces.cpp.
    maze::Fragment pieceOn(std::span<const maze::Cell> cells) const override;
    maze::Fragment selectedPiece() const override;
    std::optional<maze::Fragment> pieceInHand() const override;
    maze::Result<void> takePiece(const maze::Fragment& piece) override;
    QImage pictureOf(const maze::Fragment& piece, QSize room) const override;
    void transform(maze::Transform transform) override;

Q_SIGNALS:
    /// The designer has turned to the links of what is selected.
    void wiringWanted();

protected:
    bool event(QEvent* event) override;
    void previewChanged(const Preview& old) override;
    void paintOver(QPainter& painter, maze::Area exposed) override;
    QString describe(maze::Cell cell) const override;
    std::unique_ptr<Gesture> rightPress(const Pointer& pointer) override;
    bool nudge(maze::Direction direction, Qt::KeyboardModifiers modifiers) override;
    void backOut() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool isEditable(const Figure& figure) const { return art_->layers()->isEditable(art_->layerOf(figure)); }
    /// Selects the first, unless one of them is selected.
    void selectOneOf(std::span<const std::size_t> objects);
    void showMenuFor(std::span<const std::size_t> objects, QPointF point);
    maze::Result<void> refuseIfHidden(const maze::gruntz::Draft& edited) const;

    ObjectBox& box_;
    std::shared_ptr<const MapArt> art_;
    std::vector<std::size_t> inFocus_;
    std::vector<maze::CellEdit> moment_;
};

} // namespace editor::gruntz
