#pragma once

#include "libmaze/core/grid.h"
#include "libmaze/gruntz/play/grunt.h"
#include "libmaze/gruntz/play/readings.h"

#include <set>

namespace maze::gruntz {

enum class Prize : std::uint8_t { Tools, Toys, Powerups, Coins, Secrets, Letters };
inline constexpr std::size_t prizeCount = 6;
/// A count for each `Prize`.
using Tally = std::array<int, prizeCount>;

/// What a rock, mound or giant rock hides.
struct Hidden {
    static constexpr std::size_t centre = 4;

    Gift gift;
    int helpText = 0;
    /// In reading order; just the centre one for a single tile.
    std::array<int, 9> revealed{};
};

struct Trigger {
    enum class Kind : std::uint8_t { Flip, Secret, Checkpoint };
    Kind kind = Kind::Flip;
    Cell cell;
    std::vector<std::int32_t> switches;
    int delay = 0;
    int timeOn = 0;
    int timeOff = 0;
    /// A secret trigger's tile, or the milliseconds that a checkpoint adds.
    int value = 0;
};

struct Switch {
    /// Sound as in intact: its ID and tile coordinates are those of its tile.
    bool isSound = false;
    int requiredItem = 0;
    std::vector<std::int32_t> partners;
    /// Indexes of triggers, in object order.
    std::vector<std::size_t> targets;
};

/// Who gives a team's orders in Battlez. The numbers are those of the settings in replays.
enum class Leader : std::uint8_t { Person, EasyComputer, NormalComputer, HardComputer };

/// The key in `PlayOptions::setup` for each team's leader.
inline constexpr std::array<const char*, 4> leaderSettings{"team1", "team2", "team3", "team4"};

/// What never changes during a run.
struct Stage {
    /// By tile number.
    std::vector<Attribute> attributes;
    /// Clear where there is no fort.
    Grid<Attribute> fortGround;
    /// The indexes of the grunts who are there from the start, in the order in which the game creates them.
    std::vector<std::size_t> creationOrder;
    int area = 1;
    bool isBattlez = false;
    /// The player has chosen easy mode, which only Questz has.
    bool easy = false;
    /// Under the documented rules, a megaphone of order 0 stops them all.
    bool megaphonesStopped = false;
    ReadingRules rules;
    /// The items that the megaphones call, in the order in which they come.
    std::vector<int> calls;
    /// In object order.
    std::vector<Trigger> triggers;
    std::map<Cell, Switch> switches;
    std::vector<Hidden> hidden;
    std::set<Cell> toobSpikes;
    /// These three have the team of each.
    std::map<Cell, int> stonePads;
    std::map<Cell, int> waypoints;
    std::map<Cell, int> guardPoints;
    std::array<Leader, leaderSettings.size()> leaders{};
    /// These two help a designer to test.
    bool enemiesSleep = false;
    bool gruntsAreSafe = false;
    /// What there is to find, against which `State::found` is shown.
    Tally available{};

    /// Easy mode doubles the time limit, and all that adds to it.
    int timeGranted(int time) const { return easy ? 2 * time : time; }
};

} // namespace maze::gruntz
