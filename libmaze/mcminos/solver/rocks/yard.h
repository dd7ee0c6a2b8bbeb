#pragma once

#include "libmaze/mcminos/solver/layout.h"

namespace maze::mcminos::solver {

/// A cell of a `Yard`.
using Spot = std::uint16_t;

/// The plain floor round McMinos as a puzzle of pushing alone. All else counts as wall.
class Yard {
public:
    /// Stands for every cell that is not in the yard.
    static constexpr Spot wall = 0;
    /// As a number of pushes.
    static constexpr int never = 10'000;

    /// None if it has no target to fill, too few rocks, or is too large to plan in.
    static std::optional<Yard> around(const State& state, const Layout& layout);

    /// With the wall.
    Spot size() const { return static_cast<Spot>(cells_.size()); }
    Spot next(Spot spot, Direction direction) const { return neighbours_[spot][direction]; }
    Index cellOf(Spot spot) const { return cells_[spot]; }
    std::size_t spareRocks() const { return rocks.size() - targets.size(); }

    /// For each spot, the pushes that take a lone rock from there to `goal`.
    std::vector<int> pushesTo(Spot goal) const { return distances(goal, true); }
    /// The same from `origin` to there.
    std::vector<int> pushesFrom(Spot origin) const { return distances(origin, false); }
    /// The targets in the order in which to fill them, as groups within which order does not matter. It is
    /// found backwards: those from which a rock can be pulled away come last.
    std::vector<std::vector<Spot>> packingOrder() const;

    Spot player = 1;
    std::vector<Spot> rocks;
    std::vector<Spot> targets;
    std::vector<Spot> peas;

private:
    std::vector<int> distances(Spot end, bool backwards) const;
    bool canPullAway(Spot target, const std::vector<bool>& filled) const;

    std::vector<Index> cells_{nowhere};
    std::vector<PerDirection<Spot>> neighbours_{{}};
};

} // namespace maze::mcminos::solver
