#include "libmaze/core/replay_driver.h"

#include "libmaze/core/run_limit.h"

namespace maze {

Error ReplayDriver::located(const Error& error) const {
    return fail(Text::tr("entry %1 of \"%2\": %3").arg(nextInput_ + 1).arg("inputs").arg(error.cause))
        .value();
}

Result<void> ReplayDriver::step() {
    while (nextInput_ < inputs_.size() && inputs_[nextInput_].tick == simulation_.tick()) {
        if (auto applied = simulation_.input(*inputs_[nextInput_].members); !applied) {
            return applied;
        }
        ++nextInput_;
    }
    simulation_.step();
    return {};
}

Result<void> ReplayDriver::runTo(Tick end) {
    while (simulation_.tick() < end) {
        if (auto stepped = step(); !stepped) {
            return stepped;
        }
    }
    return {};
}

Result<ReplayDriver::Ending> ReplayDriver::runToOutcome(Tick end, const std::stop_token& stop,
                                                        const std::function<void()>& afterStep) {
    const Tick longest = longestRun(simulation_);
    while (simulation_.tick() < end && simulation_.outcome() == Outcome::Undecided) {
        if (stop.stop_requested()) {
            return Ending::Stopped;
        }
        if (simulation_.tick() == longest) {
            return Ending::TooLong;
        }
        if (const auto stepped = step(); !stepped) {
            return fail(stepped.error());
        }
        afterStep();
    }
    return Ending::Finished;
}

} // namespace maze
