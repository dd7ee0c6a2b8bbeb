#include "libmaze/mcminos/solver/actions.h"

#include "libmaze/core/json.h"
#include "libmaze/core/recording.h"
#include "libmaze/mcminos/play/simulation.h"

namespace maze::mcminos::solver {

void perform(State& state, Action action, std::vector<ReplayEntry>* inputs,
             const std::function<void()>& ticked) {
    if (action.kind == Action::Kind::Use) {
        if (useTool(state, action.tool, action.direction) && inputs != nullptr) {
            const auto door = action.tool == Tool::Key ? std::optional(action.direction) : std::nullopt;
            inputs->emplace_back(state.tick, useInput(action.tool, door));
        }
        return;
    }
    if (action.kind == Action::Kind::ClickDoor) {
        const Cell door = diagonalOf(state, state.player.cell, action.direction);
        if (useKeyOn(state, door) && inputs != nullptr) {
            inputs->emplace_back(state.tick, doorInput(door));
        }
        return;
    }
    DirectionSet held;
    if (action.kind == Action::Kind::Go) {
        held.set(state.effects.mirrored ? opposite(action.direction) : action.direction);
    }
    if (std::exchange(state.held, held) != held && inputs != nullptr) {
        inputs->emplace_back(state.tick, holdInput(held));
    }
    while (state.status == Status::Dying || state.status == Status::Falling) {
        step(state);
    }
    const Tick end = state.tick + std::max<Tick>(action.ticks, 1);
    while (state.status == Status::Playing && (state.tick < end || !state.player.position.aligned())) {
        step(state);
        if (ticked) {
            ticked();
        }
    }
}

std::optional<Replay> record(const maze::Level& level, const PlayOptions& options, State start,
                             const Actions& actions, const StopTest& mustStop) {
    Recording recording = Recording::start(level, options).value();
    const auto runTo = [&](Tick tick) {
        while (recording.now().tick() < tick && recording.outcome() == Outcome::Undecided) {
            recording.step();
        }
    };
    for (const Action action : actions) {
        if (mustStop()) {
            return std::nullopt;
        }
        std::vector<ReplayEntry> inputs;
        perform(start, action, &inputs);
        for (const ReplayEntry& input : inputs) {
            runTo(input.tick);
            static_cast<void>(recording.input(*input.members));
        }
        runTo(start.tick);
    }
    return recording.replay();
}

} // namespace maze::mcminos::solver
