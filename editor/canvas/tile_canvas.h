#pragma once

#include "editor/art/tile_art.h"
#include "editor/canvas/edit_view.h"
#include "editor/canvas/previewed_planes.h"
#include "editor/common/preferences.h"
#include "editor/tools/workbench.h"

namespace editor {

/// Shows a level that is a grid of tiles.
class TileCanvas : public EditView {
    Q_OBJECT

public:
    /// A level with a single plane needs no `layers`.
    TileCanvas(Document& document, PaintBox& paintBox, std::shared_ptr<const TileArt> art,
               const Preferences& preferences, std::shared_ptr<Layers> layers = {});

    Workbench& bench() { return bench_; }
    const Workbench& bench() const { return bench_; }
    const TileArt& art() const { return *art_; }

    /// With all that stands on them.
    virtual maze::Fragment pieceOn(std::span<const maze::Cell> cells) const;
    maze::Fragment selectedPiece() const override;
    std::optional<maze::Fragment> pieceInHand() const override;
    maze::Result<void> takePiece(const maze::Fragment& piece) override;
    QImage pictureOf(const maze::Fragment& piece, QSize room) const override;
    /// Turns the selected tiles if a selecting tool is in hand, and else the stamp.
    void transform(maze::Transform transform) override;

    void selectAll() override;
    void copy() override;
    void paste() override;
    void eraseSelection() override;
    void showPlace(const maze::Place& place) override;

    QImage overview(int tilePixels) const override {
        return art_->render(bench_.map().planes(), board(), tilePixels, Quality::Sharp);
    }

protected:
    /// Paints over the tiles and under the editor's own marks.
    virtual void paintOver(QPainter& /*painter*/, maze::Area /*exposed*/) {}
    /// For the status bar.
    virtual QString describe(maze::Cell cell) const;
    void reload();

    void paintBoard(QPainter& painter, maze::Area exposed) override;
    void levelChanged() override;
    void previewChanged(const Preview& old) override;
    QString describePointer() const override;
    std::unique_ptr<Gesture> rightPress(const Pointer& pointer) override;
    bool nudge(maze::Direction direction, Qt::KeyboardModifiers modifiers) override;
    void backOut() override;

private:
    void layersChanged();
    maze::Area shownArea() const;
    void paintTiles(QPainter& painter, maze::Area cells);
    void updateCells(maze::Area cells);

    std::shared_ptr<Layers> layers_;
    Workbench bench_;
    std::shared_ptr<const TileArt> art_;
    const Preferences& preferences_;
    PreviewedPlanes shown_;
    /// The place of a problem.
    Selection marked_;
};

} // namespace editor
