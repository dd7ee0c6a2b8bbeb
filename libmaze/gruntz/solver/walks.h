#pragma once

#include "libmaze/gruntz/solver/quest.h"

namespace maze::gruntz::solver {

/// Where a grunt can go without changing anything, and how. A switch, a teleporter or an item that he would
/// swap for ends a walk. The game's own routes lead through traps, so these are ordered step by step.
class Walks {
public:
    struct Step {
        /// The tile to send him to.
        Cell ordered;
        /// Where he then comes to rest, which is further on after an arrow.
        Cell end;
    };
    using Wanted = std::function<bool(Cell)>;
    /// Which crumbling bridges he may step on.
    enum class Bridges : std::uint8_t { Any, OnlyWanted };

    /// Stops at the nearest tile that is `wanted`, and returns it.
    std::optional<Cell> survey(const State& state, const Grunt& grunt, const Wanted& wanted = {},
                               Bridges bridges = Bridges::Any);

    /// Nearest first.
    std::span<const Cell> cells() const { return cells_; }
    /// About the number of steps. None if he cannot get there.
    std::optional<int> costOf(Cell cell) const;
    /// Whether being there does nothing, now or later.
    bool isQuiet(Cell cell) const;
    bool willChange(Cell cell) const { return coming_.contains(cell); }
    std::vector<Step> to(Cell cell) const;

private:
    struct Mark {
        std::uint32_t survey = 0;
        int cost = 0;
        Cell from;
        Cell ordered;
    };

    bool endsWalk(Cell cell) const;
    /// None if he cannot be there.
    std::optional<int> tollOf(Cell cell) const;
    std::optional<Step> stepFrom(Cell cell, Cell way) const;
    void noteChanges();
    void followBall(const Hazard& ball);
    void noteDangers();

    const State* state_ = nullptr;
    const Grunt* grunt_ = nullptr;
    Grid<Mark> marks_;
    std::uint32_t survey_ = 0;
    std::vector<Cell> cells_;
    /// What running timers and rolling balls will put there.
    CellMap<Attribute> coming_;
    CellMap<int> dangers_;
};

} // namespace maze::gruntz::solver
