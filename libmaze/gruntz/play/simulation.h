#pragma once

#include "libmaze/gruntz/play/state.h"

namespace maze::gruntz {

/// A run of a map.
class Run final : public Simulation {
public:
    explicit Run(State state) : state_(std::move(state)) {}

    const State& state() const { return state_; }

    std::unique_ptr<Simulation> clone() const override { return std::make_unique<Run>(state_); }
    int ticksPerSecond() const override;
    Tick tick() const override { return state_.tick; }
    Outcome outcome() const override { return state_.outcome; }
    /// An order that is refused is no failure; the log says why.
    Result<void> input(const Json& input) override;
    void step() override;
    Json snapshot() const override;
    std::span<const Notice> notices() const override { return state_.notices; }
    std::vector<Sighting> sightings() const override;
    std::size_t weight() const override;

private:
    State state_;
};

/// These make the inputs.
Json inputFor(std::size_t grunt, Order order);
Json inputToGive(std::size_t grunt, int item);
Json inputToDrop(int team, Cell pad);

} // namespace maze::gruntz
