#include "libmaze/gruntz/solver/causes.h"

#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/play/rules.h"
#include <deque>

namespace maze::gruntz::solver {

namespace {

using Mover = Outlook::Mover;

class Explainer {
public:
    Explainer(const State& state, const Outlook& outlook) : state_(state), outlook_(outlook) {}

    std::vector<Cell> marks;

    Text whyNoWin() {
        if (state_.forts.empty()) {
            return Text::tr("The map has no fort.");
        }
        std::vector<Cell> places;
        if (outlook_.has(item::warpstone)) {
            for (const auto& fort : state_.forts) {
                places.push_back(fort.cell);
            }
            return whyNotTo(places, Mover::Carrier, Text::tr("the fort"));
        }
        const bool isCalled = std::ranges::count(state_.stage->calls, item::warpstone) > 0;
        places = placesOf(isCalled ? item::megaphone : item::warpstone);
        std::erase_if(places, [this](Cell cell) {
            return outlook_.reaches(Mover::Grunt, cell) && state_.lying.contains(cell);
        });
        if (places.empty()) {
            return isCalled ? Text::tr("No megaphone ever calls the warpstone.")
                            : Text::tr("The map has no warpstone.");
        }
        return whyNotTo(places, Mover::Grunt,
                        isCalled ? Text::tr("the megaphone") : Text::tr("the warpstone"));
    }

    Text whyNotTo(std::span<const Cell> places, Mover mover, const Text& name) {
        const auto obstacle = firstObstacle(places, mover);
        if (!obstacle) {
            marks.insert(marks.end(), places.begin(), places.end());
            return withPlace(Text::tr("Walls shut off %3 at %1, %2."), places.front()).arg(name);
        }
        marks.push_back(*obstacle);
        return describe(*obstacle, mover);
    }

private:
    std::vector<Cell> placesOf(int item) const {
        std::vector<Cell> places;
        for (const Pickup& pickup : state_.pickups) {
            if (pickup.gift.id == item && pickup.absentFor != Pickup::forGood) {
                places.push_back(pickup.cell);
            }
        }
        for (const auto* const hiders : {&state_.hidden, &state_.giantRocks}) {
            for (const auto& [cell, hider] : *hiders) {
                if (state_.stage->hidden[hider.contents].gift.id == item) {
                    places.push_back(cell);
                }
            }
        }
        return places;
    }

    /// On the way with the fewest obstacles, searched backwards from `places`.
    std::optional<Cell> firstObstacle(std::span<const Cell> places, Mover mover) const {
        Grid<bool> seen(state_.tiles.size());
        std::deque<std::pair<Cell, Cell>> open;
        for (const Cell place : places) {
            open.emplace_back(place, place);
        }
        while (!open.empty()) {
            const auto [cell, after] = open.front();
            open.pop_front();
            const Attribute ground = state_.attributeAt(cell);
            if (ground == Attribute::Solid || seen[cell]) {
                continue;
            }
            seen[cell] = true;
            if (outlook_.reaches(mover, cell)) {
                return isArrow(ground) ? cell : after;
            }
            for (const Cell way : eightWays) {
                if (cutsCorner(state_, cell, way)) {
                    continue;
                }
                if (isSafeGround(state_.attributeAt(cell + way)) || outlook_.reaches(mover, cell + way)) {
                    open.emplace_front(cell + way, cell);
                } else {
                    open.emplace_back(cell + way, cell);
                }
            }
        }
        return std::nullopt;
    }

    /// Why nobody has that tool, as the end of a sentence.
    Text lackOf(int tool) const {
        const std::vector<int>& calls = state_.stage->calls;
        const std::size_t made = outlook_.callsMade();
        if (std::ranges::count(calls, tool) == 0) {
            return placesOf(tool).empty() ? Text::tr("which the map does not have")
                                          : Text::tr("which no grunt can get before it");
        }
        if (made == 0) {
            return Text::tr("but no megaphone before it calls anything");
        }
        Text called = nameOfItem(calls.front());
        for (const int item : std::span(calls).first(made).subspan(1)) {
            called = Text::tr("%1, %2").arg(called).arg(nameOfItem(item));
        }
        return (made == 1 ? Text::tr("but the only megaphone before it calls this: %1")
                          : Text::tr("but the megaphones before it call only these: %1"))
            .arg(called);
    }

    Text describeSwitch(Cell gate, Cell cell, const Trigger& trigger) {
        marks.push_back(cell);
        const auto both = [&](const Text& text) { return withPlace(withPlace(text, gate), cell); };
        const auto kind = switchKind(state_.attributeAt(cell));
        if (!outlook_.reaches(Mover::Grunt, cell) && !outlook_.reaches(Mover::Carrier, cell)) {
            Text text =
                both(Text::tr("The way at %1, %2 opens by the switch at %3, %4, which no grunt can get to."));
            constexpr int deepest = 2;
            const auto obstacle =
                ++depth_ <= deepest ? firstObstacle(std::array{cell}, Mover::Grunt) : std::nullopt;
            if (!obstacle || std::ranges::count(marks, *obstacle) > 0) {
                return text;
            }
            marks.push_back(*obstacle);
            return Text::tr("%1 %2").arg(text).arg(describe(*obstacle, Mover::Grunt));
        }
        if (kind == Attribute::HoldSwitch) {
            return both(Text::tr("The way at %1, %2 is open only while someone holds the switch at %3, %4, "
                                 "and a lone grunt cannot do both."));
        }
        if (const int item = requiredItemAt(cell); item != 0) {
            return both(Text::tr("The way at %1, %2 opens by the checkpoint at %3, %4, which asks for this: "
                                 "%5, %6."))
                .arg(nameOfItem(item))
                .arg(lackOf(item));
        }
        const std::size_t needed = trigger.switches.size() + (kind == Attribute::PurpleSwitch ? 1 : 0);
        return withPlace(Text::tr("It takes %3 grunts to get through at %1, %2, and the player has only %4."),
                         gate)
            .arg(needed)
            .arg(outlook_.ownGrunts());
    }

