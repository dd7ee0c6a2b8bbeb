#include "editor/canvas/tile_canvas.h"

#include "editor/canvas/clipboard.h"
#include "editor/canvas/overlays.h"
#include "editor/canvas/selection_edits.h"
#include "editor/canvas/wrapping.h"
#include "editor/common/words.h"

#include <QPainter>

namespace editor {

TileCanvas::TileCanvas(Document& document, PaintBox& paintBox, std::shared_ptr<const TileArt> art,
                       const Preferences& preferences, std::shared_ptr<Layers> layers)
    : layers_(layers ? std::move(layers) : std::make_shared<Layers>(std::vector<Layers::Layer>(1), 1, 0)),
      bench_{document, paintBox, *layers_, layers_->current()}, art_(std::move(art)),
      preferences_(preferences) {
    setMouseTracking(true);
    setBoardOpaque();
    setAccessibleName(tr("Level"));
    setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&document, &Document::changed, this, &TileCanvas::documentChanged);
    connect(&preferences, &Preferences::changed, this, &TileCanvas::reload);
    connect(layers_.get(), &Layers::changed, this, &TileCanvas::layersChanged);
    connect(&paintBox, &PaintBox::changed, this, [this] {
        showPreview();
        update();
        Q_EMIT toolChanged();
    });
    // The board may move under a pointer that stands still.
    connect(this, &BoardView::viewMoved, this,
            [this] { pointAt(position_, pointer_ ? pointer_->modifiers : Qt::NoModifier); });
    reload();
}

void TileCanvas::documentChanged(Document::Aspect aspect) {
    if (aspect == Document::Aspect::Level) {
        gesture_.reset();
        // It was made for the level as it was.
        endRequest();
        marked_ = {};
        reload();
    } else if (aspect == Document::Aspect::Selection) {
        gesture_.reset();
        endRequest();
        showPreview();
        update();
    }
}

void TileCanvas::layersChanged() {
    if (bench_.planeIndex != layers_->current()) {
        cancelGesture();
        // The preview's edits belong to the old plane.
        shown_.reset(bench_.map());
        bench_.planeIndex = layers_->current();
        selectNone();
    }
    reload();
    Q_EMIT toolChanged();
}

void TileCanvas::reload() {
    Q_EMIT looksChanged();
    shown_.reset(bench_.map());
    const maze::Cell strips = shownArea().origin;
    setBoard(bench_.plane().tiles.cells(), QSizeF(-strips.x, -strips.y) / 2);
    showPreview();
    update();
}

maze::Area TileCanvas::shownArea() const {
    return preferences_.showsWrapping() && bench_.planeIndex == bench_.map().mainPlane()
               ? withWrapStrips(bench_.plane().topology)
               : bench_.plane().tiles.cells();
}

void TileCanvas::updateCells(maze::Area cells) {
    if (cells.empty()) {
        return;
    }
    const maze::Topology& topology = bench_.plane().topology;
    if (topology.wrapX || topology.wrapY) {
        update();
    } else {
        // Neighbours change their looks too, and outlines are a few pixels wide.
        update(rectOf(cells.grown(1)).toAlignedRect().adjusted(-4, -4, 4, 4));
    }
}

void TileCanvas::paintTiles(QPainter& painter, maze::Area cells) {
    const auto draw = [&](std::span<const maze::Plane> planes, maze::Area part) {
        for (const maze::Area band : bandsOf(part)) {
            QImage image = art_->render(planes, band, tilePixels(), quality());
            if (preferences_.showsGrid()) {
                drawGrid(image, tilePixels(), devicePixelRatioF());
            }
            painter.drawImage(pixelsOf(band).topLeft(), image);
        }
    };
    if (gesture_) {
        draw(shown_.planes(), cells);
        return;
    }
    draw(bench_.map().planes(), cells);
    // Before the button is down, the level shows through what would be painted.
    if (const maze::Area changed = shown_.previewed().grown(1).intersected(cells);
        !shown_.previewed().empty() && !changed.empty()) {
        painter.setOpacity(painter.opacity() * 0.7);
        draw(shown_.planes(), changed);
    }
}

void TileCanvas::paintBoard(QPainter& painter, maze::Area exposed) {
    const maze::Plane& plane = bench_.plane();
    for (const BoardCopy& copy : copiesIn(plane.topology, exposed.intersected(shownArea()))) {
        painter.save();
        painter.translate(pixelsOf({copy.shift, {}}).topLeft());
        painter.setOpacity(copy.shift == maze::Cell{} ? 1 : 0.3);
        paintTiles(painter, copy.cells);
        painter.restore();
    }
    const Overlays overlays{painter, tilePixels(), devicePixelRatioF()};

    paintOver(painter, exposed);
    if (!selects(bench_.paintBox.tool()) && !isHandlingObjects()) {
        overlays.mirrorAxes(plane.tiles.size(), bench_.paintBox.symmetry());
    }
    overlays.region(previewSelection_.value_or(bench_.document.selection()), exposed, selectionColor);
    overlays.region(marked_, exposed, markColor);
    overlays.frame(frame_, request_ ? markColor : QColor(Qt::white));
}

