#include "tests/support/rock_puzzles.h"

#include "libmaze/core/grid.h"
#include "libmaze/core/random.h"
#include "tests/support/mcminos.h"

#include <set>

namespace testing {

namespace {

using maze::Cell;
using maze::Grid;
using maze::Random;

struct Position {
    std::set<Cell> rocks;
    Cell player;
};

template <typename T>
T anyOf(const std::vector<T>& all, Random& random) {
    return all[random.below(all.size())];
}

/// Dug by a walk that likes to go straight on. It is all in one piece.
std::vector<Cell> digCave(Grid<bool>& floor, std::size_t cells, Random& random) {
    std::vector<Cell> dug;
    Cell digger{floor.width() / 2, floor.height() / 2};
    for (maze::Direction way = maze::Direction::Up; dug.size() < cells;) {
        if (!floor[digger]) {
            floor[digger] = true;
            dug.push_back(digger);
        }
        way = random.oneIn(2) ? way : maze::allDirections.at(random.below(4));
        digger = floor.cells().grown(-1).contains(digger + offsetOf(way)) ? digger + offsetOf(way) : digger;
    }
    return dug;
}

/// False if no rock can be pulled.
bool pullOne(const Grid<bool>& floor, Position& position, Random& random) {
    const auto isFree = [&](Cell cell) { return floor[cell] && !position.rocks.contains(cell); };
    std::vector<std::pair<Cell, Cell>> pulls;
    flood(floor.size(), position.player, [&](Cell cell, const auto& reach) {
        for (const maze::Direction direction : maze::allDirections) {
            if (const Cell way = offsetOf(direction); isFree(cell + way)) {
                reach(cell + way);
                if (position.rocks.contains(cell - way)) {
                    pulls.emplace_back(cell, way);
                }
            }
        }
    });
    if (pulls.empty()) {
        return false;
    }
    auto [stand, way] = anyOf(pulls, random);
    for (std::size_t steps = 1 + random.below(3); steps > 0 && isFree(stand + way); --steps) {
        position.rocks.erase(stand - way);
        position.rocks.insert(stand);
        stand = stand + way;
    }
    position.player = stand;
    return true;
}

int distanceOf(const Position& position, const std::set<Cell>& targets) {
    int total = 0;
    for (const Cell rock : position.rocks) {
        int least = 100;
        for (const Cell target : targets) {
            least = std::min(least, std::abs(rock.x - target.x) + std::abs(rock.y - target.y));
        }
        total += least;
    }
    return total;
}

char characterAt(Cell cell, const Position& position, const std::set<Cell>& targets) {
    if (position.rocks.contains(cell)) {
        return targets.contains(cell) ? '0' : 'r';
    }
    if (cell == position.player) {
        return 'P';
    }
    return targets.contains(cell) ? 'O' : ' ';
}

} // namespace

std::string rockPuzzle(std::uint64_t seed, int rocks) {
    Random random(seed);
    const int side = 8 + (rocks / 3);
    Grid<bool> floor({side, side});
    std::set<Cell> targets;
    Position best;
    for (int furthest = 0; furthest == 0;) {
        floor = Grid<bool>({side, side});
        const std::vector<Cell> cave = digCave(floor, 18 + (4 * static_cast<std::size_t>(rocks)), random);
        // The cells that were dug first lie together, as targets tend to.
        for (targets.clear(); std::ssize(targets) < rocks;) {
            targets.insert(cave[random.below(2 * static_cast<std::size_t>(rocks))]);
        }
        for (int attempt = 0; attempt < 20; ++attempt) {
            Position position{targets, cave.back()};
            for (int pull = 0; pull < 10 * rocks && pullOne(floor, position, random); ++pull) {
                if (const int distance = distanceOf(position, targets);
                    distance > furthest && !targets.contains(position.player)) {
                    furthest = distance;
                    best = position;
                }
            }
        }
    }
    std::string grid;
    for (const Cell cell : floor.cells()) {
        grid += cell.x == 0 && cell.y > 0 ? "/" : "";
        grid += floor[cell] ? characterAt(cell, best, targets) : 'X';
    }
    return levelText(grid);
}

} // namespace testing
