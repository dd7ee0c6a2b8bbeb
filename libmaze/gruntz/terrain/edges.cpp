#include "libmaze/gruntz/terrain/edges.h"

#include "libmaze/core/painting.h"
#include "libmaze/gruntz/format/tiles.h"
#include "libmaze/gruntz/terrain/edge_numbers.h"

namespace maze::gruntz {
namespace {

constexpr std::array allFamilies{Family::SecondGround, Family::Cliff, Family::Water, Family::Death};

struct StraightEdge {
    Shape shape;
    Direction inwards;
    /// By `Stairs::Part`.
    std::array<int, 3> stairs;
    int dock;
};

constexpr std::array<StraightEdge, 4> straightEdges{{
    {.shape = Shape(0b1100), .inwards = Direction::Up, .stairs = {270, 271, 272}, .dock = 282},
    {.shape = Shape(0b0011), .inwards = Direction::Down, .stairs = {273, 274, 275}, .dock = 285},
    {.shape = Shape(0b1010), .inwards = Direction::Left, .stairs = {276, 278, 280}, .dock = 283},
    {.shape = Shape(0b0101), .inwards = Direction::Right, .stairs = {277, 279, 281}, .dock = 284},
}};

struct BridgePair {
    int overWater;
    int overDeath;
};

constexpr std::array<BridgePair, 5> bridges{{{257, 259}, {258, 260}, {261, 262}, {263, 265}, {264, 266}}};

/// The two corners on a side, from the west or the north.
std::pair<Corner, Corner> endsOf(Direction side) {
    switch (side) {
    case Direction::Up: return {Corner::NorthWest, Corner::NorthEast};
    case Direction::Right: return {Corner::NorthEast, Corner::SouthEast};
    case Direction::Down: return {Corner::SouthWest, Corner::SouthEast};
    case Direction::Left: break;
    }
    return {Corner::NorthWest, Corner::SouthWest};
}

/// One bit for what an edge shows on a side. Level ground is the same on either side of a cliff.
unsigned labelOf(Edge edge, Direction side) {
    const auto [first, second] = endsOf(side);
    const unsigned ends = (edge.shape.has(first) ? 2U : 0U) + (edge.shape.has(second) ? 1U : 0U);
    const bool isGround = ends == 0 || (edge.family == Family::Cliff && ends == 3);
    return isGround ? 1U : 1U << ((static_cast<unsigned>(edge.family) * 4) + ends);
}

} // namespace

std::optional<Direction> Shape::inwards() const {
    const auto found = std::ranges::find(straightEdges, *this, &StraightEdge::shape);
    return found != straightEdges.end() ? std::optional(found->inwards) : std::nullopt;
}

Shape Shape::transformed(Transform transform) const {
    Shape turned;
    for (const Corner corner : allCorners) {
        if (has(corner)) {
            const Cell place = transformedCell(offsetOf(corner), {2, 2}, transform);
            turned = turned.with(static_cast<Corner>((place.y * 2) + place.x));
        }
    }
    return turned;
}

void EdgeTable::Entry::letFit(Edge edge) {
    for (const Direction side : allDirections) {
        sides[static_cast<std::size_t>(side)] |= labelOf(edge, side);
    }
}

EdgeTable::EdgeTable(int area) {
    for (const Family family : allFamilies) {
        for (const auto& [shape, numbers] : numbersOf(family, area)) {
            const Edge edge{family, Shape(shape)};
            written_[indexOf(edge)] = static_cast<TileId>(numbers.front());
            for (const int number : numbers) {
                addReading(static_cast<TileId>(number), edge);
            }
        }
    }
    for (const StraightEdge& straight : straightEdges) {
        for (const int number : straight.stairs) {
            addReading(static_cast<TileId>(number), {Family::Cliff, straight.shape});
        }
    }
    letOtherTilesFit();
}

void EdgeTable::addReading(TileId tile, Edge edge) {
    if (!shows(tile, edge)) {
        entries_[indexOf(tile)].readings.push_back(edge);
        entries_[indexOf(tile)].letFit(edge);
    }
}

/// Generously, so that what real maps do raises no alarm: they lay bridges on ground, and docks in cliffs.
void EdgeTable::letOtherTilesFit() {
    for (std::size_t number = 0; number <= otherTile; ++number) {
        Entry& entry = entries_[number];
        const auto tile = static_cast<TileId>(number);
        if (const auto dock = dockShape(tile)) {
            entry.letFit({Family::Water, *dock});
            entry.letFit({Family::Death, *dock});
            entry.letFit({Family::Cliff, *dock});
            continue;
        }
        if (!entry.readings.empty()) {
            continue;
        }
        for (unsigned bits = 0; bits <= fullShape.bits(); ++bits) {
            entry.letFit({Family::SecondGround, Shape(bits)});
        }
        if (const auto family = familyUnderBridge(tile)) {
            for (const Edge edge : readingsOf(tileFor({*family, fullShape}))) {
                entry.letFit(edge);
            }
        }
    }
}

std::size_t EdgeTable::indexOf(TileId tile) {
    return tile == emptyTile ? otherTile + 1 : std::min(static_cast<std::size_t>(numberOf(tile)), otherTile);
}

std::optional<Edge> EdgeTable::edgeOf(TileId tile) const {
    const std::span<const Edge> readings = readingsOf(tile);
    return readings.empty() ? std::nullopt : std::optional(readings.front());
}

bool EdgeTable::shows(TileId tile, Edge edge) const {
    const std::span<const Edge> readings = readingsOf(tile);
    return std::ranges::find(readings, edge) != readings.end();
}

bool EdgeTable::fits(TileId tile, Direction side, TileId neighbour) const {
    const unsigned mine = entryOf(tile).sides[static_cast<std::size_t>(side)];
    const unsigned theirs = entryOf(neighbour).sides[static_cast<std::size_t>(opposite(side))];
    return (mine & theirs) != 0;
}

const EdgeTable& edgeTable(int area) {
    static const std::vector<EdgeTable> tables = [] {
        std::vector<EdgeTable> all;
        for (int each = 1; each <= 8; ++each) {
            all.emplace_back(each);
        }
        return all;
    }();
    return tables.at(static_cast<std::size_t>(area - 1));
}

std::optional<Stairs> stairsOf(TileId tile) {
    for (const StraightEdge& straight : straightEdges) {
        const auto found = std::ranges::find(straight.stairs, numberOf(tile));
        if (found != straight.stairs.end()) {
            return Stairs{straight.shape, static_cast<Stairs::Part>(found - straight.stairs.begin())};
        }
    }
    return std::nullopt;
}

TileId stairsTile(Stairs stairs) {
    const StraightEdge& straight = *std::ranges::find(straightEdges, stairs.shape, &StraightEdge::shape);
    return static_cast<TileId>(straight.stairs[static_cast<std::size_t>(stairs.part)]);
}

std::optional<Shape> dockShape(TileId tile) {
    const auto found = std::ranges::find(straightEdges, numberOf(tile), &StraightEdge::dock);
    return found != straightEdges.end() ? std::optional(found->shape) : std::nullopt;
}

TileId dockTile(Shape shape) {
    return static_cast<TileId>(std::ranges::find(straightEdges, shape, &StraightEdge::shape)->dock);
}

std::optional<Family> familyUnderBridge(TileId tile) {
    for (const BridgePair& pair : bridges) {
        if (numberOf(tile) == pair.overWater) {
            return Family::Water;
        }
        if (numberOf(tile) == pair.overDeath) {
            return Family::Death;
        }
    }
    return std::nullopt;
}

TileId bridgeOver(Family family, TileId bridge) {
    for (const BridgePair& pair : bridges) {
        if (numberOf(bridge) == pair.overWater || numberOf(bridge) == pair.overDeath) {
            return static_cast<TileId>(family == Family::Water ? pair.overWater : pair.overDeath);
        }
    }
    return bridge;
}

} // namespace maze::gruntz
