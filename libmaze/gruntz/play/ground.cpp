#include "libmaze/gruntz/play/ground.h"

#include "libmaze/gruntz/play/figures.h"

#include <queue>

namespace maze::gruntz {
namespace {

constexpr int firstBrickTile = 303;
constexpr int firstColouredTile = 306;

struct Stack {
    std::size_t height = 0;
    /// Which brick is the coloured one, from the bottom.
    std::size_t coloured = 0;

    friend bool operator==(Stack, Stack) = default;
};
/// The tiles that each colour has, in the order of their numbers.
constexpr std::array<Stack, 6> colouredStacks{{
    {.height = 1, .coloured = 0},
    {.height = 2, .coloured = 0},
    {.height = 2, .coloured = 1},
    {.height = 3, .coloured = 0},
    {.height = 3, .coloured = 1},
    {.height = 3, .coloured = 2},
}};
constexpr int tilesPerColour = static_cast<int>(colouredStacks.size());

class Search {
public:
    Search(const State& state, const Grunt& grunt, Cell goal, bool beside, bool throughRocks, Area within)
        : state_(state), grunt_(grunt), goal_(goal), beside_(beside), throughRocks_(throughRocks),
          within_(within) {}

    /// A*, at 2 for a straight step and 3 for a diagonal one.
    std::optional<std::vector<Cell>> run(bool avoidsGrunts) const {
        Grid<int> costs(state_.tiles.size(), std::numeric_limits<int>::max());
        Grid<Cell> previous(state_.tiles.size());
        using Entry = std::tuple<int, int, int, Cell>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
        int pushed = 0;
        costs[grunt_.at] = 0;
        open.emplace(0, 0, 0, grunt_.at);
        while (!open.empty()) {
            const Cell cell = std::get<Cell>(open.top());
            open.pop();
            if (distanceBetween(cell, goal_) == (beside_ ? 1 : 0)) {
                return routeTo(cell, previous);
            }
            for (const Cell step : eightWays) {
                const auto next = after(cell, step);
                if (!next) {
                    continue;
                }
                const int cost = costs[cell] + (costOf(step) * distanceBetween(cell, *next));
                if (cost >= costs[*next] || (avoidsGrunts && isTaken(*next))) {
                    continue;
                }
                costs[*next] = cost;
                previous[*next] = cell;
                ++pushed;
                const int rest = estimate(*next);
                open.emplace(cost + rest, rest, pushed, *next);
            }
        }
        return std::nullopt;
    }

    /// Whether a grunt is in the way there.
    bool isTaken(Cell cell) const { return cell != goal_ && state_.gruntAt(cell) != nullptr; }

private:
    static int costOf(Cell step) { return step.x != 0 && step.y != 0 ? 3 : 2; }

    std::vector<Cell> routeTo(Cell end, const Grid<Cell>& previous) const {
        std::vector<Cell> route;
        for (Cell cell = end; cell != grunt_.at; cell = previous[cell]) {
            route.push_back(cell);
        }
        return route;
    }

    /// Where a step takes him; none if he cannot or will not take it.
    std::optional<Cell> after(Cell cell, Cell step) const {
        const int tool = grunt_.activeTool();
        const bool jumps = tool == item::spring && isWater(state_.attributeAt(cell + step));
        const Cell next = jumps ? cell + step + step : cell + step;
        const Attribute ground = state_.attributeAt(next);
        const bool digs = throughRocks_ && isBreakable(ground);
        const bool blocked = !within_.contains(next) || (isBlocked(ground, tool) && !digs) ||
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
    Area within_;
};

} // namespace

TileId tileSeen(const State& state, int team, Cell cell) {
    const TileId tile = state.tiles[cell];
    if (!isBrick(numberOf(tile))) {
        return tile;
    }
    const unsigned* const teams = state.knownBricks.find(cell);
    const bool isKnown = teams != nullptr && (*teams & (1U << static_cast<unsigned>(team))) != 0;
    return isKnown ? tile : tileOfBricks(std::vector(bricksOf(tile).size(), item::brownBrick));
}

bool isShunned(const State& state, const Grunt& grunt, Cell cell) {
    if (state.isPlayers(grunt)) {
        return false;
    }
    const auto threatens = [cell](const Hazard& hazard) {
        return hazard.path.to == cell && (hazard.kind == Hazard::Kind::Ball || hazard.isBursting());
    };
    const Attribute ground = state.attributeAt(cell);
    const int tool = grunt.activeTool();
    const bool isSafeWithTool =
        (tool == item::gravityBoots && ground == Attribute::Spikes) || (tool == item::wings && isGap(ground));
    const bool leavesPost = grunt.mind.behaviour == Conduct::Defender &&
                            distanceBetween(cell, grunt.mind.post) > std::max(0, grunt.mind.sense);
    return (isTrap(ground) && !isSafeWithTool) || leavesPost || std::ranges::any_of(state.hazards, threatens);
}

std::vector<int> bricksOf(TileId tile) {
    const int number = numberOf(tile);
    if (!isBrick(number)) {
        return {};
    }
    if (number < firstColouredTile) {
        const int height = number - firstBrickTile + 1;
        return std::vector<int>(static_cast<std::size_t>(height), item::brownBrick);
    }
    const Stack stack =
        colouredStacks[static_cast<std::size_t>((number - firstColouredTile) % tilesPerColour)];
    std::vector<int> bricks(stack.height, item::brownBrick);
    bricks[stack.coloured] = item::redBrick + ((number - firstColouredTile) / tilesPerColour);
    return bricks;
}

TileId tileOfBricks(std::span<const int> bricks) {
    const auto coloured = std::ranges::find_if(bricks, [](int brick) { return brick != item::brownBrick; });
    if (coloured == bricks.end()) {
        return bricks.empty() ? tile::brickPad : static_cast<TileId>(firstBrickTile + std::ssize(bricks) - 1);
    }
    const auto* const shape = std::ranges::find(
        colouredStacks, Stack{bricks.size(), static_cast<std::size_t>(coloured - bricks.begin())});
    return static_cast<TileId>(firstColouredTile + (tilesPerColour * (*coloured - item::redBrick)) +
                               static_cast<int>(shape - colouredStacks.begin()));
}

std::optional<std::vector<Cell>> findRoute(const State& state, const Grunt& grunt, Cell goal, bool beside,
                                           bool throughRocks, std::optional<Area> within) {
    if (!state.tiles.contains(goal) || (!beside && isBlocked(state.attributeAt(goal), grunt.activeTool()))) {
        return std::nullopt;
    }
    const Search search(state, grunt, goal, beside, throughRocks,
                        within.value_or(Area{{}, state.tiles.size()}));
    auto direct = search.run(false);
    if (direct && std::ranges::any_of(*direct, [&](Cell cell) { return search.isTaken(cell); })) {
        auto detour = search.run(true);
        if (detour && detour->size() <= direct->size() + figures::longestDetour) {
            return detour;
        }
    }
    return direct;
}

} // namespace maze::gruntz
