#include "libmaze/mcminos/solver/race.h"

#include "libmaze/core/parallel.h"

#include <mutex>
#include <thread>

namespace maze::mcminos::solver {

namespace {

class Race {
public:
    Race(const Lanes& lanes, const RaceRules& rules)
        : lanes_(lanes), rules_(rules), isTaken_(lanes.size()), finishLine_(rules.mostEffort) {}

    /// A thread that finds no lane free is not needed again, since lanes only ever drop out.
    void work() {
        constexpr Effort stretch = 3000;
        std::unique_lock lock(mutex_);
        while (const auto taken = furthestBehind()) {
            Lane& lane = *lanes_[*taken];
            isTaken_[*taken] = true;
            const Effort goal = std::min(lane.effort + stretch, finishLine_);
            const std::size_t before = lane.situations;
            const std::size_t total = situations_;
            lock.unlock();

            while (!lane.isOver && lane.effort <= goal && !rules_.mustStop()) {
                lane.advance();
            }
            if (rules_.progress && std::this_thread::get_id() == caller_) {
                rules_.progress(total);
            }

            lock.lock();
            isTaken_[*taken] = false;
            situations_ += lane.situations - before;
            if (lane.best.wins) {
                finishLine_ = std::min(finishLine_, lane.effort);
            }
        }
    }

    RaceResult result() const {
        RaceResult result;
        Effort least = std::numeric_limits<Effort>::max();
        for (const auto& lane : lanes_) {
            lane->conclude();
            if (lane->best.wins ? lane->effort < least : lane->best.isBetterThan(result.best)) {
                result.best = lane->best;
                least = lane->best.wins ? lane->effort : least;
            }
            result.spoiler = result.spoiler ? result.spoiler : lane->spoiler;
        }
        return result;
    }

private:
    std::optional<std::size_t> furthestBehind() const {
        std::optional<std::size_t> found;
        for (std::size_t index = 0; index < lanes_.size(); ++index) {
            const Lane& lane = *lanes_[index];
            if (!isTaken_[index] && !lane.isOver && lane.effort <= finishLine_ &&
                (!found || lane.effort < lanes_[*found]->effort)) {
                found = index;
            }
        }
        return rules_.mustStop() ? std::nullopt : found;
    }

    const Lanes& lanes_;
    const RaceRules& rules_;
    const std::thread::id caller_ = std::this_thread::get_id();
    std::mutex mutex_;
    std::vector<bool> isTaken_;
    Effort finishLine_;
    std::size_t situations_ = 0;
};

} // namespace

RaceResult race(const Lanes& lanes, const RaceRules& rules) {
    Race contest(lanes, rules);
    forEachInParallel(std::min(lanes.size(), coreCount()), [&](std::size_t /*thread*/) { contest.work(); });
    return contest.result();
}

} // namespace maze::mcminos::solver
