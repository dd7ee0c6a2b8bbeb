#include "editor/canvas/selection_edits.h"

namespace editor {
namespace {

std::vector<maze::CellEdit> erasing(const Workbench& bench, const Selection& cells) {
    return maze::patternOn(cells.cells(), maze::Stamp({1, 1}, bench.paintBox.tileSet().blank()), {}, false);
}

Selection selectionOf(std::span<const maze::CellEdit> edits) {
    std::vector<maze::Cell> cells;
    std::ranges::transform(edits, std::back_inserter(cells), &maze::CellEdit::cell);
    return Selection(std::move(cells));
}

/// The selection, and whatever else would go if it were erased.
Selection wholeSelection(const Workbench& bench) {
    const Selection& selection = bench.document.selection();
    return selection.combined(selectionOf(bench.map().plan(bench.planeIndex, erasing(bench, selection))),
                              Selection::Combine::Add);
}

} // namespace

maze::Stamp selectedTiles(const Workbench& bench) {
    return maze::capture(bench.plane().tiles, wholeSelection(bench).cells());
}

void eraseSelectedTiles(Workbench& bench, const QString& label) {
    bench.paint(label, erasing(bench, bench.document.selection()));
}

LiftedTiles::LiftedTiles(Workbench& bench, bool leaveCopy) : bench_(bench), underneath_(bench.plane().tiles) {
    const Selection lifted = wholeSelection(bench);
    stamp_ = maze::capture(underneath_, lifted.cells());
    origin_ = lifted.bounds().origin;
    if (leaveCopy) {
        return;
    }
    if (const auto& floating = bench.floating; floating &&
                                               floating->selection.isSameAs(bench.document.selection()) &&
                                               floating->result == underneath_) {
        underneath_ = floating->underneath;
        return;
    }
    for (const maze::Cell cell : lifted.cells()) {
        underneath_[cell] = bench.paintBox.tileSet().blank();
    }
}

bool LiftedTiles::transform(maze::Transform transform) {
    maze::Stamp turned = maze::transformed(stamp_, transform, bench_.paintBox.tileSet());
    if (turned.width() > underneath_.width() || turned.height() > underneath_.height()) {
        return false;
    }
    move({(stamp_.width() - turned.width()) / 2, (stamp_.height() - turned.height()) / 2});
    stamp_ = std::move(turned);
    return true;
}

Preview LiftedTiles::preview() const {
    const maze::TileGrid& tiles = bench_.plane().tiles;
    std::vector<maze::CellEdit> placed;
    maze::addStamp(placed, stamp_,
                   {std::clamp(origin_.x, 0, tiles.width() - stamp_.width()),
                    std::clamp(origin_.y, 0, tiles.height() - stamp_.height())});
    Preview preview{{}, selectionOf(placed)};
    for (const maze::Cell cell : tiles.cells()) {
        if (tiles[cell] != underneath_[cell]) {
            preview.edits.push_back({cell, underneath_[cell]});
        }
    }
    preview.edits.insert(preview.edits.end(), placed.begin(), placed.end());
    return preview;
}

void LiftedTiles::putDown(const QString& label) {
    const Preview result = preview();
    bench_.paint(label, result.edits, result.selection);
    bench_.floating = {underneath_, bench_.plane().tiles, result.selection.value_or(Selection())};
}

} // namespace editor
