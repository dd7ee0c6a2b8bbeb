#include "libmaze/gruntz/solver/solver.h"

#include "libmaze/core/json.h"
#include "libmaze/core/parallel.h"
#include "libmaze/core/recording.h"
#include "libmaze/core/wins.h"
#include "libmaze/gruntz/edit/draft.h"
#include "libmaze/gruntz/objects/megaphones.h"
#include "libmaze/gruntz/objects/views.h"
#include "libmaze/gruntz/play/inputs.h"
#include "libmaze/gruntz/play/simulation.h"
#include "libmaze/gruntz/play/start.h"
#include "libmaze/gruntz/solver/causes.h"
#include "libmaze/gruntz/solver/exhaustion.h"
#include "libmaze/gruntz/solver/search.h"
#include "libmaze/gruntz/solver/short_cuts.h"
#include "libmaze/gruntz/solver/trimming.h"

namespace maze::gruntz {

namespace {

using namespace solver;
using Clock = std::chrono::steady_clock;

/// One question about one map.
class Inquiry {
public:
    /// `recording` is at the moment to go on from.
    Inquiry(Recording recording, const SolveOptions& options, Clock::time_point end)
        : recording_(std::move(recording)), start_(dynamic_cast<const Run&>(recording_.now()).state()),
          options_(options), end_(end) {
        // A click on the fort means a win.
        if (options.goal && !isFort(start_.attributeAt(*options.goal))) {
            goal_.cell = options.goal;
        }
    }

    Solution answer() {
        if (start_.outcome == Outcome::Lost || (goal_.cell && start_.outcome == Outcome::Won)) {
            return {Verdict::Unsolvable, Text::tr("The run is over by then.")};
        }
        if (auto proof = disprove(start_, goal_)) {
            return std::move(*proof);
        }
        return search();
    }

private:
    bool mustStop() const { return options_.stop.stop_requested() || Clock::now() >= end_; }

    Solution search() {
        constexpr std::size_t memory = std::size_t{560} << 20U;
        constexpr std::size_t mostSearches = 8;
        const StopTest stopTest = [this] { return mustStop(); };
        const std::size_t count = std::clamp<std::size_t>(coreCount(), 2, mostSearches);
        Exhaustion exhaustion(start_, goal_, memory / (count + 1));
        std::deque<Search> searches;
        std::vector<Racer*> racers;
        while (searches.size() < count) {
            racers.push_back(
                &searches.emplace_back(start_, goal_, searches.size(), memory / (count + 1), stopTest));
        }
        racers.push_back(&exhaustion);
        const auto report = [this, due = Clock::now()](std::size_t situations) mutable {
            if (options_.progress && Clock::now() >= due) {
                due = Clock::now() + std::chrono::milliseconds(250);
                options_.progress(Text::tr("Situations tried: %1").arg(situations));
            }
        };
        const Racer* const winner = runRace(racers, {.mustStop = stopTest, .progress = report});
        const Search& best = *std::ranges::min_element(searches, {}, [winner](const Search& each) {
            return std::tuple(&each != winner, -std::ssize(each.bestState().raisedFlags),
                              -progressOf(each.bestState()), each.bestNeeds().empty());
        });
        if (winner == &exhaustion && exhaustion.win()) {
            return success(*exhaustion.win());
        }
        if (winner == &exhaustion) {
            return {Verdict::Unsolvable,
                    Text::tr("Every way to play was tried, and none gets there. The best leaves the marked "
                             "places undone."),
                    std::nullopt,
                    {best.bestNeeds().begin(), best.bestNeeds().end()}};
        }
        if (winner == nullptr) {
            return failure(best);
        }
        end_ = std::max(Clock::now() + std::chrono::milliseconds(500),
                        std::min(end_, Clock::now() + std::chrono::seconds(3)));
        return success(trimmedRun(start_, goal_, best.bestDeeds(), stopTest).value_or(best.bestLeg()));
    }

    Replay record(const Leg& leg) {
        const auto runTo = [this](Tick tick) {
            while (recording_.now().tick() < tick && recording_.outcome() == Outcome::Undecided) {
                recording_.step();
            }
        };
        for (const auto& [tick, command] : leg.commands) {
            runTo(tick);
            static_cast<void>(recording_.input(inputFor(command)));
        }
        runTo(leg.state.tick);
        return recording_.replay();
    }

    Solution success(const Leg& leg) {
        Replay replay = record(leg);
        if (const Notice* const fault = spoilerOf(recording_.now())) {
            return {Verdict::Unknown,
                    Text::tr("A way was found, but it does not count. %1").arg(fault->message),
                    std::move(replay),
                    {fault->cell}};
        }
        const Tick seconds = ((replay.ticks - start_.tick) * figures::tick + 999) / 1000;
        Solution solution{Verdict::Solved, Text::tr("The run that was found takes %1 s.").arg(seconds)};
        if (!goal_.cell) {
            solution.unneeded = unneededBy(start_, replay.trail);
        }
        solution.replay = std::move(replay);
        return solution;
    }

