#pragma once

#include "libmaze/core/geometry.h"

#include <vector>

namespace editor {

/// Part of a board, seen again across an edge that wraps, or seen where it is.
struct BoardCopy {
    /// On the board itself.
    maze::Area cells;
    /// From there to where they are seen.
    maze::Cell shift;
};

/// The pieces of the board that show in `view`, which may reach beyond it.
std::vector<BoardCopy> copiesIn(const maze::Topology& topology, maze::Area view);

/// The board with the faded strips that show what lies across its wrapping edges.
maze::Area withWrapStrips(const maze::Topology& topology);

} // namespace editor
