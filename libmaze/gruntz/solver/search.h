#pragma once

#include "libmaze/gruntz/solver/outlook.h"
#include "libmaze/gruntz/solver/pilot.h"
#include <deque>
#include <unordered_map>
#include <unordered_set>

namespace maze::gruntz::solver {

/// How much has been done for good: once-only switches pressed and megaphones taken, less the grunts lost.
int progressOf(const State& state);

/// A best-first search over deeds. A state is judged by what the outlook says is left to do. Three queues
/// take turns: deeds that the outlook asks for, all deeds, and deeds from states with something about them
/// that is rare.
class Search final : public Racer {
public:
    /// Searches with an odd `number` go from checkpoint to checkpoint. `memory` is in bytes.
    Search(const State& start, const Goal& goal, std::uint64_t number, std::size_t memory,
           const StopTest& mustStop);

    void advance() override;
    bool hasFinished() const override { return goal_.isReachedIn(nodes_[best_].state); }

    /// The goal, or else the state with the most checkpoints, the most progress and the longest way behind
    /// it.
    const State& bestState() const { return nodes_[best_].state; }
    std::vector<Deed> bestDeeds() const;
    Leg bestLeg() const;
    /// Where the most promising state has something left to do.
    std::span<const Cell> bestNeeds() const { return bestNeeds_; }
    const std::optional<Notice>& fault() const { return pilot_.fault(); }

private:
    struct Node {
        State state;
        std::size_t parent = 0;
        Deed deed;
        /// What the deed came to.
        Commands commands;
        int estimate = 0;
        int depth = 0;
    };
    struct Candidate {
        std::size_t node = 0;
        Deed deed;
        bool isTried = false;
    };
    /// The rank, lowest first, and the candidate.
    using Entry = std::pair<std::int64_t, std::size_t>;
    using Queue = std::priority_queue<Entry, std::vector<Entry>, std::greater<>>;

    void add(Leg reached, std::size_t parent, const Deed& deed);
    void offer(std::size_t node, const Deed& deed, int staleness);
    int wayBehind(const State& state) const;
    int stalenessOf(const State& state);
    std::optional<std::size_t> pick();
    std::vector<const Node*> pathToBest() const;

    Goal goal_;
    bool goesByCheckpoints_;
    std::size_t memory_;
    Random random_;
    Pilot pilot_;
    Outlook outlook_;
    Walks walks_;
    std::deque<Node> nodes_;
    std::deque<Candidate> candidates_;
    std::array<Queue, 3> queues_;
    std::size_t turn_ = 0;
    /// For so many turns after a gain, only what the outlook asks for is tried.
    int boost_ = 0;
    std::unordered_set<std::uint64_t> known_;
    std::unordered_map<std::uint64_t, int> sightings_;
    std::size_t best_ = 0;
    std::size_t mostPromising_ = 0;
    std::vector<Cell> bestNeeds_;
    std::size_t weight_ = 0;
};

} // namespace maze::gruntz::solver
