#pragma once

#include "libmaze/mcminos/solver/itinerary.h"
#include "libmaze/mcminos/solver/lane.h"
#include "libmaze/mcminos/solver/packed.h"
#include "libmaze/mcminos/solver/walks.h"

#include <deque>

namespace maze::mcminos::solver {

/// Runs an itinerary among the ghosts. When that fails it goes back a little, further the more often it has
/// failed, and first waits or dodges.
class Follower {
public:
    Follower(const State& start, const Track& track, Itinerary errands, std::uint64_t seed);

    /// One more try, as far as that gets.
    Effort advance();
    bool isDone() const { return furthest_ == errands_.size(); }
    /// Whether it has long got no further, or is out of memory.
    bool isStuck() const;
    /// The run that has done the most errands.
    Leg furthest() const;

private:
    /// A moment to go on from.
    struct Stop {
        Packed state;
        std::size_t parent = 0;
        Actions actions;
    };

    bool act(Action action);
    bool walk(const Actions& actions);
    bool dodge();
    bool doErrand();
    void keepStop();

    const State& start_;
    const Track& track_;
    Itinerary errands_;
    Random random_;
    Walks walks_;
    std::deque<Stop> stops_;
    /// Some stops for each number of errands done.
    std::vector<std::vector<std::size_t>> pools_;
    std::size_t furthest_ = 0;
    std::size_t failures_ = 0;
    std::size_t weight_ = 0;

    // The try under way: from which stop, and with how many errands done.
    Leg leg_;
    std::size_t from_ = 0;
    std::size_t done_ = 0;
    Effort effort_ = 0;
};

} // namespace maze::mcminos::solver
