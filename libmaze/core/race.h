#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <span>

/// Several searches side by side.
namespace maze {

/// Work, as counted from what was done. One is about a microsecond, but the same on every computer.
using Effort = std::uint64_t;
/// Any thread may ask.
using StopTest = std::function<bool()>;

class Racer {
public:
    virtual ~Racer() = default;

    /// Does a little more, and adds to `effort`.
    virtual void advance() = 0;
    /// Whether it has the answer that all are looking for.
    virtual bool hasFinished() const = 0;

    Effort effort = 0;
    std::size_t situations = 0;
    /// It has finished or given up.
    bool isOver = false;
};

struct RaceRules {
    StopTest mustStop;
    /// For each racer.
    Effort mostEffort = std::numeric_limits<Effort>::max();
    /// Called now and then in the calling thread, with the number of situations tried.
    std::function<void(std::size_t)> progress = {};
};

/// Runs them on all cores, and returns the one that finishes with the least effort, or null. So unless it has
/// to stop, the result does not depend on which thread was quicker.
Racer* runRace(std::span<Racer* const> racers, const RaceRules& rules);

} // namespace maze
