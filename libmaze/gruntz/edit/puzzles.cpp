#include "libmaze/gruntz/edit/puzzles.h"

#include "libmaze/gruntz/edit/moving.h"
#include "libmaze/gruntz/objects/logics.h"

namespace maze::gruntz {
namespace {

int squaredLengthOf(const Link& link) {
    const Cell way = link.to - link.from;
    return (way.x * way.x) + (way.y * way.y);
}

/// Takes the first of `left` out of it, with all that it touches.
Bundle takeBlock(std::multimap<Cell, Link>& left) {
    Bundle bundle{left.begin()->second, {}, {}};
    std::vector<Cell> pending{left.begin()->first};
    while (!pending.empty()) {
        const Cell cell = pending.back();
        pending.pop_back();
        const auto [first, last] = left.equal_range(cell);
        if (first == last) {
            continue;
        }
        for (auto each = first; each != last; ++each) {
            bundle.targets.push_back(each->second.target);
            if (squaredLengthOf(each->second) < squaredLengthOf(bundle.arrow)) {
                bundle.arrow = each->second;
            }
        }
        left.erase(first, last);
        bundle.cells.push_back(cell);
        for (const Cell step : threeByThree) {
            pending.push_back(cell + step);
        }
    }
    std::ranges::sort(bundle.cells);
    return bundle;
}

} // namespace

std::vector<Bundle> bundlesOf(std::span<const Link> links) {
    std::vector<Bundle> bundles;
    std::map<std::size_t, std::multimap<Cell, Link>> bySwitch;
    for (const Link& link : links) {
        if (link.kind == LinkKind::Switch) {
            bySwitch[link.source].emplace(link.to, link);
        } else {
            bundles.push_back({link, {link.to}, {link.target}});
        }
    }
    for (auto& [source, left] : bySwitch) {
        while (!left.empty()) {
            bundles.push_back(takeBlock(left));
        }
    }
    return bundles;
}

std::vector<std::size_t> puzzleAround(const Survey& survey, std::span<const std::size_t> objects) {
    std::multimap<std::size_t, std::size_t> joined;
    const auto join = [&](std::size_t one, std::size_t other) {
        joined.emplace(one, other);
        joined.emplace(other, one);
    };
    for (const Link& link : linksOf(survey)) {
        join(link.source, link.target);
        if (const auto other = survey.indexOn(link.to, Logic::Teleporter);
            other && link.kind == LinkKind::Teleport) {
            join(link.source, *other);
        }
    }
    std::set<std::size_t> all;
    std::vector<std::size_t> pending(objects.begin(), objects.end());
    while (!pending.empty()) {
        const std::size_t index = pending.back();
        pending.pop_back();
        if (!all.insert(index).second) {
            continue;
        }
        std::ranges::copy(withCompanions(std::array{index}, survey), std::back_inserter(pending));
        for (auto [each, last] = joined.equal_range(index); each != last; ++each) {
            pending.push_back(each->second);
        }
    }
    return {all.begin(), all.end()};
}

std::vector<Cell> linkableIn(const Survey& survey, Cell switchTile, Area box) {
    const auto kind = switchKind(survey.effectiveAt(switchTile));
    std::vector<Cell> cells;
    for (const Cell cell : box.intersected(survey.tiles().cells())) {
        const bool isFlag =
            kind == Attribute::CheckpointSwitch && survey.find(cell, Logic::CheckpointTrigger) != nullptr;
        if (cell != switchTile &&
            (kind == Attribute::SecretSwitch || isFlag || canFlip(survey.effectiveAt(cell)))) {
            cells.push_back(cell);
        }
    }
    return cells;
}

Result<void> linkBox(Draft& draft, Cell switchTile, Area box) {
    const std::vector<Cell> wanted = linkableIn(draft, switchTile, box);
    if (wanted.empty()) {
        return fail(Text::tr("There is no pyramid, bridge or two-way arrow in that box."));
    }
    const std::vector<Cell> old = targetsOf(draft, switchTile);
    std::set<Cell> targets(old.begin(), old.end());
    targets.insert(wanted.begin(), wanted.end());
    if (targets.size() == old.size()) {
        std::erase_if(targets, [&](Cell cell) { return std::ranges::binary_search(wanted, cell); });
    }
    return setTargets(draft, switchTile, std::vector(targets.begin(), targets.end()));
}

} // namespace maze::gruntz