void TileCanvas::transform(maze::Transform transform) {
    PaintBox& paintBox = bench_.paintBox;
    if (!selects(paintBox.tool()) || bench_.document.selection().cells().empty()) {
        paintBox.setStamp(maze::transformed(paintBox.stamp(), transform, paintBox.tileSet()));
    } else if (LiftedTiles tiles(bench_, false); tiles.transform(transform)) {
        const bool flips =
            transform == maze::Transform::FlipHorizontally || transform == maze::Transform::FlipVertically;
        tiles.putDown(flips ? tr("Flip Tiles") : tr("Rotate Tiles"));
    } else {
        Q_EMIT bench_.document.messagePosted(tr("The selection does not fit the level when it is turned."));
    }
}

void TileCanvas::selectAll() {
    bench_.paintBox.setTool(selects(bench_.paintBox.tool()) ? bench_.paintBox.tool() : Tool::Select);
    bench_.document.select(Selection(bench_.plane().tiles.cells()));
}

void TileCanvas::selectNone() {
    bench_.document.select({});
}

void TileCanvas::copy() {
    copyStamp(selectedTiles(bench_), bench_.document.level().game(), bench_.paintBox.tileSet());
}

void TileCanvas::paste() {
    auto stamp = stampFromClipboard(bench_.document.level().game(), bench_.paintBox.tileSet());
    if (!stamp) {
        Q_EMIT bench_.document.messagePosted(toQString(stamp.error().cause));
        return;
    }
    const auto kinds = bench_.paintBox.tileSet().kinds();
    const auto strange = std::ranges::count_if(stamp->values(), [&](const std::optional<maze::TileId>& tile) {
        return tile && std::ranges::find(kinds, *tile, &maze::TileKind::id) == kinds.end();
    });
    selectNone();
    bench_.paintBox.setStamp(std::move(*stamp));
    bench_.paintBox.setTool(Tool::Brush);
    Q_EMIT bench_.document.messagePosted(
        strange > 0
            ? tr("Pasted characters that are not tiles: %1. Click to place them anyway, or press Esc.")
                  .arg(strange)
            : tr("Click to place the pasted tiles. X and Y flip them, Z turns them, Esc drops them."));
}

void TileCanvas::eraseSelection() {
    eraseSelectedTiles(bench_, tr("Delete Tiles"));
}

void TileCanvas::cancel() {
    if (gesture_ || request_) {
        cancelGesture();
    } else if (hasSelection() || !marked_.empty()) {
        marked_ = {};
        selectNone();
    } else {
        bench_.paintBox.dropPattern();
    }
}

void TileCanvas::cancelGesture() {
    if (gesture_ || request_) {
        gesture_.reset();
        endRequest();
        showPreview();
        update();
    }
}

void TileCanvas::showPlace(const maze::Place& place) {
    marked_ = Selection(place.cells).within(boardSize());
    if (!marked_.empty()) {
        const maze::Cell first = marked_.cells().front();
        if (!visibleBoard().contains(QRectF(first.x, first.y, 1, 1))) {
            centreOn({first.x + 0.5, first.y + 0.5});
        }
    }
    update();
}

void TileCanvas::withCell(const QString& prompt, std::function<void(maze::Cell)> use) {
    if (pointer_ && boardSize().contains(pointer_->cell)) {
        use(pointer_->cell);
    } else {
        askCells({prompt, [use = std::move(use)](maze::Cell cell) {
                      use(cell);
                      return false;
                  }});
    }
}

void TileCanvas::askCells(CellRequest request) {
    cancelGesture();
    request_ = std::move(request);
    window()->activateWindow();
    setFocus();
    Q_EMIT bench_.document.messagePosted(request_->prompt);
    showPreview();
}

void TileCanvas::answerRequest(maze::Cell cell) {
    // It is out of the way meanwhile, since using the cell may well start something else.
    const CellRequest request = *std::exchange(request_, std::nullopt);
    const std::uint64_t revision = bench_.document.revision();
    if (request.use(cell)) {
        request_ = request;
        if (revision != bench_.document.revision()) {
            Q_EMIT bench_.document.messagePosted(request.prompt);
        }
    } else if (request.done) {
        request.done();
    }
}

void TileCanvas::endRequest() {
    if (const auto request = std::exchange(request_, std::nullopt)) {
        Q_EMIT bench_.document.messagePosted({});
        if (request->done) {
            request->done();
        }
    }
}

} // namespace editor
