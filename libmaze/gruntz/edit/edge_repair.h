#pragma once

#include "libmaze/gruntz/objects/survey.h"

namespace maze::gruntz {

/// What Mend Edges would do.
struct EdgeRepair {
    std::vector<CellEdit> edits;
    /// The cells among them that a grunt can walk on now, and could not afterwards.
    std::vector<Cell> closed;
    /// Within the part that is mended.
    std::size_t seamsBefore = 0;
    std::size_t seamsAfter = 0;
};

/// For the cells of `part`, or the whole map if that is empty. It never touches a tile that is wired or has
/// something on it.
EdgeRepair planEdgeRepair(const Survey& survey, std::span<const Cell> part = {});

} // namespace maze::gruntz
