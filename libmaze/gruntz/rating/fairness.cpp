#include "libmaze/gruntz/rating/fairness.h"

#include "libmaze/core/json.h"
#include "libmaze/core/parallel.h"
#include "libmaze/gruntz/objects/choices.h"
#include "libmaze/gruntz/play/ground.h"
#include "libmaze/gruntz/play/rules.h"
#include "libmaze/gruntz/play/start.h"

#include <cmath>
#include <mutex>

namespace maze::gruntz {

namespace {

constexpr int ticksInSecond = 1000 / figures::tick;
constexpr Tick longestMatch = Tick{30} * 60 * ticksInSecond;

struct Match {
    std::optional<int> winner;
    Tick ticks = 0;
    /// When each team first struck or was struck.
    std::array<std::optional<Tick>, teamCount> firstContact;
    std::vector<Cell> deaths;
};

void noteContacts(const State& state, Match& match) {
    for (const Grunt& grunt : state.grunts) {
        if (grunt.activity == Activity::Attacking) {
            for (const int team : {grunt.team, state.grunts[grunt.foe].team}) {
                std::optional<Tick>& first = match.firstContact.at(static_cast<std::size_t>(team));
                first = first.value_or(state.tick);
            }
        }
    }
}

Match playMatch(State state, const std::stop_token& stop) {
    // Less than the shortest blow.
    constexpr Tick lookEvery = 10;
    Match match;
    std::vector<bool> isCounted;
    while (state.outcome == Outcome::Undecided && state.tick < longestMatch && !stop.stop_requested()) {
        const std::size_t forts = state.forts.size();
        for (Tick tick = 0; tick < lookEvery; ++tick) {
            step(state);
        }
        noteContacts(state, match);
        isCounted.resize(state.grunts.size());
        for (const Grunt& grunt : state.grunts) {
            // Those who go with their fort say nothing of the place.
            if (!grunt.isAlive() && !isCounted[state.indexOf(grunt)]) {
                isCounted[state.indexOf(grunt)] = true;
                if (state.forts.size() == forts) {
                    match.deaths.push_back(grunt.at);
                }
            }
        }
    }
    match.ticks = state.tick;
    match.winner = state.winner;
    return match;
}

struct Base {
    int team = 0;
    int wins = 0;
    std::optional<double> firstContact = {};
    /// On foot, without tools and as the map is at the start.
    std::array<std::optional<int>, teamCount> stepsToForts = {};
    std::optional<int> stepsToTool = {};
};

void measureWalks(const State& state, Cell fort, Base& base) {
    Grid<int> steps(state.tiles.size(), -1);
    steps[fort] = 0;
    flood(state.tiles.size(), fort, [&](Cell cell, const auto& reach) {
        if (const int* const team = state.forts.find(cell); team != nullptr && *team != base.team) {
            std::optional<int>& known = base.stepsToForts.at(static_cast<std::size_t>(*team));
            known = known.value_or(steps[cell]);
        }
        if (const std::size_t* const lying = state.lying.find(cell);
            lying != nullptr && item::isTool(state.pickups[*lying].gift.id)) {
            base.stepsToTool = base.stepsToTool.value_or(steps[cell]);
        }
        for (const Cell way : eightWays) {
            const Attribute ground = state.attributeAt(cell + way);
            if (!isBlocked(ground) && !isDeadly(ground) && !cutsCorner(state, cell, way) &&
                steps[cell + way] < 0) {
                steps[cell + way] = steps[cell] + 1;
                reach(cell + way);
            }
        }
    });
}

std::vector<Base> basesOf(const State& start, std::span<const Match> matches) {
    std::vector<Base> bases;
    for (int team = 0; team < static_cast<int>(teamCount); ++team) {
        const auto fort = std::ranges::find(start.forts, team, &CellMap<int>::Entry::value);
        if (fort == start.forts.end()) {
            continue;
        }
        Base& base = bases.emplace_back(
            Base{team, static_cast<int>(std::ranges::count(matches, team, &Match::winner))});
        measureWalks(start, fort->cell, base);
        std::vector<Tick> contacts;
        for (const Match& match : matches) {
            if (const auto first = match.firstContact.at(static_cast<std::size_t>(team))) {
                contacts.push_back(*first);
            }
        }
        if (!contacts.empty()) {
            std::ranges::sort(contacts);
            base.firstContact = static_cast<double>(contacts[contacts.size() / 2]) / ticksInSecond;
        }
    }
    return bases;
}

/// By a chi-square test, at which an even map is called uneven once in a hundred.
Text judgementOf(std::span<const Base> bases, int decided) {
    constexpr std::array limits{6.63, 9.21, 11.34};
    constexpr int fewestForEach = 5;
    const double expected = static_cast<double>(decided) / static_cast<double>(bases.size());
    if (expected < fewestForEach) {
        return Text::tr("That is too few to say whether a base is favoured.");
    }
    double chiSquare = 0;
    for (const Base& base : bases) {
        chiSquare += (base.wins - expected) * (base.wins - expected) / expected;
    }
    if (chiSquare <= limits.at(bases.size() - 2)) {
        return Text::tr("The wins differ no more than luck explains.");
    }
    return Text::tr("The wins differ more than luck explains, in favour of %1.")
        .arg(nameOfTeam(std::ranges::max(bases, {}, &Base::wins).team));
}

template <typename T>
Json jsonOrNull(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

void addBase(const Base& base, std::span<const Base> bases, Rating& rating, Json& figures) {
    const auto textOf = [](std::optional<int> steps) {
        return Text::verbatim(steps ? std::to_string(*steps) : "–");
    };
    Text walks;
    Json steps = Json::array();
    for (const Base& other : bases) {
        const auto count = base.stepsToForts.at(static_cast<std::size_t>(other.team));
        steps.push_back(other.team == base.team ? Json(0) : jsonOrNull(count));
        if (other.team != base.team) {
            walks = walks.empty() ? textOf(count) : Text::tr("%1, %2").arg(walks).arg(textOf(count));
        }
    }
    rating.rows.push_back({nameOfTeam(base.team), textOf(base.wins),
                           base.firstContact ? clockText(*base.firstContact) : textOf({}), walks,
                           textOf(base.stepsToTool)});
    figures["bases"].push_back({{"team", base.team},
                                {"wins", base.wins},
                                {"firstContact", jsonOrNull(base.firstContact)},
                                {"stepsToBases", std::move(steps)},
                                {"stepsToTool", jsonOrNull(base.stepsToTool)}});
}

Rating ratingOf(const State& start, std::span<const Match> matches) {
    const std::vector<Base> bases = basesOf(start, matches);
    Rating rating;
    int decided = 0;
    double seconds = 0;
    for (const Match& match : matches) {
        decided += match.winner ? 1 : 0;
        seconds += match.winner ? static_cast<double>(match.ticks) / ticksInSecond : 0;
        for (const Cell cell : match.deaths) {
            ++rating.deaths[cell];
        }
    }
    seconds /= std::max(decided, 1);
    rating.summary = Text::tr("%1 of %2 matches ended within 30 minutes. %3")
                         .arg(decided)
                         .arg(matches.size())
                         .arg(judgementOf(bases, decided));
    rating.headings = {Text::tr("Base"), Text::tr("Wins"), Text::tr("First fight"),
                       Text::tr("Steps to the others"), Text::tr("Steps to a tool")};
    if (decided > 0) {
        rating.remarks.push_back(
            Text::tr("On average those took %1 minutes.").arg(decimalText(seconds / 60)));
    }
    Json figures{{"runs", matches.size()},
                 {"decided", decided},
                 {"seconds", decided > 0 ? Json(std::round(seconds)) : Json()},
                 {"bases", Json::array()}};
    for (const Base& base : bases) {
        addBase(base, bases, rating, figures);
    }
    figures["deaths"] = jsonOf(rating.deaths);
    rating.figures = std::make_shared<const Json>(std::move(figures));
    return rating;
}

} // namespace

Result<Rating> rateFairness(const Level& level, const RateOptions& options) {
    PlayOptions play{.seed = options.seed};
    for (const char* const setting : leaderSettings) {
        play.setup[setting] = static_cast<int>(Leader::NormalComputer);
    }
    const auto first = startState(level, play);
    if (!first) {
        return fail(first.error());
    }
    if (!first->stage->isBattlez ||
        std::ranges::count_if(std::array{0, 1, 2, 3}, [&](int team) { return first->hasFort(team); }) < 2) {
        return fail(Text::tr("A match needs a Battlez map with the forts of at least two teams."));
    }
    std::vector<Match> matches(static_cast<std::size_t>(options.runs));
    // A level is not made to be read by several threads.
    std::mutex reading;
    forEachInParallel(matches.size(), [&](std::size_t run) {
        if (options.stop.stop_requested()) {
            return;
        }
        std::unique_lock lock(reading);
        play.seed = options.seed + run;
        State start = startState(level, play).value_or(*first);
        lock.unlock();
        matches[run] = playMatch(std::move(start), options.stop);
        if (options.ranOne) {
            options.ranOne();
        }
    });
    return ratingOf(*first, matches);
}

} // namespace maze::gruntz
