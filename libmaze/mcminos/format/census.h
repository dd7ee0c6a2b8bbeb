#pragma once

#include "libmaze/mcminos/format/source.h"

namespace maze::mcminos {

/// How often each tile occurs in a level.
class Census {
public:
    explicit Census(const Source& source);

    int operator()(Tile tile) const;
    /// Only the tiles that occur.
    const std::map<Tile, int>& counts() const { return counts_; }
    /// Whether the kind is in the grid or can come out of a castle.
    bool isPresent(GhostKind kind) const;

private:
    std::map<Tile, int> counts_;
    PerGhost<GhostSettings> ghosts_;
};

} // namespace maze::mcminos
