#include "libmaze/core/replay.h"

#include "libmaze/core/json.h"
#include "libmaze/core/replay_driver.h"
#include "libmaze/core/replay_run.h"
#include "libmaze/core/saving.h"
#include "libmaze/core/strings.h"

#include <fmt/format.h>

namespace maze {
namespace {

constexpr int replayVersion = 1;
/// More than a week of play in any of the games.
constexpr Tick mostTicks = 100'000'000;

tl::unexpected<Error> failInEntry(const char* list, std::size_t index, const Error& error) {
    return fail(Text::tr("entry %1 of \"%2\": %3").arg(index + 1).arg(list).arg(error.cause));
}

Result<std::vector<ReplayEntry>> readEntries(const Json& replay, const char* key, Tick latest) {
    std::vector<ReplayEntry> entries;
    const Json* const list = memberOf(replay, key);
    if (list == nullptr) {
        return entries;
    }
    if (!list->is_array()) {
        return fail(Text::tr("\"%1\" must be a list").arg(key));
    }
    for (const Json& item : *list) {
        const auto tick = integerMember(item, "tick", entries.empty() ? 0 : entries.back().tick, latest);
        if (!tick) {
            return failInEntry(key, entries.size(), tick.error());
        }
        entries.emplace_back(*tick, item);
    }
    return entries;
}

Result<PlayOptions> readOptions(const Json& replay) {
    PlayOptions options;
    if (const Json* const seed = memberOf(replay, "seed")) {
        if (!seed->is_number_integer()) {
            return fail(Text::tr("\"seed\" must be a whole number"));
        }
        options.seed = seed->get<std::uint64_t>();
    }
    const std::string rules = asciiLower(trimmed(stringMember(replay, "rules", "game").value_or("")));
    if (rules != "game" && rules != "documented") {
        return fail(Text::tr("\"rules\" must be \"game\" or \"documented\""));
    }
    options.reading = rules == "game" ? Reading::AsTheGamePlays : Reading::AsDocumented;

    const Json* const setup = memberOf(replay, "setup");
    if (const Json* const start = setup != nullptr ? memberOf(*setup, "start") : nullptr) {
        const auto x = integerMember(*start, "x", 0, std::numeric_limits<int>::max());
        const auto y = integerMember(*start, "y", 0, std::numeric_limits<int>::max());
        if (!x || !y) {
            const Error& error = x ? y.error() : x.error();
            return fail(Text::tr("\"start\": %1").arg(error.cause));
        }
        options.start = Cell{static_cast<int>(*x), static_cast<int>(*y)};
    }
    if (setup != nullptr && setup->is_object()) {
        for (const auto& [key, value] : setup->items()) {
            const auto number = value.is_boolean()
                                    ? std::int64_t{value.get<bool>()}
                                    : integerMember(*setup, key.c_str(), std::numeric_limits<int>::min(),
                                                    std::numeric_limits<int>::max());
            if (number) {
                options.setup[asciiLower(trimmed(key))] = static_cast<int>(*number);
            } else if (!value.is_object() && !value.is_null()) {
                return fail(Text::tr("\"setup\": %1").arg(number.error().cause));
            }
        }
    }
    return options;
}

/// It only explains a failure, so what is malformed in it is passed over.
std::vector<Footstep> readTrail(const Json& replay) {
    std::vector<Footstep> trail;
    const Json* const steps = memberOf(replay, "trail");
    if (steps == nullptr || !steps->is_array()) {
        return trail;
    }
    const auto isSmall = [](const Json& number) {
        return number.is_number_integer() && number >= -mostTicks && number <= mostTicks;
    };
    for (const Json& step : *steps) {
        if (step.is_array() && step.size() == 4 && std::ranges::all_of(step, isSmall)) {
            trail.push_back(
                {step[0].get<Tick>(), step[1].get<int>(), {step[2].get<int>(), step[3].get<int>()}});
        }
    }
    return trail;
}

std::string formatEntries(std::span<const ReplayEntry> entries) {
    std::string text;
    for (const ReplayEntry& entry : entries) {
        Json whole{{"tick", entry.tick}};
        whole.update(*entry.members);
        text += (text.empty() ? "\n    " : ",\n    ") +
                whole.dump(-1, ' ', false, Json::error_handler_t::replace);
    }
    return '[' + text + (text.empty() ? "]" : "\n  ]");
}

void collectDifferences(const Json& expected, const Json& actual, const std::string& path,
                        std::vector<Text>& found) {
    if (expected.is_object() && actual.is_object()) {
        for (const auto& [key, value] : expected.items()) {
            const Json* const member = memberOf(actual, key.c_str());
            collectDifferences(value, member != nullptr ? *member : Json(),
                               path + (path.empty() ? "" : ".") + excerpt(key), found);
        }
    } else if (nlohmann::json(expected) != nlohmann::json(actual)) { // The plain type ignores key order.
        found.push_back(Text::tr("%1 is %2, not %3").arg(path).arg(actual.dump()).arg(expected.dump()));
    }
}

} // namespace

ReplayEntry::ReplayEntry(Tick at, Json json)
    : tick(at), members(std::make_shared<const Json>(std::move(json))) {}

Result<Replay> parseReplay(std::string_view bytes) {
    const auto json = parseJson(bytes);
    if (!json) {
        return fail(json.error());
    }
    if (!json->is_object()) {
        return fail(Text::tr("a replay must be a JSON object"));
    }
    if (!integerMember(*json, "version", 1, replayVersion, 1)) {
        return fail(Text::tr("this Mazewright reads only replays whose \"version\" is the number %1")
                        .arg(replayVersion));
    }
    const auto game = stringMember(*json, "game", "");
    if (!game) {
        return fail(game.error());
    }
    const auto options = readOptions(*json);
    if (!options) {
        return fail(options.error());
    }
    const auto ticks = integerMember(*json, "ticks", 0, mostTicks);
    if (!ticks) {
        return fail(ticks.error());
    }
    auto inputs = readEntries(*json, "inputs", mostTicks);
    if (!inputs) {
        return fail(inputs.error());
    }
    auto checkpoints = readEntries(*json, "expect", *ticks);
    if (!checkpoints) {
        return fail(checkpoints.error());
    }
    return Replay{.game = asciiLower(trimmed(*game)),
                  .options = *options,
                  .ticks = *ticks,
                  .inputs = std::move(*inputs),
                  .checkpoints = std::move(*checkpoints),
                  .trail = readTrail(*json)};
}

Bytes formatReplay(const Replay& replay) {
    Json setup(replay.options.setup);
    if (const auto start = replay.options.start) {
        setup["start"] = {{"x", start->x}, {"y", start->y}};
    }
    Json trail = Json::array();
    // The run does not depend on it, and a very long one would make the file too large to read.
    constexpr std::size_t longestTrail = 100'000;
    if (replay.trail.size() <= longestTrail) {
        for (const Footstep& step : replay.trail) {
            trail.push_back({step.tick, step.actor, step.cell.x, step.cell.y});
        }
    }
    return fmt::format(R"({{
  "version": {}, "game": {}, "seed": {}, "rules": "{}", "ticks": {},
  "setup": {},
  "inputs": {},
  "expect": {},
  "trail": {}
}}
)",
                       replayVersion, Json(replay.game).dump(), replay.options.seed,
                       replay.options.reading == Reading::AsDocumented ? "documented" : "game", replay.ticks,
                       setup.dump(), formatEntries(replay.inputs), formatEntries(replay.checkpoints),
                       trail.dump());
}