    Solution failure(const Search& best) {
        const Leg leg = best.bestLeg();
        const auto flags =
            std::ranges::count(start_.stage->triggers, Trigger::Kind::Checkpoint, &Trigger::kind);
        Text reason = Text::tr("No way was found. The marks show where the best attempt ends.");
        if (flags > 0) {
            reason = Text::tr("No way was found. The best attempt raises %1 of %2 checkpoint flags, and ends "
                              "at the marks.")
                         .arg(leg.state.raisedFlags.size())
                         .arg(flags);
        }
        if (best.fault()) {
            reason = Text::tr("%1 Some runs did not count. %2").arg(reason).arg(best.fault()->message);
        }
        std::vector<Cell> ends;
        for (const Grunt& grunt : leg.state.grunts) {
            if (isOwn(grunt)) {
                ends.push_back(grunt.at);
            }
        }
        std::ranges::sort(ends);
        return {Verdict::Unknown, std::move(reason), record(leg), std::move(ends)};
    }

    Recording recording_;
    State start_;
    const SolveOptions& options_;
    Goal goal_;
    Clock::time_point end_;
};

Solution inquire(const Level& level, const SolveOptions& options, Clock::time_point end) {
    auto recording = options.opening ? Recording::of(level, *options.opening, options.stop)
                                     : Recording::start(level, {options.seed, options.reading});
    if (!recording) {
        return {level.isGruntz() && !options.opening ? Verdict::Unsolvable : Verdict::Unknown,
                recording.error().cause};
    }
    return Inquiry(std::move(*recording), options, end).answer();
}

/// Brings one call forward, by as little as will do.
std::optional<Fix> betterCallOrder(const Level& level, const SolveOptions& options, Clock::time_point end) {
    const std::vector<std::size_t> queue = megaphoneQueue(level.objects());
    const auto callOf = [&](std::size_t place) {
        return Megaphone::itemCalled(level.objects()[queue[place]]);
    };
    for (std::size_t by = 1; by < queue.size(); ++by) {
        for (std::size_t from = by;
             from < queue.size() && Clock::now() < end && !options.stop.stop_requested(); ++from) {
            const Operation move = [megaphone = queue[from], to = from - by](maze::Level& edited) {
                return Level::of(edited).edit(
                    [&](Draft& draft) { moveInQueue(draft.editable(), megaphone, to); });
            };
            Level trial(level.wwd());
            if (callOf(from) != callOf(from - by) && move(trial) &&
                inquire(trial, options, Clock::now() + ((end - Clock::now()) / 2)).verdict ==
                    Verdict::Solved) {
                return Fix{
                    Text::tr("Make %1 call number %2").arg(nameOfItem(callOf(from))).arg(from - by + 1),
                    Fix::When::OnRequest, move};
            }
        }
    }
    return std::nullopt;
}

} // namespace

Solution solveMap(const Level& level, const SolveOptions& options) {
    if (level.isGruntz() && level.survey().isBattlez()) {
        return {Verdict::Unknown, Text::tr("A Battlez map is no puzzle. Ask whether it is fair instead.")};
    }
    const auto end = Clock::now() + std::chrono::duration_cast<Clock::duration>(options.time);
    Solution solution = inquire(level, options, end);
    if (solution.verdict == Verdict::Unsolvable && !options.opening) {
        solution.fix = betterCallOrder(level, options, end);
    }
    return solution;
}

Reach reachOn(const Level& level) {
    const auto start = startState(level, {});
    if (!start) {
        return {};
    }
    const std::vector<std::vector<int>> zones{{},
                                              {item::gauntlets, item::bomb, item::timeBombs},
                                              {item::shovel},
                                              {item::toob},
                                              {item::wings, item::spring}};
    Reach reach;
    Outlook::Question question{.forbidden = Outlook::Items().set()};
    Grid<bool> isListed(start->tiles.size());
    Outlook outlook;
    for (const std::vector<int>& tools : zones) {
        for (const int tool : tools) {
            question.forbidden.reset(static_cast<std::size_t>(tool));
        }
        outlook.look(*start, question);
        std::vector<Cell>& zone = reach.zones.emplace_back();
        for (const Cell cell : start->tiles.cells()) {
            if (!isListed[cell] && (outlook.reaches(Outlook::Mover::Grunt, cell) ||
                                    outlook.reaches(Outlook::Mover::Carrier, cell))) {
                isListed[cell] = true;
                zone.push_back(cell);
            }
        }
    }
    return reach;
}

} // namespace maze::gruntz
