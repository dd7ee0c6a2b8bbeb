#include "tests/support/text_map.h"

#include "libmaze/core/json.h"
#include "libmaze/core/strings.h"
#include "libmaze/gruntz/play/ground.h"
#include "libmaze/gruntz/play/inputs.h"

namespace testing {

using namespace maze::gruntz;
using maze::Cell;

Map textMap(std::string_view rows) {
    static const std::map<char, int> tiles{
        {'#', 39}, {'~', 157}, {'_', 144}, {'x', 117}, {'o', 196}, {'m', 195}, {'^', 191}, {'R', 77},
        {'r', 81}, {'A', 302}, {'=', 301}, {'n', 205}, {'v', 206}, {'<', 207}, {'>', 208}, {'+', 209}};
    const int width = static_cast<int>(std::min(rows.find('|'), rows.size()));
    Map map;
    Level blank(map);
    blank.resize({width, static_cast<int>(std::ranges::count(rows, '|')) + 1}, {}).value();
    static_cast<Wwd&>(map) = blank.wwd();
    map.objects().clear();
    for (const Cell cell : map.planes.back().tiles.cells()) {
        const int place = (cell.y * (width + 1)) + cell.x;
        const char symbol = rows.at(static_cast<std::size_t>(place));
        if (tiles.contains(symbol)) {
            map.tile(cell, tiles.at(symbol));
        } else if (symbol == 'G' || symbol == 'E') {
            map.add("GruntStartingPoint", cell, {{Word::Smarts, symbol == 'E' ? 1 : 0}},
                    "GAME_WAPWORLDONLY_TRIGGER");
        } else if (symbol == 'F') {
            map.add("ExitTrigger", cell, {}, "LEVEL_FORT");
        } else if (symbol == 'W' || symbol == 'c') {
            map.icon(symbol == 'W' ? "TOOLZ_WARPSTONEZ1" : "POWERUPZ_COIN", cell);
        }
    }
    return map;
}

Map asBattlez(Map map) {
    Level level(map);
    level.setValue("mode", "battlez").value();
    static_cast<Wwd&>(map) = level.wwd();
    return map;
}

Play::Play(const Map& map, const maze::PlayOptions& options) : run(Run::start(Level(map), options).value()) {}

std::string Play::place(std::size_t index) const {
    return grunt(index).isAlive()
               ? std::to_string(grunt(index).at.x) + ',' + std::to_string(grunt(index).at.y)
               : "dead";
}

int Play::tile(int x, int y) const {
    return numberOf(state().tiles[{x, y}]);
}

int Play::logged(std::string_view words) const {
    const EventList& events = run.log().events();
    int count = 0;
    for (std::size_t index = 0; index < events.size(); ++index) {
        if (events[index].text.english().find(words) != std::string::npos) {
            ++count;
        }
    }
    return count;
}

Play& Play::wait(int milliseconds) {
    const int end = time() + milliseconds;
    while (time() < end) {
        run.step();
    }
    return *this;
}

Play& Play::waitUntilIdle() {
    const auto isBusy = [this](const Grunt& each) {
        const bool onArrow = isTakenByArrow(state(), each);
        return each.isAlive() && state().isPlayers(each) &&
               (each.activity != Activity::Resting || each.isPlaying() ||
                each.order.kind != Order::Kind::None || !each.gifts.empty() || onArrow);
    };
    const int end = time() + 120'000;
    while (time() < end && state().outcome == maze::Outcome::Undecided &&
           std::ranges::any_of(state().grunts, isBusy)) {
        run.step();
    }
    return *this;
}

Play& Play::send(const Command& command) {
    if (const auto applied = run.input(inputFor(command)); !applied) {
        throw std::invalid_argument(applied.error().cause.english());
    }
    return *this;
}

Play& Play::move(int x, int y, std::size_t index) {
    return send(OrderCommand{index, {Order::Kind::Move, {x, y}}});
}

Play& Play::tool(int x, int y, std::size_t index) {
    return send(OrderCommand{index, {Order::Kind::Tool, {x, y}}});
}

Play& Play::toy(int x, int y, std::size_t index) {
    return send(OrderCommand{index, {Order::Kind::Toy, {x, y}}});
}

namespace {

Command randomCommand(const State& state, std::size_t grunt, maze::Random& random) {
    const auto kind = random.oneIn(2) ? Order::Kind::Move : static_cast<Order::Kind>(1 + random.below(3));
    const std::size_t reach = kind == Order::Kind::Move ? 8 : 2;
    const auto offset = [&] {
        return static_cast<int>(random.below((2 * reach) + 1)) - static_cast<int>(reach);
    };
    const Cell target = state.grunts[grunt].at + Cell{offset(), offset()};
    if (!state.pads.empty() && random.oneIn(20)) {
        return DropCommand{0, state.pads.begin()->cell};
    }
    const auto& shelf = state.machines[0].shelf;
    if (shelf.empty() || random.oneIn(2)) {
        return OrderCommand{grunt, {kind, target}};
    }
    return GiveCommand{grunt, shelf.front()};
}

} // namespace

std::string playAtRandom(const Level& level, std::uint64_t seed, maze::Tick ticks) {
    maze::Random random(seed);
    const auto below = [&](int limit) {
        return static_cast<int>(random.below(static_cast<std::uint64_t>(limit)));
    };
    std::string results;
    while (ticks > 0) {
        // A run that has ended would test nothing more, so another starts, somewhere else and with other
        // things.
        const maze::Size size = level.survey().tiles().size();
        const maze::PlayOptions elsewhere{.seed = seed,
                                          .start = Cell{below(size.width), below(size.height)},
                                          .setup = {{"tool", below(23)}, {"toy", 23 + below(10)}}};
        if (!results.empty() && !isSafeGround(level.survey().attributeAt(*elsewhere.start))) {
            continue;
        }
        auto start = Run::start(level, results.empty() ? maze::PlayOptions{.seed = seed} : elsewhere);
        if (!start) {
            results += start.error().cause.english();
            continue;
        }
        Run run(std::move(*start));
        const maze::Tick end = std::min<maze::Tick>(ticks, 12'000);
        while (run.tick() < end && run.outcome() == maze::Outcome::Undecided) {
            const auto& grunts = run.state().grunts;
            const std::size_t index = random.below(grunts.size());
            if (run.state().isPlayers(grunts[index]) && below(100) < std::ssize(grunts)) {
                results += run.input(inputFor(randomCommand(run.state(), index, random))) ? "" : "malformed";
            }
            run.step();
            --ticks;
        }
        results += run.snapshot().dump() + std::to_string(run.log().events().size());
    }
    return results;
}

} // namespace testing
