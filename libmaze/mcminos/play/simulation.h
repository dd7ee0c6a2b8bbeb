#pragma once

#include "libmaze/mcminos/play/step.h"

namespace maze::mcminos {

/// A McMinos run behind the interface that all games share.
class Simulation final : public maze::Simulation {
public:
    explicit Simulation(State state) : state_(std::move(state)) {}

    const State& state() const { return state_; }

    std::unique_ptr<maze::Simulation> clone() const override { return std::make_unique<Simulation>(*this); }
    int ticksPerSecond() const override { return mcminos::ticksPerSecond; }
    Tick tick() const override { return state_.tick; }
    Outcome outcome() const override;
    Result<void> input(const Json& input) override;
    void step() override { mcminos::step(state_); }
    Json snapshot() const override;
    std::span<const Notice> notices() const override { return state_.notices; }
    std::vector<Sighting> sightings() const override {
        return {{0, state_.player.cell, state_.deaths, state_.pickUps}};
    }
    std::size_t weight() const override;

private:
    State state_;
};

/// Inputs in the form that replays store.
Json holdInput(DirectionSet held);
Json useInput(Tool tool, std::optional<Direction> door = {});
Json doorInput(Cell door);
Json restartInput();

} // namespace maze::mcminos
