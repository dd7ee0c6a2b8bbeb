#include "libmaze/gruntz/solver/short_cuts.h"

#include "libmaze/gruntz/play/rules.h"
#include <set>

namespace maze::gruntz::solver {

std::vector<Solution::Remark> unneededBy(const State& start, std::span<const Footstep> trail) {
    std::set<Cell> trodden;
    std::ranges::transform(trail, std::inserter(trodden, trodden.end()), &Footstep::cell);
    std::map<Cell, Text> things;
    for (const auto& [cell, source] : start.stage->switches) {
        if (const Attribute ground = start.attributeAt(cell); !isPressedSwitch(ground)) {
            things[cell] = switchKind(ground) ? Text::tr("Switch") : Text::tr("Hidden switch");
        }
    }
    const auto addItem = [&](Cell cell, int id) {
        if ((item::isTool(id) && id != item::warpstone) || id == item::megaphone) {
            things[cell] = nameOfItem(id);
        }
    };
    for (const auto& [cell, index] : start.lying) {
        addItem(cell, start.pickups[index].gift.id);
    }
    for (const auto* const hiders : {&start.hidden, &start.giantRocks}) {
        for (const auto& [cell, hider] : *hiders) {
            addItem(cell, start.stage->hidden[hider.contents].gift.id);
        }
    }
    std::vector<Solution::Remark> remarks;
    for (const auto& [cell, name] : things) {
        if (!trodden.contains(cell)) {
            remarks.push_back({withPlace(Text::tr("%3 at %1, %2"), cell).arg(name), {0, {}, {cell}}});
        }
    }
    return remarks;
}

} // namespace maze::gruntz::solver
