#include "libmaze/mcminos/solver/solver.h"

#include "libmaze/core/parallel.h"
#include "libmaze/mcminos/play/notices.h"
#include "libmaze/mcminos/solver/guided_lane.h"
#include "libmaze/mcminos/solver/moves.h"
#include "libmaze/mcminos/solver/outlook.h"
#include "libmaze/mcminos/solver/proofs.h"
#include "libmaze/mcminos/solver/rocks/puzzle_lane.h"
#include "libmaze/mcminos/solver/rounds_lane.h"

#include <atomic>
#include <future>

namespace maze::mcminos {

namespace {

using namespace solver;
using Clock = std::chrono::steady_clock;

constexpr std::size_t fewestLanes = 3;

/// A very large level has few, since each keeps its own tables.
std::size_t laneCountFor(const Layout& layout) {
    constexpr std::size_t mostLanes = 8;
    constexpr std::size_t mostCells = 1'000'000;
    return std::clamp(std::min(coreCount(), mostCells / layout.count()), fewestLanes, mostLanes);
}

Lanes lanesFor(const State& start, const Track& track) {
    Lanes lanes;
    for (std::uint64_t number = 0; lanes.size() < std::min(coreCount() + 1, laneCountFor(track.layout));
         ++number) {
        lanes.push_back(roundsLane(start, track, number));
        if (isLively(start)) {
            lanes.push_back(guidedLane(start, track, puzzleLane, number));
            lanes.push_back(guidedLane(start, track, roundsLane, number));
        } else if (number < 2) {
            lanes.push_back(puzzleLane(start, track, 2 * number));
            lanes.push_back(puzzleLane(start, track, (2 * number) + 1));
        }
        std::erase(lanes, nullptr);
    }
    return lanes;
}

Text whyNoWin(const RaceResult& result) {
    Text left =
        Text::tr("No win was found. Peas left in the best attempt: %1. Targets left without a rock: %2.")
            .arg(result.best.peasLeft)
            .arg(result.best.openTargets);
    if (!result.spoiler) {
        return left;
    }
    return Text::tr("%1 Some runs did not count. %2").arg(left).arg(messageOf(*result.spoiler));
}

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
    std::atomic<bool> isSettled = false;
    const StopTest mustStop = [&] {
        return isSettled || options.stop.stop_requested() || Clock::now() - began >= options.time;
    };
    auto exhaustion = std::async(std::launch::async, [&] {
        auto proof = proveByExhaustion(*start, mustStop);
        if (proof) {
            isSettled = true;
        }
        return proof;
    });
    const auto report = [&, due = began](std::size_t situations) mutable {
        if (options.progress && Clock::now() >= due) {
            due = Clock::now() + std::chrono::milliseconds(250);
            options.progress(Text::tr("Situations tried: %1").arg(situations));
        }
    };
    constexpr std::size_t memory = std::size_t{480} << 20U;
    const Track track{layout, options.seed, memory / laneCountFor(layout), mustStop};
    RaceResult result = race(lanesFor(*start, track), {.mustStop = mustStop, .progress = report});
    if (result.best.wins) {
        isSettled = true;
    }
    if (auto proof = exhaustion.get()) {
        return std::move(*proof);
    }
    if (const Attempt idle = Attempt::of(*start, {}); idle.isBetterThan(result.best)) {
        result.best = idle;
    }

    const Attempt& best = result.best;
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
    return {Verdict::Unknown, whyNoWin(result), std::move(replay)};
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
            // With dynamite he gets into nearly every wall, which tells a designer nothing.
            if (outlook.mayEnter(index) && !listed[index] && !isWall(start->board.values()[index].ground)) {
                listed[index] = true;
                zone.push_back(layout.cellOf(index));
            }
        }
    }
    return reach;
}

} // namespace maze::mcminos