Result<void> saveReplay(const Replay& replay, const std::filesystem::path& path) {
    const Bytes bytes = formatReplay(replay);
    const auto reread = checkFileSize(bytes).and_then([&] { return parseReplay(bytes); });
    return reread ? writeFile(path, bytes) : wouldNotOpenAgain(path, reread.error().cause);
}

Result<void> checkGame(const Replay& replay, const Level& level) {
    if (replay.game.empty() || replay.game == level.game().id()) {
        return {};
    }
    return fail(Text::tr("the replay is for the game \"%1\", but the level for \"%2\"")
                    .arg(excerpt(replay.game))
                    .arg(level.game().id()));
}

Result<ReplayRun> runReplay(Simulation& simulation, const Replay& replay) {
    ReplayRun run;
    ReplayDriver driver(simulation, replay.inputs);
    for (const ReplayEntry& checkpoint : replay.checkpoints) {
        if (const auto ran = driver.runTo(checkpoint.tick); !ran) {
            return fail(driver.located(ran.error()));
        }
        run.snapshots.push_back(simulation.snapshot());
    }
    if (const auto ran = driver.runTo(replay.ticks); !ran) {
        return fail(driver.located(ran.error()));
    }
    if (replay.checkpoints.empty()) {
        run.snapshots.push_back(simulation.snapshot());
    }
    run.notices.assign(simulation.notices().begin(), simulation.notices().end());
    return run;
}

std::vector<Text> differences(const Json& expected, const Json& snapshot) {
    std::vector<Text> found;
    collectDifferences(expected, snapshot, {}, found);
    return found;
}

} // namespace maze
