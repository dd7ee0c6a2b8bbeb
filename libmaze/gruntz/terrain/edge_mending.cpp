#include "libmaze/gruntz/terrain/edge_mending.h"

#include "libmaze/gruntz/terrain/landscape.h"
#include "libmaze/gruntz/terrain/seams.h"

#include <set>

namespace maze::gruntz {
namespace {

Grid<bool> cellsOnSeams(const TileGrid& tiles, const EdgeTable& table) {
    Grid<bool> marked(tiles.size());
    for (const Seam& seam : findSeams(tiles, table)) {
        marked[seam.first] = true;
        marked[seam.second] = true;
    }
    return marked;
}

/// Works out the landscape that the designer meant. A cell on a seam is a suspect: it is believed as to what
/// it is (wall, water, death area or floor), but not as to its shape.
class Mender {
public:
    Mender(const TileGrid& tiles, const EdgeTable& table, Grid<bool> locked)
        : tiles_(tiles), table_(table), isLocked_(std::move(locked)), isSuspect_(cellsOnSeams(tiles, table)),
          landscape_(readLandscape(tiles, table, {}, isSuspect_)), isRaised_(landscape_.levels.size()) {
        for (const Cell cell : tiles.cells()) {
            if (!table.edgeOf(tiles[cell]) || stairsOf(tiles[cell])) {
                isLocked_[cell] = true;
            }
            if (isSuspect_[cell]) {
                suspects_.push_back(cell);
                for (const Corner corner : allCorners) {
                    corners_.insert(cell + offsetOf(corner));
                }
            }
        }
    }

    TileGrid mendedTiles() {
        for (const Cell corner : corners_) {
            landscape_.materials[corner] = materialFor(corner);
        }
        raiseThickWalls();
        for (const Cell cell : suspects_) {
            widenIfThin(cell);
        }
        fillSaddles();
        TileGrid mended = tiles_;
        for (const Cell corner : corners_) {
            for (const Cell cell : landscape_.cellsAround(corner)) {
                mended[cell] = tileFor(cell);
            }
        }
        return mended;
    }

private:
    /// None for plain ground, and for what is no terrain.
    std::optional<Family> familyAt(Cell cell) const {
        const Edge edge = table_.edgeOf(tiles_[cell]).value_or(plainGround);
        return edge == plainGround ? std::nullopt : std::optional(edge.family);
    }

    bool isAllRound(Cell corner, Family family) const {
        for (const Cell cell : landscape_.cellsAround(corner)) {
            // Switches and the like suit either floor.
            const bool suits = family == Family::SecondGround && !table_.edgeOf(tiles_[cell]);
            if (familyAt(cell) != family && !suits) {
                return false;
            }
        }
        return true;
    }

    Material materialFor(Cell corner) const {
        MaterialVote ofLocked;
        MaterialVote ofSoundEdges;
        for (const Cell cell : landscape_.cellsAround(corner)) {
            const Shape shape = table_.edgeOf(tiles_[cell]).value_or(plainGround).shape;
            const bool isEdge = !shape.isEmpty() && !shape.isFull();
            if (isLocked_[cell]) {
                ofLocked.add(table_, tiles_[cell], cornerOf(cell, corner));
            } else if (isEdge && !isSuspect_[cell]) {
                ofSoundEdges.add(table_, tiles_[cell], cornerOf(cell, corner));
            }
        }
        for (const MaterialVote& vote : {ofLocked, ofSoundEdges}) {
            if (const auto material = vote.winner()) {
                return *material;
            }
        }
        for (const Family family : {Family::Water, Family::Death, Family::SecondGround}) {
            if (isAllRound(corner, family)) {
                return materialOf(family);
            }
        }
        return Material::Ground;
    }

    /// Whether a corner can be made an inside one of this family without spoiling a cell round it.
    bool canTake(Cell corner, Family family) const {
        if (isRaised_[corner] || landscape_.materials[corner] != Material::Ground) {
            return false;
        }
        for (const Cell cell : landscape_.cellsAround(corner)) {
            const bool isBare = landscape_.shapeOf(cell, Material::Ground).isFull();
            const int lowest = landscape_.lowestLevel(cell);
            const unsigned suitable = landscape_.shapeOf(cell, Material::Ground).bits() |
                                      landscape_.shapeOf(cell, materialOf(family)).bits();
            const bool hasRoom = family == Family::Cliff
                                     ? isBare && landscape_.levels[corner] == lowest
                                     : Shape(suitable).isFull() && landscape_.highestLevel(cell) == lowest;
            if (isLocked_[cell] || !hasRoom) {
                return false;
            }
        }
        return true;
    }

    void take(Cell corner, Family family) {
        corners_.insert(corner);
        if (family == Family::Cliff) {
            ++landscape_.levels[corner];
            isRaised_[corner] = true;
        } else {
            landscape_.materials[corner] = materialOf(family);
        }
    }

    void raiseThickWalls() {
        // All are found first, since raising one changes the cells round the next.
        std::vector<Cell> inner;
        for (const Cell corner : corners_) {
            bool isAmidFlatSuspects = true;
            for (const Cell cell : landscape_.cellsAround(corner)) {
                isAmidFlatSuspects =
                    isAmidFlatSuspects && isSuspect_[cell] && landscape_.edgeAt(cell) == plainGround;
            }
            if (isAmidFlatSuspects && isAllRound(corner, Family::Cliff) && canTake(corner, Family::Cliff)) {
                inner.push_back(corner);
            }
        }
        for (const Cell corner : inner) {
            take(corner, Family::Cliff);
        }
    }

