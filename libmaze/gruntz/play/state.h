#pragma once

#include "libmaze/core/random.h"
#include "libmaze/gruntz/play/entities.h"
#include "libmaze/gruntz/play/hazard.h"
#include "libmaze/gruntz/play/stage.h"
#include "libmaze/gruntz/play/supplies.h"
#include "libmaze/gruntz/play/tile_overlay.h"

namespace maze::gruntz {

class Observer;

inline constexpr std::size_t teamCount = 4;
/// In a whole run, the dead included.
inline constexpr std::size_t mostGrunts = 1000;

/// All that decides how a run goes on. A copy is cheap, and goes on by itself. A new member, here or in a
/// part, also belongs in the lists of state.cpp.
struct State {
    std::shared_ptr<const Stage> stage;
    Random random;
    Tick tick = 0;
    Outcome outcome = Outcome::Undecided;
    /// The team that has won a Battlez match.
    std::optional<int> winner;

    TileOverlay tiles;
    /// The index of the grunt who holds each tile.
    CellMap<std::size_t> holders;
    /// In the order of the file, and then of birth.
    std::vector<Grunt> grunts;
    std::vector<Pickup> pickups;
    /// The index of the pickup that lies on a tile.
    CellMap<std::size_t> lying;
    /// Indexes of the pickups that will come back.
    std::vector<std::size_t> respawning;
    /// Rocks and mounds of one tile, and giant rocks by their centre.
    CellMap<Hider> hidden;
    CellMap<Hider> giantRocks;
    CellMap<int> helpBooks;
    CellMap<Puddle> puddles;
    /// These two have the team of each.
    CellMap<int> forts;
    CellMap<int> pads;
    /// A bit for each team that knows a stack's colour.
    CellMap<unsigned> knownBricks;
    std::vector<Timer> timers;
    /// Indexes of the triggers whose timers have run out. They come after all others, in this order.
    std::vector<std::size_t> expiredTriggers;
    std::vector<Swap> swaps;
    /// Indexes of triggers, sorted.
    std::vector<std::size_t> raisedFlags;
    std::vector<Teleporter> teleporters;
    /// By the tile that opens each.
    CellMap<Teleporter> secretTeleporters;
    std::vector<Fuse> bombs;
    std::vector<Fuse> crumbling;
    std::vector<Hazard> hazards;
    /// What droppers have let fall.
    std::vector<Fuse> loads;
    std::vector<Shot> shots;
    /// They join `grunts` at the end of the tick, since that list is being walked.
    std::vector<Grunt> births;

    /// Each team's, which delivers what megaphones call.
    std::array<Machine, teamCount> machines;
    /// None without a limit.
    std::optional<std::int64_t> timeLeft;
    /// The item whose curse is at work, or 0.
    int curse = 0;
    int curseLeft = 0;
    /// Each team's goo well and ovens, which make new grunts.
    std::array<Bakery, teamCount> bakeries;
    std::array<ComputerClocks, teamCount> computerClocks;
    Tally found{};
    int gruntsLost = 0;

    /// Null, except during a call of the rules that was given one. So no copy has one.
    Observer* observer = nullptr;

    Attribute attributeOf(TileId tile) const {
        if (tile == emptyTile) {
            return Attribute::Death;
        }
        const std::vector<Attribute>& attributes = stage->attributes;
        const auto number = static_cast<std::size_t>(numberOf(tile));
        return number < attributes.size() ? attributes[number] : Attribute::Clear;
    }
    /// Off the map is wall, and a fort covers whatever is painted under it.
    Attribute attributeAt(Cell cell) const {
        if (!tiles.contains(cell)) {
            return Attribute::Solid;
        }
        const Attribute fort = stage->fortGround[cell];
        return fort != Attribute::Clear ? fort : attributeOf(tiles[cell]);
    }
    const Grunt* gruntAt(Cell cell) const {
        const std::size_t* const holder = holders.find(cell);
        return holder != nullptr ? &grunts[*holder] : nullptr;
    }
    Grunt* gruntAt(Cell cell) { return const_cast<Grunt*>(std::as_const(*this).gruntAt(cell)); }
    std::size_t indexOf(const Grunt& grunt) const { return static_cast<std::size_t>(&grunt - grunts.data()); }
    bool isComputers(int team) const {
        return stage->leaders[static_cast<std::size_t>(team)] != Leader::Person;
    }
    bool hasFort(int team) const {
        return std::ranges::any_of(forts, [team](const auto& fort) { return fort.value == team; });
    }
    /// Whether he is of a playing team, and no enemy of Questz.
    bool isPlayers(const Grunt& grunt) const { return grunt.team == 0 || stage->isBattlez; }
    bool isFlagRaised(std::size_t trigger) const { return std::ranges::binary_search(raisedFlags, trigger); }
};

/// Equal states go on alike under the same commands. They stem from one start, but may be at different ticks.
bool operator==(const State& a, const State& b);
/// Of all that equality compares but the stage, so it is the same each time that a map is played.
std::uint64_t hashOf(const State& state);
/// Roughly how many bytes a copy takes.
std::size_t weightOf(const State& state);

} // namespace maze::gruntz
