#pragma once

#include "libmaze/mcminos/format/tiles.h"

namespace maze::mcminos {

class Source;

/// Our limit on width and height. The game has none; real levels reach 99.
inline constexpr int longestSide = 1000;

struct GhostSettings {
    int most = 0;
    int speed = 1;
    int agility = 0;
    /// In seconds. Game and manual disagree on the default, so it is left open here.
    std::optional<int> releaseDelay;
    int wallCrossing = 0;
};

/// The bits of RSTRT.
struct RestartMode {
    bool afresh = false;
    bool ghostsCleared = false;
    bool playerStays = false;
    bool bonusLevel = false;
    bool ghostsStay = false;

    static constexpr RestartMode of(int value) {
        const auto has = [value](int bit) { return (value & bit) != 0; };
        return {has(1), has(2), has(4), has(8), has(16)};
    }
};

/// The header values that win, as typed: nothing is rounded or bounded. Invalid ones have their defaults.
struct Settings {
    Topology topology;
    Size view;
    /// The name of the background's picture.
    std::string background;
    int timeLimit = 0;
    int restartMode = 0;
    bool mirrored = false;
    int playerSpeed = 1;
    PerGhost<GhostSettings> ghosts;
    int peaStock = 0;
    int peaFrequency = 0;
};

Settings readSettings(const Source& source);

/// The speed that is played: a power of two from 1 to 8.
int roundedSpeed(int speed);

} // namespace maze::mcminos
