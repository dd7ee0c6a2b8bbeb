#pragma once

#include "libmaze/mcminos/solver/estimate.h"
#include "libmaze/mcminos/solver/walks.h"

namespace maze::mcminos::solver {

/// A walk to a cell, and what McMinos does there.
struct Move {
    enum class Kind : std::uint8_t {
        Walk,
        /// One step, which may push a rock.
        Step,
        /// Pushes for as long as that takes the rock towards its target.
        Shove,
        Use,
        /// Opens a door diagonally, as only the mouse can.
        ClickDoor,
        /// Lights a fuse, runs and waits for the blast.
        Blast,
        Pause,
        Linger
    };

    Kind kind = Kind::Walk;
    Index cell = 0;
    Direction direction = Direction::Up;
    Tool tool = Tool::Key;
    /// How likely it is to be tried early.
    double promise = 1;

    /// Tells it from the other moves of one state.
    std::uint32_t name() const {
        return (cell << 8U) | (static_cast<unsigned>(kind) << 5U) | (static_cast<unsigned>(tool) << 2U) |
               static_cast<unsigned>(direction);
    }
};

/// Whether waiting can change anything.
bool isLively(const State& state);

/// `walks` and `estimator` must have looked at `state`, and the ways must be marked.
std::vector<Move> movesFrom(const State& state, const Layout& layout, const Walks& walks,
                            const Estimator& estimator);

} // namespace maze::mcminos::solver
