#pragma once

#include "libmaze/gruntz/edit/draft.h"

/// What switches do to their targets, and when. Times are in milliseconds from the press.
namespace maze::gruntz {

/// One target of one switch, or an automatic bridge.
struct Wire {
    enum class Timing : std::uint8_t {
        /// It changes at the press, and has no times.
        AtOnce,
        /// It changes after its delay, and back after its duration.
        Once,
        /// Over and over from the start of the level.
        Repeating
    };

    std::size_t trigger = 0;
    /// None for an automatic bridge.
    std::optional<Cell> switchTile;
    Cell target;
    /// The target's tile as the map has it, and as it becomes. They are the same for a checkpoint flag.
    TileId resting{};
    TileId changed{};
    Timing timing = Timing::AtOnce;
    int delay = 0;
    int duration = 0;
    /// Between repeats.
    int pause = 0;

    bool isChangedAt(std::int64_t time) const;
};

/// Those that start or end at one of these sorted objects: switch by switch, in reading order.
std::vector<Wire> wiresOf(const Survey& survey, std::span<const std::size_t> objects);

/// Whether the trigger's delay and duration count.
bool hasTimes(const Object& trigger, const Survey& survey);

/// What the target is, or for a secret switch what it becomes.
Text describe(const Wire& wire, const Survey& survey);
/// A word for a target's state, such as "up".
Text stateOf(TileId tile, const Survey& survey);

/// The tiles that differ from the map's at that time.
std::vector<CellEdit> tilesAt(const Survey& survey, std::span<const Wire> wires, std::int64_t time);

/// New delays by trigger, `step` apart in the order in which `path` passes the targets. Targets that are
/// abreast get the same. With no `objects` it concerns the targets on the path, and else their wires.
std::map<std::size_t, int> staggeredDelays(const Survey& survey, std::span<const std::size_t> objects,
                                           std::span<const Cell> path, int step);

} // namespace maze::gruntz
