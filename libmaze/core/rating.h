#pragma once

#include "libmaze/core/level.h"

#include <stop_token>

namespace maze {

struct RateOptions {
    int runs = 1;
    /// That of the first run. The others count on from it.
    std::uint64_t seed = 1;
    /// What is returned after a stop means nothing.
    std::stop_token stop = {};
    /// Called after each run, in any thread.
    std::function<void()> ranOne = {};
};

/// What many runs have shown, for people and for scripts.
struct Rating {
    /// A sentence.
    Text summary;
    /// A table.
    std::vector<Text> headings = {};
    std::vector<std::vector<Text>> rows = {};
    std::vector<Text> remarks = {};
    /// How many died on each cell, in all runs together.
    std::map<Cell, int> deaths = {};
    /// An object. Behind a pointer, so that this header needs no JSON library.
    std::shared_ptr<const Json> figures = {};
};

/// The capability of a level that the computer can play many times over.
class Rateable {
public:
    virtual ~Rateable() = default;

    /// What a rating tells of this level. None if it is not of a kind that can be rated.
    enum class Topic : std::uint8_t { Difficulty, Fairness };
    virtual std::optional<Topic> ratingTopic() const = 0;
    virtual int usualRuns() const = 0;
    /// On all cores. The same options give the same rating.
    virtual Result<Rating> rate(const RateOptions& options) const = 0;
};

/// With one decimal.
Text decimalText(double value);
/// As 1:05.
Text clockText(double seconds);
/// Of `part` in `whole`.
Text percentText(int part, int whole);
/// A list of objects with x, y and count.
Json jsonOf(const std::map<Cell, int>& deaths);

} // namespace maze
