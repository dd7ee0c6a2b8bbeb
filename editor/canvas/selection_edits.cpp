#include "editor/canvas/selection_edits.h"

namespace editor {
namespace {

/// Lifts the selected tiles unless `keepOriginal`, and puts `stamp` down as near to `origin` as it fits.
Preview replaced(const Workbench& bench, const maze::Stamp& stamp, maze::Cell origin, bool keepOriginal) {
    const maze::Size board = bench.plane().tiles.size();
    origin = {std::clamp(origin.x, 0, board.width - stamp.width()),
              std::clamp(origin.y, 0, board.height - stamp.height())};
    std::vector<maze::CellEdit> placed;
    maze::addStamp(placed, stamp, origin);
    std::vector<maze::Cell> cells;
    std::ranges::transform(placed, std::back_inserter(cells), &maze::CellEdit::cell);

    Preview preview{keepOriginal ? std::vector<maze::CellEdit>() : erasedSelection(bench),
                    Selection(std::move(cells))};
    preview.edits.insert(preview.edits.end(), placed.begin(), placed.end());
    return preview;
}

} // namespace

std::vector<maze::CellEdit> erasedSelection(const Workbench& bench) {
    return maze::patternOn(bench.document.selection().cells(),
                           maze::Stamp({1, 1}, bench.paintBox.tileSet().blank()), {}, false);
}

Preview movedSelection(const Workbench& bench, maze::Cell offset, bool keepOriginal) {
    const Selection& selection = bench.document.selection();
    return replaced(bench, maze::capture(bench.plane().tiles, selection.cells()),
                    selection.bounds().origin + offset, keepOriginal);
}

std::optional<Preview> transformedSelection(const Workbench& bench, maze::Transform transform) {
    const Selection& selection = bench.document.selection();
    const maze::TileGrid& tiles = bench.plane().tiles;
    const maze::Stamp stamp =
        maze::transformed(maze::capture(tiles, selection.cells()), transform, bench.paintBox.tileSet());
    if (stamp.width() > tiles.width() || stamp.height() > tiles.height()) {
        return std::nullopt;
    }
    const maze::Area old = selection.bounds();
    const maze::Cell recentred{(old.size.width - stamp.width()) / 2, (old.size.height - stamp.height()) / 2};
    return replaced(bench, stamp, old.origin + recentred, false);
}

} // namespace editor
