#include "editor/games/gruntz/terrain_ink.h"

#include "editor/tools/workbench.h"
#include "libmaze/gruntz/level.h"

namespace editor::gruntz {

Preview TerrainInk::apply(const Stroke& stroke, const Selection& mask, const Workbench& bench) const {
    const auto& map = maze::gruntz::Level::of(bench.document.level());
    const maze::Area tip{stroke.end, {1, 1}};
    if (bench.planeIndex != map.mainPlane() || !map.isGruntz()) {
        return {
            .frame = tip,
            .refusals = {{stroke.end, maze::Text::tr("Terrain goes on the main plane of a Gruntz map.")}}};
    }
    std::vector<maze::Cell> cells = stroke.cells;
    std::erase_if(cells, [&](maze::Cell cell) { return !mask.empty() && !mask.contains(cell); });
    // Raising and lowering go by the first cell, and a rectangle may have been dragged from any corner.
    if (const auto start = std::ranges::find(cells, stroke.start);
        start != cells.end() && start != cells.begin()) {
        cells.insert(cells.begin(), stroke.start);
    }
    auto planned = planStroke(bench.plane().tiles, map.area(), brush_, cells, bench.paintBox.symmetry());
    return {.edits = std::move(planned.edits), .frame = tip, .refusals = std::move(planned.refusals)};
}

} // namespace editor::gruntz
