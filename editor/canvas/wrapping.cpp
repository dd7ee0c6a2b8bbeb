#include "editor/canvas/wrapping.h"

namespace editor {

std::vector<BoardCopy> copiesIn(const maze::Topology& topology, maze::Area view) {
    const maze::Size size = topology.size;
    std::vector<BoardCopy> copies;
    if (size.empty() || view.empty()) {
        return copies;
    }
    const auto copyAt = [&](maze::Cell cell) {
        return maze::Cell{topology.wrapX ? maze::floorDiv(cell.x, size.width) : 0,
                          topology.wrapY ? maze::floorDiv(cell.y, size.height) : 0};
    };
    for (const maze::Cell copy : maze::Area::spanning(copyAt(view.origin), copyAt(view.last()))) {
        const maze::Cell shift{copy.x * size.width, copy.y * size.height};
        if (const maze::Area cells = maze::Area{view.origin - shift, view.size}.intersected({{}, size});
            !cells.empty()) {
            copies.push_back({cells, shift});
        }
    }
    return copies;
}

maze::Area withWrapStrips(const maze::Topology& topology) {
    constexpr int depth = 2;
    const maze::Cell strip{topology.wrapX ? depth : 0, topology.wrapY ? depth : 0};
    return {maze::Cell{} - strip,
            {topology.size.width + (2 * strip.x), topology.size.height + (2 * strip.y)}};
}

} // namespace editor
