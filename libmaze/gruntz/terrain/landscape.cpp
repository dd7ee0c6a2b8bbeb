#include "libmaze/gruntz/terrain/landscape.h"

#include <deque>
#include <limits>

namespace maze::gruntz {
namespace {

// An edge tile knows its corners best. A bridge may lie on anything.
constexpr int edgeWeight = 20;
constexpr int plainWeight = 2;
constexpr int bridgeWeight = 1;

Size cornersOf(const TileGrid& tiles) {
    return {tiles.width() + 1, tiles.height() + 1};
}

Area cellsAround(Cell corner, Size map) {
    return Area{corner - Cell{1, 1}, {2, 2}}.intersected({{}, map});
}

Material materialAt(Edge edge, Corner corner) {
    return edge.shape.has(corner) ? materialOf(edge.family) : Material::Ground;
}

Grid<Material> readMaterials(const TileGrid& tiles, const EdgeTable& table) {
    Grid<Material> materials(cornersOf(tiles));
    for (const Cell corner : materials.cells()) {
        MaterialVote vote;
        for (const Cell cell : cellsAround(corner, tiles.size())) {
            vote.add(table, tiles[cell], cornerOf(cell, corner));
        }
        materials[corner] = vote.winner().value_or(Material::Ground);
    }
    return materials;
}

/// Walks outwards over the floor, and across a cliff only when the floor on this side is done.
class LevelReader {
public:
    LevelReader(const TileGrid& tiles, const EdgeTable& table, const Grid<bool>& doubtful)
        : tiles_(tiles), table_(table), doubtful_(doubtful), levels_(cornersOf(tiles), unknown),
          isCrossed_(tiles.size()) {}

    Grid<int> readFrom(Cell start) {
        beyondCliffs_.push_back({start, 0});
        while (!beyondCliffs_.empty() || !beyondDoubts_.empty()) {
            std::deque<Guess>& guesses = beyondCliffs_.empty() ? beyondDoubts_ : beyondCliffs_;
            const Guess guess = guesses.front();
            guesses.pop_front();
            reach(guess);
            walkFloor();
        }
        return std::move(levels_);
    }

private:
    static constexpr int unknown = std::numeric_limits<int>::min();

    struct Guess {
        Cell corner;
        int level = 0;
    };

    void reach(Guess guess) {
        if (levels_[guess.corner] == unknown) {
            levels_[guess.corner] = guess.level;
            floor_.push_back(guess.corner);
        }
    }

    void walkFloor() {
        while (!floor_.empty()) {
            const Cell corner = floor_.back();
            floor_.pop_back();
            for (const Cell cell : cellsAround(corner, tiles_.size())) {
                if (!isCrossed_[cell]) {
                    isCrossed_[cell] = true;
                    cross(cell, corner);
                }
            }
        }
    }

    void cross(Cell cell, Cell from) {
        const Edge edge = table_.edgeOf(tiles_[cell]).value_or(plainGround);
        const int level = levels_[from];
        for (const Corner corner : allCorners) {
            const Cell to = cell + offsetOf(corner);
            if (edge.family != Family::Cliff) {
                reach({to, level});
            } else if (doubtful_.contains(cell) && doubtful_[cell]) {
                beyondDoubts_.push_back({to, level});
            } else {
                const int top = edge.shape.has(cornerOf(cell, from)) ? level + 1 : level;
                beyondCliffs_.push_back({to, edge.shape.has(corner) ? top - 1 : top});
            }
        }
    }

