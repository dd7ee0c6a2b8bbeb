#include "libmaze/gruntz/terrain/seams.h"

namespace maze::gruntz {

std::vector<Seam> findSeams(const TileGrid& tiles, const EdgeTable& table) {
    std::vector<Seam> seams;
    for (const Cell cell : tiles.cells()) {
        for (const Direction side : {Direction::Right, Direction::Down}) {
            if (hasSeam(tiles, table, cell, side)) {
                seams.push_back({cell, cell + offsetOf(side)});
            }
        }
    }
    return seams;
}

bool hasSeam(const TileGrid& tiles, const EdgeTable& table, Cell cell, Direction side) {
    const Cell neighbour = cell + offsetOf(side);
    return tiles.contains(neighbour) && !table.fits(tiles[cell], side, tiles[neighbour]);
}

} // namespace maze::gruntz
