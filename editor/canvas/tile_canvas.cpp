#include "editor/canvas/tile_canvas.h"

#include "editor/canvas/clipboard.h"
#include "editor/canvas/overlays.h"
#include "editor/canvas/tools/picker_tool.h"
#include "editor/canvas/wrapping.h"
#include "editor/common/words.h"
#include "editor/tools/selection_edits.h"

#include <QPainter>

namespace editor {
namespace {

constexpr QColor refusalColor(255, 80, 80);

std::vector<maze::Cell> refusedCells(const Preview& preview) {
    std::vector<maze::Cell> cells;
    std::ranges::transform(preview.refusals, std::back_inserter(cells), &maze::RefusedCell::cell);
    return cells;
}

} // namespace

TileCanvas::TileCanvas(Document& document, PaintBox& paintBox, std::shared_ptr<const TileArt> art,
                       const Preferences& preferences, std::shared_ptr<Layers> layers)
    : EditView(document, paintBox),
      layers_(layers ? std::move(layers) : std::make_shared<Layers>(std::vector<Layers::Layer>(1), 1, 0)),
      bench_{document, paintBox, *layers_, layers_->current()}, art_(std::move(art)),
      preferences_(preferences) {
    setBoardOpaque();
    setAccessibleName(tr("Level"));
    connect(&preferences, &Preferences::changed, this, &TileCanvas::reload);
    connect(layers_.get(), &Layers::changed, this, &TileCanvas::layersChanged);
    reload();
}

void TileCanvas::levelChanged() {
    marked_ = {};
    reload();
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
    refreshPreview();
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

void TileCanvas::previewChanged(const Preview& old) {
    updateCells(shown_.preview(bench_.map(), bench_.planeIndex, preview().edits));
    updateCells(maze::boundsOf(refusedCells(old)));
    updateCells(maze::boundsOf(refusedCells(preview())));
    updateCells(old.frame);
    updateCells(preview().frame);
    if (old.selection || old.drawing || preview().selection || preview().drawing) {
        update();
    }
    if (isDragging()) {
        marked_ = {};
    }
}

QString TileCanvas::describe(maze::Cell cell) const {
    return toQString(bench_.paintBox.tileSet().describe(bench_.plane().tiles[cell]).label);
}

QString TileCanvas::describePointer() const {
    QStringList parts;
    if (const auto cell = hoveredCell()) {
        parts << QStringLiteral("%1, %2").arg(cell->x).arg(cell->y) << describe(*cell);
    }
    const maze::Size framed = preview().frame.size;
    if (isDragging() && !framed.empty() && framed != maze::Size{1, 1}) {
        parts << tr("%1 × %2").arg(framed.width).arg(framed.height);
    }
    if (!preview().refusals.empty()) {
        parts << toQString(preview().refusals.front().reason);
    }
    return parts.join(QStringLiteral("   "));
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
    if (isDragging()) {
        draw(shown_.planes(), cells);
        return;
    }
    draw(bench_.map().planes(), cells);
    // Before the button is down, the level shows through what would be painted.
    const maze::Area changed = shown_.previewed().grown(1).intersected(cells);
    if (!shown_.previewed().empty() && !changed.empty()) {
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
    if (preview().drawing) {
        painter.save();
        preview().drawing(painter, exposed);
        painter.restore();
    }
    if (!toolBox().holds(ToolGroup::Selecting)) {
        overlays.mirrorAxes(plane.tiles.size(), bench_.paintBox.symmetry());
    }
    overlays.region(preview().selection.value_or(document().selection()), exposed, selectionColor);
    overlays.region(marked_, exposed, markColor);
    overlays.region(Selection(refusedCells(preview())), exposed, refusalColor);
    overlays.frame(preview().frame, isAskingForCells() ? markColor : QColor(Qt::white));
}

std::unique_ptr<Gesture> TileCanvas::rightPress(const Pointer& /*pointer*/) {
    return std::make_unique<PickGesture>(*this);
}

bool TileCanvas::nudge(maze::Direction direction, Qt::KeyboardModifiers /*modifiers*/) {
    if (document().selection().cells().empty()) {
        return false;
    }
    LiftedTiles tiles(bench_, false);
    tiles.move(offsetOf(direction));
    tiles.putDown(tr("Move Tiles"));
    return true;
}

void TileCanvas::transform(maze::Transform transform) {
    PaintBox& paintBox = bench_.paintBox;
    if (!paintBox.holds(ToolGroup::Selecting) || document().selection().cells().empty()) {
        if (paintBox.holdsStamp()) {
            paintBox.setStamp(maze::transformed(paintBox.stamp(), transform, bench_.map().tileSet()));
        }
        return;
    }
    LiftedTiles tiles(bench_, false);
    if (!tiles.transform(transform)) {
        Q_EMIT document().messagePosted(tr("The selection does not fit the level when it is turned."));
        return;
    }
    const bool flips =
        transform == maze::Transform::FlipHorizontally || transform == maze::Transform::FlipVertically;
    tiles.putDown(flips ? tr("Flip Tiles") : tr("Rotate Tiles"));
}

void TileCanvas::selectAll() {
    if (!toolBox().holds(ToolGroup::Selecting)) {
        toolBox().takeFirstOf(ToolGroup::Selecting);
    }
    document().select(Selection(bench_.plane().tiles.cells()));
}

maze::Fragment TileCanvas::pieceOn(std::span<const maze::Cell> cells) const {
    return {.game = std::string(document().level().game().id()),
            .origin = maze::boundsOf(cells).origin,
            .tiles = maze::capture(bench_.plane().tiles, cells)};
}

maze::Fragment TileCanvas::selectedPiece() const {
    return pieceOn(wholeSelection(bench_).cells());
}

std::optional<maze::Fragment> TileCanvas::pieceInHand() const {
    if (!bench_.paintBox.holdsStamp() || !toolBox().holds(ToolGroup::Painting)) {
        return std::nullopt;
    }
    return maze::Fragment{.game = std::string(document().level().game().id()),
                          .tiles = bench_.paintBox.stamp()};
}

maze::Result<void> TileCanvas::takePiece(const maze::Fragment& piece) {
    if (piece.tiles.size().empty()) {
        return maze::fail(maze::Text::tr("There is nothing in it to place."));
    }
    bench_.paintBox.setStamp(piece.tiles);
    if (!bench_.paintBox.tile()) {
        bench_.paintBox.takeFirstOf(ToolGroup::Painting);
    }
    return {};
}

QImage TileCanvas::pictureOf(const maze::Fragment& piece, QSize room) const {
    const maze::Size size = piece.tiles.size();
    if (size.empty()) {
        return {};
    }
    maze::Plane plane{maze::TileGrid(size), {size}};
    for (const maze::Cell cell : plane.tiles.cells()) {
        plane.tiles[cell] = piece.tiles[cell].value_or(bench_.paintBox.tileSet().blank());
    }
    const int pixels = std::max(1, std::min(room.width() / size.width, room.height() / size.height));
    return art_->render({&plane, 1}, plane.tiles.cells(), pixels, Quality::Sharp);
}

void TileCanvas::copy() {
    const maze::Fragment fragment = selectedPiece();
    copyToClipboard(fragment, toQString(bench_.paintBox.tileSet().toText(fragment.tiles)));
}

void TileCanvas::paste() {
    const auto fragment = fragmentOnClipboard(document().level().game());
    auto stamp = fragment ? maze::Result<maze::Stamp>(fragment->tiles)
                          : bench_.paintBox.tileSet().fromText(textOnClipboard());
    if (!stamp) {
        Q_EMIT document().messagePosted(toQString(stamp.error().cause));
        return;
    }
    const auto kinds = bench_.paintBox.tileSet().kinds();
    const auto strange = std::ranges::count_if(stamp->values(), [&](const std::optional<maze::TileId>& tile) {
        return tile && std::ranges::find(kinds, *tile, &maze::TileKind::id) == kinds.end();
    });
    selectNone();
    offerPiece(fragment.value_or(maze::Fragment{.game = {}, .tiles = std::move(*stamp)}));
    if (strange > 0) {
        Q_EMIT document().messagePosted(
            tr("Pasted characters that are not tiles: %1. Click to place them anyway, or press Esc.")
                .arg(strange));
    }
}

void TileCanvas::eraseSelection() {
    eraseSelectedTiles(bench_, tr("Delete Tiles"));
}

void TileCanvas::backOut() {
    if (hasSelection() || !marked_.empty()) {
        marked_ = {};
        selectNone();
    } else {
        bench_.paintBox.dropPattern();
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

} // namespace editor