    const TileGrid& tiles_;
    const EdgeTable& table_;
    const Grid<bool>& doubtful_;
    Grid<int> levels_;
    Grid<bool> isCrossed_;
    std::vector<Cell> floor_;
    std::deque<Guess> beyondCliffs_;
    std::deque<Guess> beyondDoubts_;
};

template <typename Value>
Shape cornersWith(const Grid<Value>& values, Cell cell, Value value) {
    Shape shape;
    for (const Corner corner : allCorners) {
        if (values[cell + offsetOf(corner)] == value) {
            shape = shape.with(corner);
        }
    }
    return shape;
}

} // namespace

Material materialOf(Family family) {
    switch (family) {
    case Family::SecondGround: return Material::SecondGround;
    case Family::Water: return Material::Water;
    case Family::Death: return Material::Death;
    case Family::Cliff: break;
    }
    return Material::Ground;
}

Edge insideOf(Material material) {
    switch (material) {
    case Material::SecondGround: return {Family::SecondGround, fullShape};
    case Material::Water: return {Family::Water, fullShape};
    case Material::Death: return {Family::Death, fullShape};
    case Material::Ground: break;
    }
    return plainGround;
}

Corner cornerOf(Cell cell, Cell corner) {
    const Cell offset = corner - cell;
    return static_cast<Corner>((offset.y * 2) + offset.x);
}

Area Landscape::cellsAround(Cell corner) const {
    return gruntz::cellsAround(corner, {levels.width() - 1, levels.height() - 1});
}

Shape Landscape::shapeOf(Cell cell, Material material) const {
    return cornersWith(materials, cell, material);
}

Shape Landscape::shapeAtLevel(Cell cell, int level) const {
    return cornersWith(levels, cell, level);
}

int Landscape::lowestLevel(Cell cell) const {
    return std::min(
        {levels[cell], levels[cell + Cell{1, 0}], levels[cell + Cell{0, 1}], levels[cell + Cell{1, 1}]});
}

int Landscape::highestLevel(Cell cell) const {
    return std::max(
        {levels[cell], levels[cell + Cell{1, 0}], levels[cell + Cell{0, 1}], levels[cell + Cell{1, 1}]});
}

std::optional<Edge> Landscape::edgeAt(Cell cell) const {
    const int lowest = lowestLevel(cell);
    const int drop = highestLevel(cell) - lowest;
    if (drop > 1) {
        return std::nullopt;
    }
    Edge edge = drop == 1 ? Edge{Family::Cliff, shapeAtLevel(cell, lowest)} : plainGround;
    for (const Family family : {Family::SecondGround, Family::Water, Family::Death}) {
        const Shape shape = shapeOf(cell, materialOf(family));
        if (shape.isEmpty()) {
            continue;
        }
        if (edge != plainGround) {
            return std::nullopt;
        }
        edge = {family, shape};
    }
    return edge.shape.isSaddle() ? std::nullopt : std::optional(edge);
}

void MaterialVote::add(const EdgeTable& table, TileId tile, Corner corner) {
    const auto count = [this](Material material, int weight) {
        weights_[static_cast<std::size_t>(material)] += weight;
    };
    const std::span<const Edge> readings = table.readingsOf(tile);
    if (!readings.empty()) {
        const Edge likeliest = readings.front();
        const Material material = materialAt(likeliest, corner);
        const bool isPlain = likeliest.shape.isEmpty() || likeliest.shape.isFull();
        const bool isCertain =
            std::ranges::all_of(readings, [&](Edge edge) { return materialAt(edge, corner) == material; });
        if (isPlain) {
            count(material, plainWeight);
        } else if (isCertain) {
            count(material, edgeWeight);
        }
    } else if (const auto dock = dockShape(tile)) {
        // It serves water and death areas alike, so it knows only its land.
        count(Material::Ground, dock->has(corner) ? 0 : edgeWeight);
    } else if (const auto family = familyUnderBridge(tile)) {
        count(materialOf(*family), bridgeWeight);
    }
}

std::optional<Material> MaterialVote::winner() const {
    const auto heaviest = std::ranges::max_element(weights_);
    return *heaviest > 0 ? std::optional(static_cast<Material>(heaviest - weights_.begin())) : std::nullopt;
}

Landscape readLandscape(const TileGrid& tiles, const EdgeTable& table, Cell start,
                        const Grid<bool>& doubtful) {
    return {readMaterials(tiles, table), LevelReader(tiles, table, doubtful).readFrom(start)};
}

} // namespace maze::gruntz
