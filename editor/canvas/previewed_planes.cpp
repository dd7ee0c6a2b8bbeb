#include "editor/canvas/previewed_planes.h"

namespace editor {

void PreviewedPlanes::reset(const maze::TileMap& map) {
    planes_.assign(map.planes().begin(), map.planes().end());
    edits_.clear();
    previewed_ = {};
}

maze::Area PreviewedPlanes::preview(const maze::TileMap& map, std::size_t plane,
                                    std::span<const maze::CellEdit> edits) {
    const auto key = [](maze::CellEdit edit) { return std::pair(edit.cell, edit.tile); };
    std::vector<maze::CellEdit> planned =
        edits.empty() ? std::vector<maze::CellEdit>() : map.plan(plane, edits);
    std::ranges::sort(planned, {}, key);
    std::vector<maze::CellEdit> differing;
    std::ranges::set_symmetric_difference(edits_, planned, std::back_inserter(differing), {}, key, key);

    maze::TileGrid& tiles = planes_[plane].tiles;
    maze::Area touched;
    for (const maze::CellEdit& edit : differing) {
        tiles[edit.cell] = map.planes()[plane].tiles[edit.cell];
        touched = touched.including(edit.cell);
    }
    previewed_ = {};
    for (const maze::CellEdit& edit : planned) {
        tiles[edit.cell] = edit.tile;
        previewed_ = previewed_.including(edit.cell);
    }
    edits_ = std::move(planned);
    return touched;
}

} // namespace editor
