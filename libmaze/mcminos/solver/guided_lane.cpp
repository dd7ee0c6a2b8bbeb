#include "libmaze/mcminos/solver/guided_lane.h"

#include "libmaze/mcminos/solver/follower.h"
#include "libmaze/mcminos/solver/rounds_lane.h"

namespace maze::mcminos::solver {

namespace {

class GuidedLane final : public Lane {
public:
    GuidedLane(State start, const Track& track, LaneMaker maker, std::uint64_t number)
        : start_(std::move(start)), calm_(withoutGhosts(start_)), track_(track), maker_(maker),
          number_(number), planner_(maker(calm_, track, number)) {
        isOver = planner_ == nullptr;
    }

    void advance() override {
        if (finisher_) {
            finish();
        } else if (follower_) {
            follow();
        } else {
            plan();
        }
    }

    void conclude() override {
        if (finisher_) {
            finisher_->conclude();
            Attempt whole = finisher_->best;
            whole.actions.insert(whole.actions.begin(), followed_.begin(), followed_.end());
            offer(std::move(whole));
            finisher_.reset();
        }
    }

private:
    void run(Lane& lane) {
        const Effort effortBefore = lane.effort;
        const std::size_t situationsBefore = lane.situations;
        lane.advance();
        effort += lane.effort - effortBefore;
        situations += lane.situations - situationsBefore;
    }

    void plan() {
        if (!planner_) {
            constexpr std::uint64_t otherLanes = 65;
            number_ += otherLanes;
            planner_ = maker_(calm_, track_, number_);
        }
        run(*planner_);
        if (planner_->best.wins) {
            follower_.emplace(start_, track_, itineraryOf(calm_, planner_->best.actions),
                              mixed(track_.seed, number_));
            planner_.reset();
        } else {
            isOver = planner_->isOver;
        }
    }

    void follow() {
        if (!follower_->isDone()) {
            effort += follower_->advance();
            ++situations;
        }
        if (follower_->isDone() || follower_->isStuck()) {
            const Leg leg = follower_->furthest();
            constexpr Effort forTheRest = 600'000;
            finishBy_ = effort + (follower_->isDone() ? forTheRest : forTheRest / 6);

            follower_.reset();
            followed_ = leg.actions;
            finisher_ = roundsLane(leg.state, track_, number_);
            offer(leg);
        }
    }

    void finish() {
        run(*finisher_);
        if (finisher_->isOver || effort > finishBy_) {
            conclude();
        }
    }

    State start_;
    State calm_;
    const Track& track_;
    LaneMaker maker_;
    std::uint64_t number_;
    // One of these three is at work.
    std::unique_ptr<Lane> planner_;
    std::optional<Follower> follower_;
    std::unique_ptr<Lane> finisher_;
    /// What leads to the finisher's start.
    Actions followed_;
    Effort finishBy_ = 0;
};

} // namespace

std::unique_ptr<Lane> guidedLane(const State& start, const Track& track, LaneMaker planner,
                                 std::uint64_t number) {
    auto lane = std::make_unique<GuidedLane>(start, track, planner, number);
    return lane->isOver ? nullptr : std::move(lane);
}

} // namespace maze::mcminos::solver
