#include "libmaze/gruntz/play/ground.h"

#include "libmaze/gruntz/play/figures.h"

#include <queue>

namespace maze::gruntz {
namespace {

constexpr int firstBrickTile = 303;
constexpr int firstColouredTile = 306;
/// For each colour, the height of each of its six tiles and the place of the coloured brick.
constexpr std::array<std::pair<std::size_t, std::size_t>, 6> colouredStacks{
    {{1, 0}, {2, 0}, {2, 1}, {3, 0}, {3, 1}, {3, 2}}};

class Search {
public:
    Search(const State& state, const Grunt& grunt, Cell goal, bool beside, bool throughRocks)
        : state_(state), grunt_(grunt), goal_(goal), beside_(beside), throughRocks_(throughRocks) {}

    /// A*, at 2 for a straight step and 3 for a diagonal one.
    std::optional<std::vector<Cell>> run(bool avoidsGrunts) const {
        Grid<int> costs(state_.tiles.size(), std::numeric_limits<int>::max());
        Grid<Cell> previous(state_.tiles.size());
        using Entry = std::tuple<int, int, int, Cell>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
        int pushed = 0;
        costs[grunt_.at] = 0;
        const int patience =
            state_.isPlayers(grunt_) ? std::numeric_limits<int>::max() : figures::longestSearch;
        for (open.emplace(0, 0, 0, grunt_.at); !open.empty() && pushed < patience;) {
            const Cell cell = std::get<Cell>(open.top());
            open.pop();
            if (distanceBetween(cell, goal_) == (beside_ ? 1 : 0)) {
                std::vector<Cell> route;
                for (Cell at = cell; at != grunt_.at; at = previous[at]) {
                    route.push_back(at);
                }
                return route;
            }
            for (const Cell step : eightWays) {
                const auto next = after(cell, step);
                const int cost =
                    next ? costs[cell] + ((step.x != 0 && step.y != 0 ? 3 : 2) * distanceBetween(cell, *next))
                         : 0;
                if (next && cost < costs[*next] &&
                    (!avoidsGrunts || *next == goal_ || state_.gruntAt(*next) == nullptr)) {
                    costs[*next] = cost;
                    previous[*next] = cell;
                    open.emplace(cost + estimate(*next), estimate(*next), ++pushed, *next);
                }
            }
        }
        return std::nullopt;
    }

private:
    std::optional<Cell> after(Cell cell, Cell step) const {
        const int tool = grunt_.activeTool();
        const bool jumps = tool == item::spring && isWater(state_.attributeAt(cell + step));
        const Cell next = jumps ? cell + step + step : cell + step;
        const bool digs = throughRocks_ && isBreakable(state_.attributeAt(next));
        const bool blocked = (isBlocked(state_.attributeAt(next), tool) && !digs) ||
                             cutsCorner(state_, cell, step) || (beside_ && next == goal_) ||
                             isShunned(state_, grunt_, next);
        return blocked ? std::nullopt : std::optional(next);
    }

    int estimate(Cell cell) const {
        const int across = std::max(0, std::abs(cell.x - goal_.x) - (beside_ ? 1 : 0));
        const int down = std::max(0, std::abs(cell.y - goal_.y) - (beside_ ? 1 : 0));
        return (2 * std::max(across, down)) + std::min(across, down);
    }

    const State& state_;
    const Grunt& grunt_;
    Cell goal_;
    bool beside_;
    bool throughRocks_;
};

} // namespace

TileId tileSeen(const State& state, int team, Cell cell) {
    const TileId tile = state.tiles[cell];
    if (!isBrick(numberOf(tile))) {
        return tile;
    }
    const auto known = state.knownBricks.find(cell);
    const bool isKnown =
        known != state.knownBricks.end() && (known->second & (1U << static_cast<unsigned>(team))) != 0;
    return isKnown ? tile : tileOfBricks(std::vector(bricksOf(tile).size(), item::brownBrick));
}

bool isShunned(const State& state, const Grunt& grunt, Cell cell) {
    return !state.isPlayers(grunt) && (isTrap(state.attributeAt(cell)) ||
                                       std::ranges::any_of(state.hazards, [cell](const Hazard& hazard) {
                                           return hazard.path.to == cell &&
                                                  (hazard.kind == Hazard::Kind::Ball || hazard.isBursting());
                                       }));
}

std::vector<int> bricksOf(TileId tile) {
    const int number = numberOf(tile);
    if (number < firstColouredTile || !isBrick(number)) {
        return std::vector<int>(static_cast<std::size_t>(isBrick(number) ? number - firstBrickTile + 1 : 0),
                                item::brownBrick);
    }
    const auto [height, place] = colouredStacks[static_cast<std::size_t>((number - firstColouredTile) % 6)];
    std::vector<int> bricks(height, item::brownBrick);
    bricks[place] = item::redBrick + ((number - firstColouredTile) / 6);
    return bricks;
}

TileId tileOfBricks(std::span<const int> bricks) {
    const auto coloured = std::ranges::find_if(bricks, [](int brick) { return brick != item::brownBrick; });
    if (coloured == bricks.end()) {
        return bricks.empty() ? tile::brickPad : static_cast<TileId>(firstBrickTile + std::ssize(bricks) - 1);
    }
    const auto* const shape = std::ranges::find(
        colouredStacks, std::pair(bricks.size(), static_cast<std::size_t>(coloured - bricks.begin())));
    return static_cast<TileId>(firstColouredTile + (6 * (*coloured - item::redBrick)) +
                               static_cast<int>(shape - colouredStacks.begin()));
}

std::optional<std::vector<Cell>> findRoute(const State& state, const Grunt& grunt, Cell goal, bool beside,
                                           bool throughRocks) {
    if (!state.tiles.contains(goal) || (!beside && isBlocked(state.attributeAt(goal), grunt.activeTool()))) {
        return std::nullopt;
    }
    const Search search(state, grunt, goal, beside, throughRocks);
    auto direct = search.run(false);
    if (direct && std::ranges::any_of(
                      *direct, [&](Cell cell) { return cell != goal && state.gruntAt(cell) != nullptr; })) {
        if (auto round = search.run(true);
            round && round->size() <= direct->size() + figures::longestDetour) {
            return round;
        }
    }
    return direct;
}

} // namespace maze::gruntz
