#pragma once

#include "libmaze/gruntz/edit/draft.h"

/// Links between switches and what they move. The file keeps a link on its target, as a switch's address.
namespace maze::gruntz {

enum class LinkKind : std::uint8_t {
    Switch,
    /// From an orange switch to one that it raises.
    Partner,
    Teleport,
    /// A hazard's waypoints, or what a guard guards.
    Path
};

/// An arrow on the map.
struct Link {
    Cell from;
    Cell to;
    LinkKind kind = LinkKind::Switch;
    /// The objects at its ends; both are the same if only one end has one.
    std::size_t source = 0;
    std::size_t target = 0;
};

std::vector<Link> linksOf(const Survey& survey);

/// The tiles whose triggers list the switch on this tile.
std::vector<Cell> targetsOf(const Survey& survey, Cell switchTile);

/// `from` is the tile of the switch.
void unlink(Draft& draft, Cell from, Cell target);

/// Gives each new target a trigger if it has none that fits. A trigger that loses its last switch goes.
Result<void> setTargets(Draft& draft, Cell switchTile, std::span<const Cell> targets);

/// Sets the list of a trigger or of an orange switch. Partners of that list it too.
Result<void> setSwitchList(Draft& draft, std::size_t index, std::span<const Cell> switches);

} // namespace maze::gruntz