    /// 0 if it asks for none, or for one that can be had.
    int requiredItemAt(Cell cell) const {
        const auto found = state_.stage->switches.find(cell);
        const int item = found != state_.stage->switches.end() ? found->second.requiredItem : 0;
        return item > 0 && item <= item::litBomb && !outlook_.has(item) ? item : 0;
    }

    Text describeGate(Cell gate) {
        const bool isRed = state_.attributeAt(gate) == Attribute::RedPyramid;
        for (const Trigger& trigger : state_.stage->triggers) {
            const Attribute ground = state_.attributeAt(trigger.cell);
            const bool movesIt = trigger.cell == gate || (isRed && isRedPyramid(ground));
            if (!movesIt || trigger.switches.empty() || trigger.kind == Trigger::Kind::Checkpoint) {
                continue;
            }
            const auto trouble = std::ranges::min(trigger.switches, {}, [this](std::int32_t address) {
                return outlook_.reaches(Mover::Grunt, tileAt(address)) &&
                       requiredItemAt(tileAt(address)) == 0;
            });
            if (switchKind(state_.attributeAt(tileAt(trouble))) || state_.hidden.contains(tileAt(trouble))) {
                return describeSwitch(gate, tileAt(trouble), trigger);
            }
        }
        return withPlace(Text::tr("No switch opens the way at %1, %2."), gate);
    }

    Text describe(Cell cell, Mover mover) {
        const Attribute ground = state_.attributeAt(cell);
        const auto needs = [&](const Text& text, int tool) {
            return withPlace(text, cell).arg(lackOf(tool));
        };
        if (isArrow(ground)) {
            return withPlace(Text::tr("The arrow at %1, %2 points the wrong way."), cell);
        }
        if (canFlip(ground)) {
            return describeGate(cell);
        }
        if (isBreakable(ground) && outlook_.has(item::gauntlets)) {
            return withPlace(Text::tr("Gauntletz cannot get through at %1, %2."), cell);
        }
        if (isBreakable(ground)) {
            return needs(isStack(ground) ? Text::tr("The bricks at %1, %2 need gauntletz, %3.")
                                         : Text::tr("The rock at %1, %2 needs gauntletz, %3."),
                         item::gauntlets);
        }
        if (mover == Mover::Carrier && outlook_.reaches(Mover::Grunt, cell) && ground != Attribute::Mound) {
            return withPlace(
                isWater(ground)
                    ? Text::tr(
                          "The warpstone would have to swim at %1, %2, but it takes the place of a tool.")
                    : Text::tr(
                          "The warpstone would have to fly at %1, %2, but it takes the place of a tool."),
                cell);
        }
        if (ground == Attribute::Hole || ground == Attribute::Mound) {
            return needs(Text::tr("The ground at %1, %2 needs a shovel, %3."), item::shovel);
        }
        if (mover == Mover::Carrier) {
            return withPlace(
                Text::tr("The warpstone cannot be carried past %1, %2, since it takes the place of a tool."),
                cell);
        }
        if (isWater(ground)) {
            return needs(Text::tr("The water at %1, %2 needs a toob, %3."), item::toob);
        }
        if (isDeadly(ground) || ground == Attribute::Shore) {
            return needs(Text::tr("The gap at %1, %2 needs wingz, %3."), item::wings);
        }
        return withPlace(Text::tr("Nothing gets past %1, %2."), cell);
    }

    const State& state_;
    const Outlook& outlook_;
    int depth_ = 0;
};

} // namespace

std::optional<Solution> disprove(const State& state, const Goal& goal, std::size_t mostWork) {
    Outlook outlook;
    outlook.look(state, {.rigour = Outlook::Rigour::Proof, .goal = goal, .mostWork = mostWork});
    if (outlook.needs() || outlook.isAnythingPossible() || goal.isReachedIn(state)) {
        return std::nullopt;
    }
    Explainer explainer(state, outlook);
    const bool onlyCarrier = std::ranges::all_of(
        state.grunts, [](const Grunt& grunt) { return !isOwn(grunt) || grunt.tool == item::warpstone; });
    Text reason = goal.cell
                      ? explainer.whyNotTo(std::array{*goal.cell},
                                           onlyCarrier ? Mover::Carrier : Mover::Grunt, Text::tr("the tile"))
                      : explainer.whyNoWin();
    std::ranges::sort(explainer.marks);
    return Solution{Verdict::Unsolvable, std::move(reason), std::nullopt, std::move(explainer.marks)};
}

} // namespace maze::gruntz::solver
