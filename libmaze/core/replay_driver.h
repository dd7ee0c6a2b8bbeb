#pragma once

#include "libmaze/core/replay.h"

#include <stop_token>

namespace maze {

/// Steps a simulation, and gives it a replay's inputs at their ticks. It stops with an error at one that is
/// malformed.
class ReplayDriver {
public:
    /// `nextInput` is the first that the simulation has not had.
    ReplayDriver(Simulation& simulation, std::span<const ReplayEntry> inputs, std::size_t nextInput = 0)
        : simulation_(simulation), inputs_(inputs), nextInput_(nextInput) {}

    std::size_t nextInput() const { return nextInput_; }
    /// One of the driver's errors, with the input's place in the file.
    Error located(const Error& error) const;

    /// Applies the inputs of this tick, and runs it.
    Result<void> step();
    /// Also past the outcome.
    Result<void> runTo(Tick end);

    enum class Ending : std::uint8_t { Finished, Stopped, TooLong };
    /// To `end` or the outcome, whichever is first, but no further than `longestRun`.
    Result<Ending> runToOutcome(Tick end, const std::stop_token& stop,
                                const std::function<void()>& afterStep);

private:
    Simulation& simulation_;
    std::span<const ReplayEntry> inputs_;
    std::size_t nextInput_;
};

} // namespace maze
