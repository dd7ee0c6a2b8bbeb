#pragma once

#include "libmaze/mcminos/solver/lane.h"
#include "libmaze/mcminos/solver/packed.h"
#include "libmaze/mcminos/solver/pilot.h"

#include <deque>
#include <queue>
#include <unordered_set>

namespace maze::mcminos::solver {

/// How one round of the search goes about it.
struct Style {
    Weights weights;
    /// The higher, the more it keeps to the states with the best estimates.
    double greed = 1;
    /// Takes situations for the same that differ only in where ghosts are within their pens. That spares much
    /// work, but it never waits for those ghosts to do anything.
    bool ignoresPennedGhosts = false;
};

/// One round. States are shelved by their estimate. It picks a shelf, better ones more often, takes the most
/// novel state from it and tries a few moves; and for as long as a move improves the estimate, it goes on
/// from there.
class Search {
public:
    Search(const State& start, const Track& track, Estimator& estimator, const Style& style,
           std::uint64_t seed);

    /// Tries a few moves. False when it has won, has nothing left to try or has used up its memory.
    bool advance();

    std::size_t states() const { return nodes_.size(); }
    /// How many states there were when the estimate last reached a new low.
    std::size_t lastGain() const { return lastGain_; }
    bool isExhausted() const { return shelves_.empty(); }
    Effort effort() const;
    std::optional<Oddity> spoiler() const { return pilot_.spoiler(); }
    /// The win, or else the state with the least left to do.
    Attempt best() const;

private:
    struct Node {
        Packed state;
        std::size_t parent = 0;
        Actions actions;
        std::int64_t estimate = 0;
        /// 0 if something about it has not been seen on its shelf before.
        unsigned staleness = 0;
        std::vector<std::uint32_t> tried = {};
    };
    /// The rank, lowest first, and the node.
    using Entry = std::pair<std::uint32_t, std::uint32_t>;
    struct Shelf {
        std::int64_t estimate = 0;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> entries;
    };

    std::size_t pick();
    void shelve(std::size_t index);
    std::vector<Move> choose(Node& node, const State& state, bool& hasMore);
    void add(Leg leg, std::size_t parent);
    unsigned sightings(std::uint64_t hash);
    unsigned stalenessOf(const Node& node);
    double fraction();

    const State& start_;
    const Layout& layout_;
    Estimator& estimator_;
    Style style_;
    Random random_;
    Walks walks_;
    Pilot pilot_;
    std::deque<Node> nodes_;
    /// Best first.
    std::vector<Shelf> shelves_;
    /// Situations in which nothing depends on the moment.
    std::unordered_set<std::uint64_t> known_;
    /// How often things were seen, by hash. A collision only costs a state some of its rank.
    std::vector<std::uint16_t> counts_;
    /// The node to go on from, which is on no shelf meanwhile.
    std::optional<std::size_t> lead_;
    std::size_t best_ = 0;
    std::int64_t lowest_ = std::numeric_limits<std::int64_t>::max();
    std::size_t lastGain_ = 0;
    std::size_t weight_ = 0;
    std::size_t memory_;
    std::size_t judged_ = 0;
};

} // namespace maze::mcminos::solver
