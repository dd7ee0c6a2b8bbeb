#include "libmaze/mcminos/solver/solver.h"

#include "libmaze/mcminos/solver/outlook.h"
#include "libmaze/mcminos/solver/proofs.h"
#include "libmaze/mcminos/solver/search.h"

#include <bit>

namespace maze::mcminos {
namespace {

using namespace solver;
using Clock = std::chrono::steady_clock;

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
             .death = oneOf({4, 40, 400, 4000}),
             .seeksExit = round % 2 == 0},
            oneOf({2, 3, 4}) / 3.0};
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

/// Searches in rounds, each from the start and in a style of its own.
class Rounds {
public:
    Rounds(const State& start, const Layout& layout, const SolveOptions& options, Clock::time_point began)
        : start_(start), layout_(layout), options_(options), estimator_(layout, start), began_(began) {}

    Attempt best{{}, std::numeric_limits<int>::max()};

    bool mustStop() const { return options_.stop.stop_requested() || Clock::now() - began_ >= options_.time; }
    /// Moves are drawn by lot, so it takes several rounds that run dry to give up.
    bool isOver() const { return best.wins || dryRounds_ >= 12 || mustStop(); }

    void runOne() {
        Search search(start_, layout_, estimator_, styleOf(round_), mixed(options_.seed, round_),
                      [this] { return mustStop(); });
        const std::size_t patience = patienceOf(round_++);
        while (!mustStop() && search.advance() && search.states() - search.lastGain() < patience) {
            report(states_ + search.states());
        }
        states_ += search.states();
        dryRounds_ += search.isExhausted() ? 1 : 0;
        if (Attempt attempt = search.best();
            attempt.wins || attempt.peasLeft + attempt.openTargets < best.peasLeft + best.openTargets) {
            best = std::move(attempt);
        }
    }

private:
    void report(std::size_t states) {
        if (options_.progress && Clock::now() >= nextReport_) {
            nextReport_ = Clock::now() + std::chrono::milliseconds(250);
            options_.progress(Text::tr("Situations tried: %1").arg(states));
        }
    }

    const State& start_;
    const Layout& layout_;
    const SolveOptions& options_;
    Estimator estimator_;
    Clock::time_point began_;
    Clock::time_point nextReport_;
    std::uint64_t round_ = 0;
    int dryRounds_ = 0;
    std::size_t states_ = 0;
};

} // namespace

Solution solveLevel(const maze::Level& level, const Source& source, const SolveOptions& options) {
    const auto began = Clock::now();
    const PlayOptions play{options.seed, options.reading};
    const auto start = startRun(source, play);
    if (!start) {
        return {Verdict::Unsolvable, start.error().cause};
    }
    const Layout layout(start->topology());
    if (auto proof = proveByOutlook(*start, layout)) {
        return std::move(*proof);
    }
    Rounds rounds(*start, layout, options, began);
    rounds.runOne();
    if (!rounds.best.wins) {
        if (auto proof = proveByExhaustion(*start, [&] { return rounds.mustStop(); })) {
            return std::move(*proof);
        }
    }
    while (!rounds.isOver()) {
        rounds.runOne();
    }
    const Attempt& best = rounds.best;
    // A win is worth waiting for; an attempt gets only a moment more.
    const auto ended = Clock::now();
    auto replay = record(level, play, *start, best.actions, [&] {
        return (!best.wins || options.stop.stop_requested()) &&
               Clock::now() - ended > std::chrono::milliseconds(500);
    });
    if (best.wins && replay) {
        const Text reason = Text::tr("The run that was found takes %1 s.")
                                .arg((replay->ticks + ticksPerSecond - 1) / ticksPerSecond);
        return {Verdict::Solved, reason, std::move(replay)};
    }
    return {Verdict::Unknown,
            Text::tr("No win was found. Peas left in the best attempt: %1. Targets left without a rock: %2.")
                .arg(best.peasLeft)
                .arg(best.openTargets),
            std::move(replay)};
}

Reach reachIn(const Source& source) {
    Reach reach;
    const auto start = startRun(source, {});
    if (!start) {
        return reach;
    }
    const Layout layout(start->topology());
    std::vector<bool> listed(layout.count());
    for (const Means means : {Means::Feet, Means::Keys, Means::Explosives}) {
        std::vector<Cell>& zone = reach.zones.emplace_back();
        const Outlook outlook(*start, layout, means);
        for (Index index = 0; index < layout.count(); ++index) {
            if (outlook.mayEnter(index) && !listed[index]) {
                listed[index] = true;
                zone.push_back(layout.cellOf(index));
            }
        }
    }
    return reach;
}

} // namespace maze::mcminos
