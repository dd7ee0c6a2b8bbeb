#pragma once

#include "libmaze/core/rating.h"
#include "libmaze/mcminos/format/source.h"
#include "libmaze/mcminos/play/state.h"

namespace maze::mcminos {

inline constexpr int usualRatingRuns = 100;

/// How the model player fares in a level.
struct Difficulty {
    int runs = 0;
    int wins = 0;
    /// A run, on average.
    double livesLost = 0;
    /// These two are a win's, on average.
    double seconds = 0;
    double pushes = 0;
    std::map<Cell, int> deaths;
    /// Whether he had worked out a whole solution beforehand. If not, the figures say little.
    bool hadSolution = false;
    /// Runs that the real game would not have finished, and why the first was not.
    int spoiledRuns = 0;
    std::optional<Oddity> spoiler;
    /// Those in the level that no win used. Empty if there was no win.
    std::vector<Tool> unusedTools;
    /// The keys of texts that are there in English only.
    std::vector<std::string> missingGerman;
};

/// Fails if there is nobody to play.
Result<Difficulty> difficultyOf(const Source& source, const RateOptions& options);

std::vector<Text> remarksOn(const Difficulty& difficulty);
Rating ratingOf(const Difficulty& difficulty);

} // namespace maze::mcminos
