#pragma once

#include "libmaze/gruntz/play/run_log.h"
#include "libmaze/gruntz/play/state.h"

namespace maze::gruntz {

class Level;

/// A run of a map, with a log of what has happened in it.
class Run final : public Simulation {
public:
    static Result<Run> start(const Level& level, const PlayOptions& options);

    const State& state() const { return state_; }
    const RunLog& log() const { return log_; }

    std::unique_ptr<Simulation> clone() const override { return std::make_unique<Run>(*this); }
    int ticksPerSecond() const override;
    Tick tick() const override { return state_.tick; }
    Outcome outcome() const override { return state_.outcome; }
    /// An order that is refused is no failure; the log says why, and `refusalOf` does beforehand.
    Result<void> input(const Json& input) override;
    void step() override;
    Json snapshot() const override;
    std::span<const Notice> notices() const override { return log_.notices(); }
    std::vector<Sighting> sightings() const override;
    std::size_t weight() const override;

private:
    Run(State state, RunLog log) : state_(std::move(state)), log_(std::move(log)) {}

    State state_;
    RunLog log_;
};

} // namespace maze::gruntz
