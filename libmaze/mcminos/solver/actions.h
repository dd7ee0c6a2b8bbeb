#pragma once

#include "libmaze/core/race.h"
#include "libmaze/core/replay.h"
#include "libmaze/mcminos/play/step.h"

namespace maze::mcminos::solver {

/// The smallest thing that the search does. McMinos is on a cell before and after it.
struct Action {
    enum class Kind : std::uint8_t {
        Go,
        Wait,
        Use,
        /// A double click on the door that lies diagonally: one cell in `direction`, and one to the right of
        /// that.
        ClickDoor
    };

    Kind kind = Kind::Wait;
    /// Where he is meant to go, whether or not he is mirrored; or the door that a key is for.
    Direction direction = Direction::Up;
    Tool tool = Tool::Key;
    std::uint8_t ticks = 0;

    static constexpr Action go(Direction direction) { return {Kind::Go, direction}; }
    static constexpr Action wait(std::uint8_t ticks) { return {.ticks = ticks}; }
    static constexpr Action use(Tool tool, Direction door = Direction::Up) { return {Kind::Use, door, tool}; }
};

using Actions = std::vector<Action>;

/// Runs the real simulation. It stops at a death, which the next action sits out. `inputs` is added to.
void perform(State& state, Action action, std::vector<ReplayEntry>* inputs = nullptr,
             const std::function<void()>& ticked = {});

/// Where some actions led.
struct Leg {
    State state;
    Actions actions;

    void perform(Action action) { solver::perform(state, actions.emplace_back(action)); }
};

inline Cell diagonalOf(const State& state, Cell cell, Direction direction) {
    return state.topology().wrapped(cell + offsetOf(direction) + offsetOf(turnedClockwise(direction)));
}

/// `start` must be what `options` make of `level`. None if it had to stop.
std::optional<Replay> record(const maze::Level& level, const PlayOptions& options, State start,
                             const Actions& actions, const StopTest& mustStop);

} // namespace maze::mcminos::solver