    /// Whether nothing is left of what the cell was.
    bool hasVanished(Cell cell) const {
        const auto isRaised = [&](Corner corner) { return isRaised_[cell + offsetOf(corner)]; };
        return landscape_.edgeAt(cell) == plainGround && std::ranges::none_of(allCorners, isRaised);
    }

    /// How many cells of open ground taking a corner would cost.
    int costOf(Cell corner) const {
        int cost = 0;
        for (const Cell cell : landscape_.cellsAround(corner)) {
            cost += !familyAt(cell) && hasVanished(cell) ? 1 : 0;
        }
        return cost;
    }

    /// Takes the cheapest of a cell's corners that can be taken. False if there is none.
    bool takeCheapestCorner(Cell cell, Family family) {
        std::optional<Cell> best;
        for (const Corner each : allCorners) {
            const Cell corner = cell + offsetOf(each);
            if (canTake(corner, family) && (!best || costOf(corner) <= costOf(*best))) {
                best = corner;
            }
        }
        if (best) {
            take(*best, family);
        }
        return best.has_value();
    }

    void widenIfThin(Cell cell) {
        const auto family = familyAt(cell);
        if (!family || !hasVanished(cell) || takeCheapestCorner(cell, *family)) {
            return;
        }
        // A seam is better than a gap in a wall or a moat.
        if (family != Family::SecondGround) {
            isLocked_[cell] = true;
        }
    }

    std::optional<Family> saddleAt(Cell cell) const {
        for (const Family family : {Family::SecondGround, Family::Water, Family::Death}) {
            if (landscape_.shapeOf(cell, materialOf(family)).isSaddle()) {
                return family;
            }
        }
        const bool isCliffSaddle = landscape_.shapeAtLevel(cell, landscape_.lowestLevel(cell)).isSaddle();
        return isCliffSaddle ? std::optional(Family::Cliff) : std::nullopt;
    }

    void fillSaddles() {
        std::vector<Cell> unchecked(corners_.begin(), corners_.end());
        while (!unchecked.empty()) {
            const Cell corner = unchecked.back();
            unchecked.pop_back();
            for (const Cell cell : landscape_.cellsAround(corner)) {
                const auto family = saddleAt(cell);
                if (!family || !takeCheapestCorner(cell, *family)) {
                    continue;
                }
                for (const Corner each : allCorners) {
                    unchecked.push_back(cell + offsetOf(each));
                }
            }
        }
    }

    TileId tileFor(Cell cell) const {
        const TileId old = tiles_[cell];
        const auto edge = landscape_.edgeAt(cell);
        if (isLocked_[cell] || !edge) {
            return old;
        }
        // A suspect edge that happens to have the right shape may still be a number without a picture.
        const bool isPlain = edge->shape.isEmpty() || edge->shape.isFull();
        if (table_.shows(old, *edge) && (isPlain || !isSuspect_[cell])) {
            return old;
        }
        if (const auto inwards = edge->shape.inwards(); inwards && edge->isLiquid()) {
            const Cell inside = cell + offsetOf(*inwards);
            if (tiles_.contains(inside) && familyUnderBridge(tiles_[inside]) && !familyAt(cell)) {
                return dockTile(edge->shape);
            }
        }
        return table_.tileFor(*edge);
    }

    const TileGrid& tiles_;
    const EdgeTable& table_;
    Grid<bool> isLocked_;
    Grid<bool> isSuspect_;
    Landscape landscape_;
    Grid<bool> isRaised_;
    std::vector<Cell> suspects_;
    /// Those that are decided anew.
    std::set<Cell> corners_;
};

/// The changed cells in groups that touch.
std::vector<std::vector<Cell>> patchesOf(const TileGrid& before, const TileGrid& after) {
    std::vector<std::vector<Cell>> patches;
    Grid<bool> seen(before.size());
    const auto isNew = [&](Cell cell) {
        return before.contains(cell) && !seen[cell] && before[cell] != after[cell];
    };
    for (const Cell start : before.cells()) {
        if (!isNew(start)) {
            continue;
        }
        seen[start] = true;
        std::vector<Cell> patch{start};
        for (std::size_t next = 0; next < patch.size(); ++next) {
            for (const Cell neighbour : Area{patch[next], {1, 1}}.grown(1)) {
                if (isNew(neighbour)) {
                    seen[neighbour] = true;
                    patch.push_back(neighbour);
                }
            }
        }
        patches.push_back(std::move(patch));
    }
    return patches;
}

std::size_t seamsAlong(const TileGrid& tiles, const EdgeTable& table, std::span<const Cell> patch) {
    std::set<std::pair<Cell, Cell>> seams;
    for (const Cell cell : patch) {
        for (const Direction side : allDirections) {
            const Cell neighbour = cell + offsetOf(side);
            if (hasSeam(tiles, table, cell, side)) {
                seams.emplace(std::min(cell, neighbour), std::max(cell, neighbour));
            }
        }
    }
    return seams.size();
}

} // namespace

std::vector<CellEdit> mendEdges(const TileGrid& tiles, const EdgeTable& table, Grid<bool> locked) {
    std::vector<CellEdit> edits;
    if (tiles.size().empty()) {
        return edits;
    }
    const TileGrid mended = Mender(tiles, table, std::move(locked)).mendedTiles();
    for (const std::vector<Cell>& patch : patchesOf(tiles, mended)) {
        if (seamsAlong(mended, table, patch) >= seamsAlong(tiles, table, patch)) {
            continue;
        }
        for (const Cell cell : patch) {
            edits.push_back({cell, mended[cell]});
        }
    }
    return edits;
}

} // namespace maze::gruntz
