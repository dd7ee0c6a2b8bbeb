#pragma once

#include "libmaze/core/race.h"
#include "libmaze/gruntz/solver/quest.h"
#include <deque>
#include <unordered_set>

namespace maze::gruntz::solver {

/// Tries every step, blow and gift in every order. That is all there is only where neither timing nor luck
/// matters, so elsewhere it gives up at once.
class Exhaustion final : public Racer {
public:
    /// `memory` is in bytes.
    Exhaustion(const State& start, const Goal& goal, std::size_t memory);

    void advance() override;
    bool hasFinished() const override { return isProved_ || win_.has_value(); }

    /// That the goal cannot be reached.
    bool isProved() const { return isProved_; }
    /// The commands that reach it, and the tick at which they have.
    const std::optional<Leg>& win() const { return win_; }

private:
    struct Link {
        std::size_t parent = 0;
        TimedCommand command;
    };

    void tryCommand(const State& from, std::size_t link, const Command& command);
    void add(State state, const Link& link);

    Goal goal_;
    std::size_t memory_;
    /// It is left out of the search, which only makes more possible.
    bool hasTimeLimit_;
    std::deque<std::pair<State, std::size_t>> open_;
    std::deque<Link> links_;
    std::unordered_set<std::u32string> known_;
    std::size_t weight_ = 0;
    bool isProved_ = false;
    std::optional<Leg> win_;
};

} // namespace maze::gruntz::solver
