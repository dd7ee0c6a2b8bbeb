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
    /// A level with a single plane needs no `layers`.
    TileCanvas(Document& document, PaintBox& paintBox, std::shared_ptr<const TileArt> art,
               const Preferences& preferences, std::shared_ptr<Layers> layers = {});

    const Workbench& bench() const { return bench_; }
    const TileArt& art() const { return *art_; }

    /// Turns the selected tiles if a selecting tool is in hand, and else the stamp.
    void transform(maze::Transform transform);

    Document& document() const override { return bench_.document; }
    bool isHandlingObjects() const override { return handlesObjects(bench_.paintBox.tool()); }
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
    void askCells(CellRequest request) override;

    QImage overview(int tilePixels) const override {
        return art_->render(bench_.map().planes(), board(), tilePixels, Quality::Sharp);
    }

protected:
    /// Paints over the tiles and under the editor's own marks.
    virtual void paintOver(QPainter& /*painter*/, maze::Area /*exposed*/) {}
    /// For the status bar.
    virtual QString describe(maze::Cell cell) const;
    bool isAskingForCells() const { return request_.has_value(); }
    bool isNavigating() const { return isPanning() || isPanKeyHeld(); }
    std::optional<maze::Cell> hoveredCell() const {
        return pointer_ && boardSize().contains(pointer_->cell) ? std::optional(pointer_->cell)
                                                                : std::nullopt;
    }
    void reload();
    void setCarrier(Document::Guard carrier) { bench_.carrier = std::move(carrier); }
    void paintBoard(QPainter& painter, maze::Area exposed) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    void documentChanged(Document::Aspect aspect);
    void layersChanged();
    void answerRequest(maze::Cell cell);
    void endRequest();
    maze::Area shownArea() const;
    void paintTiles(QPainter& painter, maze::Area cells);
    void updateCells(maze::Area cells);

    std::unique_ptr<Gesture> beginGesture(Pointer pointer);
    void pointAt(std::optional<QPointF> position, Qt::KeyboardModifiers modifiers);
    void showPreview();
    void describePointer();
    void nudge(maze::Direction direction);

    std::shared_ptr<Layers> layers_;
    Workbench bench_;
    std::shared_ptr<const TileArt> art_;
    const Preferences& preferences_;
    PreviewedPlanes shown_;

    std::optional<QPointF> position_;
    std::optional<Pointer> pointer_;
    std::unique_ptr<Gesture> gesture_;
    Qt::MouseButton gestureButton_ = Qt::NoButton;
    /// Whoever is waiting for a click on a cell.
    std::optional<CellRequest> request_;

    /// What the gesture or the tool under the pointer shows besides tiles.
    std::optional<Selection> previewSelection_;
    maze::Area frame_;
    /// The place of a problem.
    Selection marked_;
};

} // namespace editor
