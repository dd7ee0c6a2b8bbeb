#include "libmaze/mcminos/play/simulation.h"

#include "libmaze/core/json.h"
#include "libmaze/core/strings.h"
#include "libmaze/mcminos/play/snapshot.h"

namespace maze::mcminos {
namespace {

constexpr PerDirection<std::string_view> directionNames{{"up", "right", "down", "left"}};

Result<std::string> wordIn(const Json& input, const char* key) {
    return stringMember(input, key, "").map([](const std::string& word) {
        return asciiLower(trimmed(word));
    });
}

Result<Direction> directionNamed(std::string_view name) {
    for (const Direction direction : allDirections) {
        if (directionNames[direction] == trimmed(name)) {
            return direction;
        }
    }
    return fail(Text::tr("\"%1\" is not up, right, down or left").arg(excerpt(name)));
}

Result<void> hold(State& state, std::string_view names) {
    DirectionSet held;
    if (names != "none") {
        for (const std::string_view name : split(names, '+')) {
            const auto direction = directionNamed(name);
            if (!direction) {
                return fail(direction.error());
            }
            held.set(*direction);
        }
    }
    state.held = held;
    return {};
}

Result<void> use(State& state, std::string_view name, std::string_view doorName) {
    if (name == "restart") {
        commandRestart(state);
        return {};
    }
    const auto tool = std::ranges::find(allTools, name, [](Tool each) { return nameOf(each); });
    if (tool == allTools.end()) {
        return fail(Text::tr("there is no tool \"%1\"").arg(excerpt(name)));
    }
    if (doorName.empty()) {
        useTool(state, *tool);
        return {};
    }
    return directionNamed(doorName).map([&](Direction door) { useTool(state, *tool, door); });
}

Result<void> clickDoor(State& state, const Json& input) {
    const auto x = integerMember(input, "x", 0, longestSide);
    const auto y = integerMember(input, "y", 0, longestSide);
    if (!x || !y) {
        return fail(x ? y.error() : x.error());
    }
    useKeyOn(state, {static_cast<int>(*x), static_cast<int>(*y)});
    return {};
}

} // namespace

Outcome Simulation::outcome() const {
    if (!state_.over()) {
        return Outcome::Undecided;
    }
    return state_.status == Status::Won ? Outcome::Won : Outcome::Lost;
}

Result<void> Simulation::input(const Json& input) {
    const auto held = wordIn(input, "hold");
    const auto used = wordIn(input, "use");
    const auto door = wordIn(input, "dir");
    for (const auto* const word : {&held, &used, &door}) {
        if (!*word) {
            return fail(word->error());
        }
    }
    if (held->empty() && used->empty()) {
        return fail(Text::tr("an input needs \"hold\" or \"use\""));
    }
    const Result<void> done = held->empty() ? Result<void>() : hold(state_, *held);
    if (done && *used == "key" && (input.contains("x") || input.contains("y"))) {
        return clickDoor(state_, input);
    }
    return done && !used->empty() ? use(state_, *used, *door) : done;
}

std::size_t Simulation::weight() const {
    return sizeof(*this) + (state_.board.values().size() * sizeof(Square)) +
           (state_.ghosts.size() * sizeof(Ghost)) + (state_.rocks.size() * sizeof(Rock)) +
           (state_.notices.size() * sizeof(Notice));
}

Json Simulation::snapshot() const {
    return snapshotOf(state_);
}

Json holdInput(DirectionSet held) {
    std::string names;
    for (const Direction direction : allDirections) {
        if (held.contains(direction)) {
            names += names.empty() ? "" : "+";
            names += directionNames[direction];
        }
    }
    return {{"hold", held.empty() ? "none" : names}};
}

Json useInput(Tool tool, std::optional<Direction> door) {
    Json input{{"use", nameOf(tool)}};
    if (door) {
        input["dir"] = directionNames[*door];
    }
    return input;
}

Json doorInput(Cell door) {
    return {{"use", nameOf(Tool::Key)}, {"x", door.x}, {"y", door.y}};
}

Json restartInput() {
    return {{"use", "restart"}};
}

} // namespace maze::mcminos
