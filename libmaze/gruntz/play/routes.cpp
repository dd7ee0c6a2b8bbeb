#include "libmaze/gruntz/play/routes.h"

#include "libmaze/gruntz/play/figures.h"
#include "libmaze/gruntz/play/ground.h"

#include <limits>
#include <queue>

namespace maze::gruntz {
namespace {

/// In the order in which the game tries them.
constexpr std::array<Cell, 8> searchOrder{
    {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}}};

int costOf(Cell step) {
    return step.x != 0 && step.y != 0 ? 3 : 2;
}

struct Queued {
    /// The cost so far and the estimate of the rest.
    int total = 0;
    /// Of equal totals, the one queued first is taken first.
    int turn = 0;
    Cell cell;

    friend bool operator>(const Queued& a, const Queued& b) {
        return a.total != b.total ? a.total > b.total : a.turn > b.turn;
    }
};

struct Visit {
    int cost = std::numeric_limits<int>::max();
    Cell previous = {};
};

/// The game's best-first search, for which the start and the goal count as free.
struct Search {
    const State& state;
    const Grunt& grunt;
    Cell goal;
    /// He will not step onto the goal.
    bool stopsShort = false;
    bool throughRocks = false;
    /// It lies on the map, and holds the start and the goal.
    Area area;

    std::optional<std::vector<Cell>> run(bool avoidsGrunts) const {
        Grid<Visit> visits(area.size);
        std::priority_queue<Queued, std::vector<Queued>, std::greater<>> queue;
        int turn = 0;
        visits[grunt.at - area.origin].cost = 0;
        queue.push({estimate(grunt.at), turn, grunt.at});
        while (!queue.empty()) {
            const Queued taken = queue.top();
            queue.pop();
            if (taken.cell == goal) {
                return routeIn(visits);
            }
            const int costSoFar = visits[taken.cell - area.origin].cost;
            if (taken.total > costSoFar + estimate(taken.cell)) {
                // It was queued again more cheaply.
                continue;
            }
            for (const Cell step : searchOrder) {
                const auto next = after(taken.cell, step);
                if (!next || (avoidsGrunts && isTaken(*next))) {
                    continue;
                }
                const int cost = costSoFar + (costOf(step) * distanceBetween(taken.cell, *next));
                Visit& visit = visits[*next - area.origin];
                if (cost < visit.cost) {
                    visit = {cost, taken.cell};
                    ++turn;
                    queue.push({cost + estimate(*next), turn, *next});
                }
            }
        }
        return std::nullopt;
    }

    /// Round other grunts, if that is not much longer.
    std::optional<std::vector<Cell>> runWithDetour() const {
        auto direct = run(false);
        if (direct && std::ranges::any_of(*direct, [this](Cell cell) { return isTaken(cell); })) {
            auto detour = run(true);
            if (detour && detour->size() <= direct->size() + figures::longestDetour) {
                return detour;
            }
        }
        return direct;
    }

    /// One step off the tile that he stands on.
    std::optional<std::vector<Cell>> stepAside() const {
        for (const Cell step : searchOrder) {
            const Cell next = grunt.at + step;
            if (after(grunt.at, step) == next && !isTaken(next)) {
                return std::vector{next};
            }
        }
        return std::nullopt;
    }

    /// Whether a grunt is in the way there.
    bool isTaken(Cell cell) const { return cell != goal && state.gruntAt(cell) != nullptr; }

    int estimate(Cell cell) const { return 2 * (std::abs(cell.x - goal.x) + std::abs(cell.y - goal.y)); }

    std::vector<Cell> routeIn(const Grid<Visit>& visits) const {
        std::vector<Cell> route;
        for (Cell cell = goal; cell != grunt.at; cell = visits[cell - area.origin].previous) {
            route.push_back(cell);
        }
        return route;
    }

    /// Where a step takes him; none if he cannot or will not take it.
    std::optional<Cell> after(Cell cell, Cell step) const {
        if (cutsCorner(state, cell, step)) {
            return std::nullopt;
        }
        if (cell + step == goal) {
            return goal;
        }
        const int tool = grunt.activeTool();
        const bool jumps = tool == item::spring && isWater(state.attributeAt(cell + step));
        const Cell next = jumps ? cell + step + step : cell + step;
        const Attribute ground = state.attributeAt(next);
        if (!area.contains(next) || (jumps && (isFort(ground) || (stopsShort && next == goal)))) {
            return std::nullopt;
        }
        const bool digs = throughRocks && isBreakable(ground);
        if ((isBlocked(ground, tool) && !digs) || isShunned(state, grunt, next)) {
            return std::nullopt;
        }
        return next;
    }
};

/// The tile of the straight line that is `steps` from its start.
Cell alongLine(Cell from, Cell to, int steps) {
    const int length = distanceBetween(from, to);
    const auto share = [&](int way) {
        const int rounded = ((2 * std::abs(way) * steps) + length) / (2 * length);
        return way < 0 ? -rounded : rounded;
    };
    return from + Cell{share(to.x - from.x), share(to.y - from.y)};
}

} // namespace

std::optional<std::vector<Cell>> findRoute(const State& state, const Grunt& grunt, Cell goal, bool beside,
                                           bool throughRocks, std::optional<Area> within) {
    const Area wholeMap{{}, state.tiles.size()};
    const Area area = within ? within->intersected(wholeMap) : wholeMap;
    if (!area.contains(goal) || !area.contains(grunt.at)) {
        return std::nullopt;
    }
    const bool stopsShort =
        beside || isBlocked(state.attributeAt(goal), grunt.activeTool()) || isShunned(state, grunt, goal);
    const Search search{state, grunt, goal, stopsShort, throughRocks, area};
    if (goal == grunt.at) {
        return beside ? search.stepAside() : std::vector<Cell>();
    }
    if (beside && distanceBetween(grunt.at, goal) == 1) {
        return std::vector<Cell>();
    }
    auto route = search.runWithDetour();
    if (route && stopsShort) {
        route->erase(route->begin());
    }
    while (route && beside && route->size() > 1 && distanceBetween((*route)[1], goal) == 1) {
        route->erase(route->begin());
    }
    return route;
}

std::vector<Cell> routeTowards(const State& state, const Grunt& grunt, Cell goal) {
    Cell last = grunt.at;
    for (int steps = 1; steps < distanceBetween(grunt.at, goal); ++steps) {
        const Cell cell = alongLine(grunt.at, goal, steps);
        if (isBlocked(state.attributeAt(cell), grunt.activeTool())) {
            break;
        }
        last = cell;
    }
    return findRoute(state, grunt, last, false).value_or(std::vector<Cell>());
}

bool endsFarFrom(std::span<const Cell> route, Cell goal) {
    return !route.empty() && distanceBetween(route.front(), goal) > 1;
}

} // namespace maze::gruntz
