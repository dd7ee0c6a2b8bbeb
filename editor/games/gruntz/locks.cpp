#include "editor/games/gruntz/locks.h"

#include "editor/games/gruntz/map_art.h"

#include <map>
#include <set>

namespace editor::gruntz {
namespace {

using maze::Change;
using maze::gruntz::Link;
using maze::gruntz::LinkKind;

std::vector<Link> linksIn(const Level& map) {
    return map.isGruntz() ? linksOf(map.survey()) : std::vector<Link>();
}

bool isSameArrow(const Link& one, const Link& other) {
    return one.from == other.from && one.to == other.to && one.kind == other.kind;
}

/// What the links join once `change` has been made. A link stays the same when its objects move.
auto endsOf(const std::vector<Link>& links, const Change& change) {
    std::set<std::tuple<LinkKind, std::optional<std::size_t>, std::optional<std::size_t>, maze::Cell>> ends;
    for (const Link& link : links) {
        const bool endsOnTile = link.source == link.target;
        ends.emplace(link.kind, change.objectAfter(link.source), change.objectAfter(link.target),
                     endsOnTile ? link.to : maze::Cell());
    }
    return ends;
}

/// Remembers a layer as it is. The result tells whether a change has left it so.
std::function<bool(const Change&)> watch(const Level& map, std::size_t layer) {
    if (layer < map.planes().size()) {
        return [&map, layer, before = map.planes()[layer].tiles](const Change&) {
            return map.planes()[layer].tiles == before;
        };
    }
    const auto overlay = static_cast<Overlay>(layer - map.planes().size());
    if (overlay == Overlay::Links) {
        return [&map, before = linksIn(map)](const Change& change) {
            const std::vector<Link> after = linksIn(map);
            return std::ranges::equal(before, after, isSameArrow) ||
                   endsOf(before, change) == endsOf(after, Change());
        };
    }
    return [&map, overlay, before = objectsOn(overlay, map)](const Change&) {
        return objectsOn(overlay, map) == before;
    };
}

} // namespace

maze::Result<Change> applyUnlessLocked(const Layers& layers, maze::Level& level,
                                       const maze::Operation& operation) {
    std::map<std::size_t, std::function<bool(const Change&)>> locked;
    for (std::size_t layer = 0; layer < layers.count(); ++layer) {
        if (layers[layer].locked) {
            locked[layer] = watch(Level::of(level), layer);
        }
    }
    auto change = operation(level);
    for (const auto& [layer, isIntact] : locked) {
        if (change && !isIntact(*change)) {
            change->undo(level);
            return maze::fail(maze::Text::verbatim(layers.refusalFor(layer).toStdString()));
        }
    }
    return change;
}

} // namespace editor::gruntz
