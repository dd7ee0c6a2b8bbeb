#include "libmaze/mcminos/solver/rocks/yard.h"

namespace maze::mcminos::solver {

std::optional<Yard> Yard::around(const State& state, const Layout& layout) {
    constexpr std::size_t mostSpots = 3000;
    constexpr std::size_t mostRocks = 100;
    const auto board = state.board.values();
    Yard yard;
    std::vector<Spot> spots(layout.count(), wall);
    const auto spotOf = [&](Index cell) {
        if (cell != nowhere && spots[cell] == wall && isPlain(board[cell])) {
            spots[cell] = static_cast<Spot>(yard.size());
            yard.cells_.push_back(cell);
        }
        return cell == nowhere ? wall : spots[cell];
    };
    bool hasOpenTarget = false;
    for (Spot spot = spotOf(layout.indexOf(state.player.cell)); spot != wall && spot < yard.size(); ++spot) {
        if (yard.size() > mostSpots) {
            return std::nullopt;
        }
        PerDirection<Spot>& around = yard.neighbours_.emplace_back();
        for (const Direction direction : allDirections) {
            around[direction] = spotOf(layout.next(yard.cellOf(spot), direction));
        }
        const Square& square = board[yard.cellOf(spot)];
        if (square.rock) {
            yard.rocks.push_back(spot);
        }
        if (square.pea) {
            yard.peas.push_back(spot);
        }
        if (square.ground == Tile::RockTarget) {
            yard.targets.push_back(spot);
            hasOpenTarget = hasOpenTarget || !square.rock;
        }
    }
    if (!hasOpenTarget || yard.rocks.size() < yard.targets.size() || yard.rocks.size() > mostRocks) {
        return std::nullopt;
    }
    return yard;
}

std::vector<int> Yard::distances(Spot end, bool backwards) const {
    std::vector<int> pushes(size(), never);
    pushes[end] = 0;
    std::vector<Spot> open{end};
    for (std::size_t done = 0; done < open.size(); ++done) {
        const Spot spot = open[done];
        for (const Direction direction : allDirections) {
            const Spot other = next(spot, direction);
            const Spot stand = backwards ? next(other, direction) : next(spot, opposite(direction));
            if (other != wall && stand != wall && pushes[other] == never) {
                pushes[other] = pushes[spot] + 1;
                open.push_back(other);
            }
        }
    }
    return pushes;
}

/// To where some rock starts, past the targets that are filled.
bool Yard::canPullAway(Spot target, const std::vector<bool>& filled) const {
    const auto isFree = [&](Spot spot) { return spot != wall && (!filled[spot] || spot == target); };
    std::vector<bool> seen(size());
    std::vector<Spot> open{target};
    for (std::size_t done = 0; done < open.size(); ++done) {
        if (std::ranges::binary_search(rocks, open[done]) && (done > 0 || open.size() > 1)) {
            return true;
        }
        for (const Direction direction : allDirections) {
            const Spot pulledTo = next(open[done], direction);
            if (isFree(pulledTo) && isFree(next(pulledTo, direction)) && !seen[pulledTo]) {
                seen[pulledTo] = true;
                open.push_back(pulledTo);
            }
        }
    }
    return false;
}

std::vector<std::vector<Spot>> Yard::packingOrder() const {
    std::vector<bool> filled(size());
    for (const Spot target : targets) {
        filled[target] = true;
    }
    std::vector<std::vector<Spot>> order;
    for (std::vector<Spot> left = targets; !left.empty();) {
        std::vector<Spot> group;
        std::ranges::copy_if(left, std::back_inserter(group),
                             [&](Spot spot) { return canPullAway(spot, filled); });
        if (group.empty()) {
            group = left;
        }
        for (const Spot spot : group) {
            filled[spot] = false;
            std::erase(left, spot);
        }
        order.insert(order.begin(), std::move(group));
    }
    return order;
}

} // namespace maze::mcminos::solver
