#pragma once

#include "libmaze/gruntz/solver/quest.h"

namespace maze::gruntz::solver {

/// Plans tours of the switches round a field of crumbling bridges, where each trip must leave enough for the
/// next. Trying such routes in the simulation would take far too long.
class Crossings {
public:
    /// The bridges and switches to go to, in order, so as to press most switches and then get furthest.
    const std::vector<Cell>& plan(const State& state, const Grunt& grunt);
    /// Steps tried in all.
    std::size_t work() const { return work_; }

private:
    /// By the piece of ground that the grunt is on, and a tile of each piece round it.
    std::map<std::pair<Cell, std::map<Cell, TileId>>, std::vector<Cell>> plans_;
    std::size_t work_ = 0;
};

} // namespace maze::gruntz::solver
