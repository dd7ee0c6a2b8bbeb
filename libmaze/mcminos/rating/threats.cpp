#include "libmaze/mcminos/rating/threats.h"

#include "libmaze/mcminos/play/motion.h"
#include "libmaze/mcminos/play/rules.h"

namespace maze::mcminos {

namespace {

/// In cells.
constexpr int sight = 10;

/// He minds them again shortly before his power runs out.
bool isFeared(const State& state, const Ghost& ghost) {
    return hunts(state, ghost) ||
           (ghost.kind != GhostKind::JumpingPea && state.effects.power < Tick{2} * ticksPerSecond);
}

} // namespace

void Threats::watch(const State& state) {
    constexpr Tick interval = 8;
    constexpr std::size_t mostGlances = 8;
    if (state.tick % interval != 0 || (state.ghosts.empty() && glances_.empty())) {
        return;
    }
    if (glances_.size() == mostGlances) {
        glances_.pop_front();
    }
    Glance& glance = glances_.emplace_back(Glance{state.tick, {}});
    std::ranges::copy_if(state.ghosts, std::back_inserter(glance.ghosts), [&](const Ghost& ghost) {
        return movesBetween(state.topology(), ghost.cell, state.player.cell) <= sight;
    });
}

void Threats::assess(const State& state, Tick lag) {
    for (const solver::Index cell : marked_) {
        soonest_[cell] = never;
    }
    marked_.clear();
    if (glances_.empty()) {
        return;
    }
    auto seen = std::ranges::upper_bound(glances_, state.tick - lag, {}, &Glance::tick);
    seen -= seen == glances_.begin() ? 0 : 1;
    for (const Ghost& ghost : seen->ghosts) {
        if (isFeared(state, ghost)) {
            spreadFrom(state, ghost);
        }
    }
}

void Threats::spreadFrom(const State& state, const Ghost& ghost) {
    struct Step {
        Cell cell;
        std::optional<Direction> direction;
        int cells = 0;
    };
    const int ticksForCell = unitsPerCell / (state.setup->ghostSteps[ghost.kind] * ghost.powerFactor);
    std::vector<Step> steps{{ghost.cell, ghost.direction, 0}};
    for (std::size_t next = 0; next < steps.size(); ++next) {
        const Step step = steps[next];
        // It touches him while it is still on its way into the cell.
        const int ticks = std::max(0, step.cells - 1) * ticksForCell;
        const solver::Index index = layout_.indexOf(step.cell);
        if (ticks >= soonest_[index] && step.cells > 1) {
            continue;
        }
        soonest_[index] = std::min(soonest_[index], ticks);
        marked_.push_back(index);
        const std::size_t before = steps.size();
        for (const Direction direction : allDirections) {
            const auto open = openNeighbour(state, step.cell, direction, Walker::Ghost);
            if (open && step.direction != opposite(direction) && step.cells < sight) {
                steps.push_back({*open, direction, step.cells + 1});
            }
        }
        // Only in a dead end does it turn round.
        if (steps.size() == before && step.cells == 0 && step.direction) {
            steps.push_back({step.cell, std::nullopt, 0});
        }
    }
}

} // namespace maze::mcminos
