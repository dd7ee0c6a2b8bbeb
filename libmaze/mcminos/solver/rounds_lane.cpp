#include "libmaze/mcminos/solver/rounds_lane.h"

#include "libmaze/mcminos/solver/search.h"

#include <bit>

namespace maze::mcminos::solver {

namespace {

Style styleOf(std::uint64_t round) {
    if (round == 0) {
        return {};
    }
    Random random(round);
    const auto oneOf = [&](std::initializer_list<int> values) {
        return std::data(values)[random.below(values.size())];
    };
    return {{.pea = oneOf({2, 4, 4, 8}),
             .push = oneOf({1, 2, 4}),
             .openTarget = oneOf({0, 4, 12}),
             .toll = oneOf({0, 1, 2, 4}),
             .tool = oneOf({0, 1, 2, 6}),
             .wayToTool = oneOf({0, 0, 2, 6}),
             .death = oneOf({4, 40, 400, 4000}),
             .looseGhost = oneOf({0, 0, 4}),
             .seeksExit = round % 2 == 0},
            oneOf({2, 3, 4}) / 3.0,
            random.oneIn(2)};
}

/// How many states a round may go without gain. The sequence is Luby's: 1 1 2 1 1 2 4 1 1 2 ...
std::size_t patienceOf(std::uint64_t round) {
    std::uint64_t number = round + 1;
    while (!std::has_single_bit(number + 1)) {
        number -= std::bit_floor(number) - 1;
    }
    constexpr std::size_t unit = 6000;
    return unit * ((number + 1) / 2);
}

class RoundsLane final : public Lane {
public:
    RoundsLane(State start, const Track& track, std::uint64_t number)
        : start_(std::move(start)), track_(track), estimator_(track.layout, start_), number_(number) {}

    void advance() override {
        if (!search_) {
            beginRound();
        }
        const Effort effortBefore = search_->effort();
        const std::size_t statesBefore = search_->states();
        const bool goesOn = search_->advance();
        effort += search_->effort() - effortBefore;
        situations += search_->states() - statesBefore;
        // The longer it took to get so far, the more a fresh start would throw away.
        if (!goesOn ||
            search_->states() - search_->lastGain() >= std::max(patienceOf(round_), search_->lastGain())) {
            // Moves are drawn by lot, so it takes several rounds that run dry to give up.
            constexpr int mostDryRounds = 12;
            dryRounds_ += search_->isExhausted() && opening_.actions.empty() && !isLively(start_) ? 1 : 0;
            isOver = dryRounds_ >= mostDryRounds;
            conclude();
            ++round_;
        }
    }

    void conclude() override {
        if (search_) {
            Attempt attempt = search_->best();
            attempt.actions.insert(attempt.actions.begin(), opening_.actions.begin(), opening_.actions.end());
            // One that is just as good takes over, so that the openings vary.
            if (!best.isBetterThan(attempt)) {
                best = {};
            }
            offer(std::move(attempt));
            spoiler = search_->spoiler() ? search_->spoiler() : spoiler;
            search_.reset();
        }
    }

private:
    /// Two rounds in three keep the opening of the best attempt, since in a long level most of that is sound.
    void beginRound() {
        const std::uint64_t variant = round_ + (number_ << 20U);
        Random random(mixed(track_.seed, variant));
        opening_ = {start_, {}};
        if (round_ % 3 != 0) {
            const std::size_t length = best.actions.size();
            const std::size_t dropped = random.below(1 + (length >> random.below(4)));
            for (const Action action : std::span(best.actions).first(length - dropped)) {
                opening_.perform(action);
            }
            constexpr Effort ticksInOne = 20;
            effort += static_cast<Effort>(opening_.state.tick - start_.tick) / ticksInOne;
        }
        if (opening_.state.status != Status::Playing || opening_.state.effects.poison > 0) {
            opening_ = {start_, {}};
        }
        search_.emplace(opening_.state, track_, estimator_, styleOf(variant), random.next());
    }

    State start_;
    /// What this round goes on from.
    Leg opening_;
    const Track& track_;
    Estimator estimator_;
    std::uint64_t number_;
    std::optional<Search> search_;
    std::uint64_t round_ = 0;
    int dryRounds_ = 0;
};

} // namespace

std::unique_ptr<Lane> roundsLane(const State& start, const Track& track, std::uint64_t number) {
    return std::make_unique<RoundsLane>(start, track, number);
}

} // namespace maze::mcminos::solver
