#pragma once

#include "libmaze/mcminos/play/state.h"

namespace maze::mcminos {

/// Where the real game goes wrong, or the play-test applies a rule that the game lacks.
enum class Oddity : std::uint8_t {
    BlastOnEdge,
    PeaFrequencyZero,
    NegativeAgility,
    RestartFromRotatingArrow,
    MineOnWarpHole,
    StepTooLong,
    UnevenSpeed,
    Overshoot,
    KilledWhileWinning,
    RestartModeApplied,
    RestartModeIgnored,
};

Text messageOf(Oddity oddity);

/// Tells the designer, the first time only.
void notice(State& state, Oddity oddity, Cell cell);

} // namespace maze::mcminos
