#include "libmaze/core/race.h"

#include "libmaze/core/parallel.h"

#include <algorithm>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

namespace maze {

namespace {

class Race {
public:
    Race(std::span<Racer* const> racers, const RaceRules& rules)
        : racers_(racers), rules_(rules), isTaken_(racers.size()), finishLine_(rules.mostEffort) {}

    /// A thread that finds no racer free is not needed again, since racers only ever drop out.
    void work() {
        constexpr Effort stretch = 3000;
        std::unique_lock lock(mutex_);
        while (const auto taken = furthestBehind()) {
            Racer& racer = *racers_[*taken];
            isTaken_[*taken] = true;
            const Effort goal = std::min(racer.effort + stretch, finishLine_);
            const std::size_t before = racer.situations;
            const std::size_t total = situations_;
            lock.unlock();

            while (!racer.isOver && racer.effort <= goal && !rules_.mustStop()) {
                racer.advance();
            }
            if (rules_.progress && std::this_thread::get_id() == caller_) {
                rules_.progress(total);
            }

            lock.lock();
            isTaken_[*taken] = false;
            situations_ += racer.situations - before;
            if (racer.hasFinished()) {
                finishLine_ = std::min(finishLine_, racer.effort);
            }
        }
    }

    Racer* winner() const {
        Racer* found = nullptr;
        for (Racer* const racer : racers_) {
            if (racer->hasFinished() && (found == nullptr || racer->effort < found->effort)) {
                found = racer;
            }
        }
        return found;
    }

private:
    std::optional<std::size_t> furthestBehind() const {
        std::optional<std::size_t> found;
        for (std::size_t index = 0; index < racers_.size(); ++index) {
            const Racer& racer = *racers_[index];
            if (!isTaken_[index] && !racer.isOver && racer.effort <= finishLine_ &&
                (!found || racer.effort < racers_[*found]->effort)) {
                found = index;
            }
        }
        return rules_.mustStop() ? std::nullopt : found;
    }

    std::span<Racer* const> racers_;
    const RaceRules& rules_;
    const std::thread::id caller_ = std::this_thread::get_id();
    std::mutex mutex_;
    std::vector<bool> isTaken_;
    Effort finishLine_;
    std::size_t situations_ = 0;
};

} // namespace

Racer* runRace(std::span<Racer* const> racers, const RaceRules& rules) {
    Race contest(racers, rules);
    forEachInParallel(std::min(racers.size(), coreCount()), [&](std::size_t /*thread*/) { contest.work(); });
    return contest.winner();
}

} // namespace maze
