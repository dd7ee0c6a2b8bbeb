#pragma once

#include "libmaze/core/simulation.h"
#include "libmaze/gruntz/play/figures.h"

namespace maze::gruntz {

/// Every point in which the game differs from its designers' pages and the play-test offers both.
struct ReadingRules {
    /// One megaphone of order 0 stops them all.
    bool orderZeroStopsMegaphones = false;
    /// A curse lasts its Face Dir.
    bool cursesHaveDurations = false;
    /// Spikes hurt on each arrival, however soon after the last loss.
    bool spikesHurtAtEveryStep = false;
    /// How long invisibility, super speed, death touch and reactive armor last.
    int fourPowerups = figures::powerup;
};

constexpr ReadingRules rulesOf(Reading reading) {
    if (reading == Reading::AsTheGamePlays) {
        return {};
    }
    return {.orderZeroStopsMegaphones = true,
            .cursesHaveDurations = true,
            .spikesHurtAtEveryStep = true,
            .fourPowerups = figures::documentedPowerup};
}

} // namespace maze::gruntz
