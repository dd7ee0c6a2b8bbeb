#pragma once

#include "libmaze/core/simulation.h"

namespace maze::mcminos {

/// Every point in which the game differs from its manual and the play-test offers both.
struct ReadingRules {
    /// LTIME limits the time.
    bool timeLimit;
    /// MIRROR starts McMinos mirrored.
    bool startsMirrored;
    /// Restart modes 4, 8 and 16 work.
    bool allRestartModes;
    /// Zarathustra survives bombs and mines.
    bool toughZarathustra;
    /// U is not drawn.
    bool hidesInvisibleWalls;
    /// In seconds, where GRTIMEn is absent.
    int releaseDelay;
    /// Some ghosts step twice after a mine has gone off, and after a full restart Perry lays on the start
    /// cell.
    bool copiesSlips;
};

constexpr ReadingRules rulesOf(Reading reading) {
    return reading == Reading::AsDocumented ? ReadingRules{true, true, true, true, true, 1, false}
                                            : ReadingRules{false, false, false, false, false, 0, true};
}

} // namespace maze::mcminos
