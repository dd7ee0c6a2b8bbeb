#pragma once

#include "editor/art/tile_art.h"
#include "editor/canvas/edit_view.h"
#include "editor/canvas/gesture.h"
#include "editor/canvas/previewed_planes.h"
#include "editor/common/preferences.h"

namespace editor {

/// Shows a level that is a grid of tiles, and turns the mouse into gestures.
class TileCanvas : public EditView {
    Q_OBJECT

public:
    TileCanvas(Document& document, PaintBox& paintBox, std::shared_ptr<const TileArt> art,
               const Preferences& preferences);

    const Workbench& bench() const { return bench_; }
    const TileArt& art() const { return *art_; }

    /// Turns the selected tiles if a selecting tool is in hand, and else the stamp.
    void transform(maze::Transform transform);

    bool hasSelection() const override { return !bench_.document.selection().empty(); }
    void selectAll() override;
    void selectNone() override;
    void copy() override;
    void paste() override;
    void eraseSelection() override;
    void cancel() override;
    void cancelGesture() override;
    void showPlace(const maze::Place& place) override;
    void withCell(const QString& prompt, std::function<void(maze::Cell)> use) override;

protected:
    void paintBoard(QPainter& painter, maze::Area exposed) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void documentChanged(Document::Aspect aspect);
    void reload();
    maze::Area shownArea() const;
    void paintTiles(QPainter& painter, maze::Area cells);
    void updateCells(maze::Area cells);

    std::unique_ptr<Gesture> beginGesture(Pointer pointer);
    void pointAt(std::optional<QPointF> position, Qt::KeyboardModifiers modifiers);
    void showPreview();
    void describePointer();
    void nudge(maze::Direction direction);

    Workbench bench_;
    std::shared_ptr<const TileArt> art_;
    const Preferences& preferences_;
    PreviewedPlanes shown_;

    std::optional<QPointF> position_;
    std::optional<Pointer> pointer_;
    std::unique_ptr<Gesture> gesture_;
    Qt::MouseButton gestureButton_ = Qt::NoButton;
    /// Whoever is waiting for a click on a cell.
    std::function<void(maze::Cell)> cellWanted_;

    /// What the gesture or the tool under the pointer shows besides tiles.
    std::optional<Selection> previewSelection_;
    maze::Area frame_;
    /// The place of a problem.
    Selection marked_;
};

} // namespace editor
