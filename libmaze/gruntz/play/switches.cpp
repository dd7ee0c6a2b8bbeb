#include "libmaze/gruntz/format/tile_kinds.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/play/rules.h"
#include <set>

namespace maze::gruntz {
namespace {

using enum Attribute;

bool isDown(const State& state, Cell cell) {
    return isPressedSwitch(state.attributeAt(cell));
}

TileId toggled(const State& state, TileId tile) {
    return gruntz::toggled(tile, state.attributeOf(tile));
}

void toggle(State& state, Cell cell) {
    state.tiles.set(cell, toggled(state, state.tiles[cell]));
}

/// Returns whether the game goes on to the switch's next target.
bool flip(State& state, Cell cell) {
    if (isRedPyramid(state.attributeAt(cell))) {
        state.tiles.transform(
            [&](TileId tile) { return isRedPyramid(state.attributeOf(tile)) ? toggled(state, tile) : tile; });
        return false;
    }
    if (!canFlip(state.attributeAt(cell))) {
        return false;
    }
    toggle(state, cell);
    return true;
}

bool isRunning(const State& state, std::size_t trigger) {
    return std::ranges::find(state.timers, trigger, &Timer::trigger) != state.timers.end();
}

void startTimer(State& state, std::size_t trigger) {
    if (!isRunning(state, trigger) && state.stage->triggers[trigger].kind != Trigger::Kind::Checkpoint) {
        state.timers.push_back({trigger, state.stage->triggers[trigger].delay});
    }
}

/// In the order in which the game comes to them.
std::vector<std::size_t> targetsOf(const State& state, const Switch& source) {
    std::vector<std::size_t> targets = source.targets;
    for (const std::size_t expired : state.expiredTriggers) {
        if (std::erase(targets, expired) > 0) {
            targets.push_back(expired);
        }
    }
    return targets;
}

void swapTile(State& state, std::size_t index) {
    const Trigger& trigger = state.stage->triggers[index];
    const auto temporary = static_cast<TileId>(trigger.value);
    const auto earlier = std::ranges::find(state.swaps, index, &Swap::trigger);
    const TileId next = earlier == state.swaps.end() ? temporary : earlier->tile;
    std::erase_if(state.swaps, [index](const Swap& swap) { return swap.trigger == index; });
    if (state.tiles[trigger.cell] != temporary) {
        state.swaps.push_back({index, state.tiles[trigger.cell]});
    }
    state.tiles.set(trigger.cell, next);
}

/// `news` takes the words for the first of `cells`.
void logTargets(const State& state, const Text& news, std::span<const Cell> cells) {
    if (cells.empty()) {
        return;
    }
    const Text first = withPlace(Text::tr("%3 at %1, %2"), cells.front())
                           .arg(tileSet().describe(state.tiles[cells.front()]).label);
    logEvent(
        state, cells.front(),
        news.arg(cells.size() == 1 ? first : Text::tr("%1 and %2 more").arg(first).arg(cells.size() - 1)));
}

void startTimers(State& state, const Switch& source) {
    if (state.observer != nullptr) {
        std::vector<Cell> cells;
        cells.reserve(source.targets.size());
        for (const std::size_t trigger : source.targets) {
            cells.push_back(state.stage->triggers[trigger].cell);
        }
        logTargets(state, Text::tr("Timers are running for: %1"), cells);
    }
    for (const std::size_t trigger : targetsOf(state, source)) {
        startTimer(state, trigger);
    }
}

void flipUntilStopped(State& state, const Switch& source) {
    for (const std::size_t index : targetsOf(state, source)) {
        const Trigger& trigger = state.stage->triggers[index];
        if (trigger.kind == Trigger::Kind::Checkpoint) {
            continue;
        }
        if (trigger.kind == Trigger::Kind::Secret) {
            swapTile(state, index);
        } else if (!canFlip(state.attributeAt(trigger.cell))) {
            logEvent(
                state, trigger.cell,
                withPlace(
                    Text::tr(
                        "The target at %1, %2 cannot flip, so the switch's later targets stay as they are"),
                    trigger.cell),
                Event::Kind::Refusal);
            return;
        } else if (!flip(state, trigger.cell)) {
            return;
        }
    }
}

void flipTargets(State& state, const Switch& source) {
    if (state.observer == nullptr) {
        flipUntilStopped(state, source);
        return;
    }
    const TileOverlay before = state.tiles;
    flipUntilStopped(state, source);
    std::set<Cell> moved;
    for (const TileOverlay* const tiles : std::array<const TileOverlay*, 2>{&before, &state.tiles}) {
        for (const auto& change : tiles->changes()) {
            if (before[change.cell] != state.tiles[change.cell]) {
                moved.insert(change.cell);
            }
        }
    }
    logTargets(state, Text::tr("The switch moved: %1"), std::vector(moved.begin(), moved.end()));
}

bool areAllDown(const State& state, std::span<const std::int32_t> switches) {
    return std::ranges::all_of(switches,
                               [&](std::int32_t address) { return isDown(state, tileAt(address)); });
}

/// The group is the list of the first trigger that names the switch. A flag's list counts only if there is no
/// other.
bool isGroupDown(const State& state, const Switch& source) {
    const std::vector<Trigger>& triggers = state.stage->triggers;
    const std::vector<std::size_t> targets = targetsOf(state, source);
    const auto first = std::ranges::min_element(
        targets, {}, [&](std::size_t index) { return triggers[index].kind == Trigger::Kind::Checkpoint; });
    return first != targets.end() && areAllDown(state, triggers[*first].switches);
}

const Switch& switchOn(const State& state, Cell cell) {
    static const Switch none;
    const auto found = state.stage->switches.find(cell);
    return found == state.stage->switches.end() ? none : found->second;
}

void reportFaults(State& state, Cell cell, const Switch& source) {
    if (!state.stage->switches.contains(cell)) {
        reportFault(state, "switch-logic-missing", cell,
                    Text::tr("the switch has no TileTriggerSwitch object"));
    } else if (source.targets.empty()) {
        reportFault(state, "switch-without-target", cell, Text::tr("no trigger lists the switch"));
    } else if (!source.isSound) {
        reportFault(state, "tile-coordinates-stale", cell,
                    Text::tr("the switch's ID or tile coordinates are not those of its tile"));
    }
}

void raisePartners(State& state, Cell cell, const Switch& source) {
    for (const std::int32_t address : source.partners) {
        if (const Cell other = tileAt(address); other != cell && isDown(state, other)) {
            toggle(state, other);
            flipTargets(state, switchOn(state, other));
        }
    }
}

/// False once the timer has done its work.
bool advance(State& state, Timer& timer) {
    const Trigger& trigger = state.stage->triggers[timer.trigger];
    if (trigger.kind != Trigger::Kind::Secret) {
        flip(state, trigger.cell);
    } else if (timer.isFlipped) {
        state.tiles.set(trigger.cell, timer.replaced);
    } else {
        timer.replaced = state.tiles[trigger.cell];
        state.tiles.set(trigger.cell, static_cast<TileId>(trigger.value));
    }
    timer.isFlipped = !timer.isFlipped;
    timer.left = timer.isFlipped || trigger.timeOff == 0 ? trigger.timeOn : trigger.timeOff;
    return timer.isFlipped || timer.repeats;
}

void pushDown(State& state, Cell cell) {
    const Attribute kind = state.attributeAt(cell);
    const Switch& source = switchOn(state, cell);
    toggle(state, cell);
    reportFaults(state, cell, source);
    if (kind == OrangeSwitch) {
        raisePartners(state, cell, source);
    }
    if (kind == SecretSwitch) {
        ++state.found[static_cast<std::size_t>(Prize::Secrets)];
        startTimers(state, source);
    } else if (kind == TimerSwitch) {
        if (std::ranges::none_of(source.targets,
                                 [&](std::size_t index) { return isRunning(state, index); })) {
            startTimers(state, source);
        }
    } else if ((kind != PurpleSwitch && kind != CheckpointSwitch) || isGroupDown(state, source)) {
        flipTargets(state, source);
    }
    raiseFlags(state);
}

TileId deathTileOf(int area) {
    constexpr TileId fromFifthArea{114};
    return area <= 4 ? tile::death : fromFifthArea;
}

} // namespace

void press(State& state, const Grunt& grunt) {
    const Cell cell = grunt.at;
    const Attribute kind = state.attributeAt(cell);
    if (switchKind(kind) != kind) {
        return;
    }
    const Switch& source = switchOn(state, cell);
    const bool carriesIt =
        source.requiredItem == 0 || source.requiredItem == grunt.tool || source.requiredItem == grunt.toy;
    if (kind == CheckpointSwitch && (grunt.team != 0 || state.stage->isBattlez || !carriesIt)) {
        return;
    }
    logEvent(state, cell,
             withPlace(Text::tr("%3 pressed the switch at %1, %2"), cell).arg(nameOf(state, grunt)));
    pushDown(state, cell);
}

void rollOver(State& state, Cell cell) {
    const Attribute kind = state.attributeAt(cell);
    if (switchKind(kind) == kind && kind != CheckpointSwitch) {
        pushDown(state, cell);
        release(state, cell);
    }
}

void startCrumbling(State& state, Cell cell) {
    if (!state.stage->easy && crumbles(state.attributeAt(cell)) &&
        std::ranges::find(state.crumbling, cell, &Fuse::cell) == state.crumbling.end()) {
        state.crumbling.push_back({cell, figures::crumble});
    }
}

void release(State& state, Cell cell) {
    const auto kind = switchKind(state.attributeAt(cell));
    if (!isDown(state, cell) || kind == OnceSwitch || kind == OrangeSwitch || kind == SecretSwitch) {
        return;
    }
    const Switch& source = switchOn(state, cell);
    const bool wholeGroup = isGroupDown(state, source);
    if (kind == HoldSwitch || (kind == PurpleSwitch && wholeGroup)) {
        flipTargets(state, source);
    }
    if (kind != CheckpointSwitch || !wholeGroup) {
        toggle(state, cell);
    }
}

void raiseFlags(State& state) {
    for (std::size_t index = 0; index < state.stage->triggers.size(); ++index) {
        const Trigger& trigger = state.stage->triggers[index];
        if (trigger.kind != Trigger::Kind::Checkpoint || state.isFlagRaised(index) ||
            !areAllDown(state, trigger.switches)) {
            continue;
        }
        state.raisedFlags.insert(std::ranges::upper_bound(state.raisedFlags, index), index);
        logEvent(state, trigger.cell,
                 withPlace(Text::tr("The checkpoint flag at %1, %2 has risen"), trigger.cell));
        if (state.timeLeft) {
            *state.timeLeft += trigger.value;
        }
    }
}

void runTimers(State& state) {
    std::erase_if(state.timers, [&](Timer& timer) {
        bool goesOn = true;
        // A time of 0 flips and flips back within one tick, so it never shows.
        for (int flips = 0; flips < 2 && goesOn && timer.left <= 0; ++flips) {
            goesOn = advance(state, timer);
        }
        timer.left = std::max(0, timer.left) - figures::tick;
        if (!goesOn) {
            std::erase(state.expiredTriggers, timer.trigger);
            state.expiredTriggers.push_back(timer.trigger);
        }
        return !goesOn;
    });
    std::erase_if(state.crumbling, [&](Fuse& bridge) {
        const Attribute ground = state.attributeAt(bridge.cell);
        if (!runsOut(bridge.left)) {
            return false;
        }
        if (ground == CrumblingWaterBridge) {
            state.tiles.set(bridge.cell, tile::water);
        } else if (ground == CrumblingDeathBridge) {
            state.tiles.set(bridge.cell, deathTileOf(state.stage->area));
        }
        return true;
    });
}

} // namespace maze::gruntz
