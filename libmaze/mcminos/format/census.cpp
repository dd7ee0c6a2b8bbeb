#include "libmaze/mcminos/format/census.h"

namespace maze::mcminos {

Census::Census(const Source& source) : ghosts_(source.settings().ghosts) {
    for (const TileId id : source.plane().tiles.values()) {
        ++counts_[tileOf(id)];
    }
}

int Census::operator()(Tile tile) const {
    const auto found = counts_.find(tile);
    return found == counts_.end() ? 0 : found->second;
}

bool Census::isPresent(GhostKind kind) const {
    const GhostSettings& ghost = ghosts_[kind];
    return counts_.contains(ghostTiles[kind]) ||
           (ghost.most > 0 && ghost.releaseDelay.value_or(0) > 0 && counts_.contains(Tile::Castle));
}

} // namespace maze::mcminos
