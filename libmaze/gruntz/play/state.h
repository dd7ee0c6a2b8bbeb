#pragma once

#include "libmaze/core/random.h"
#include "libmaze/core/simulation.h"
#include "libmaze/gruntz/format/tiles.h"
#include "libmaze/gruntz/objects/items.h"
#include "libmaze/gruntz/play/hazard.h"

#include <set>

/// All that a play-test of a map knows. It can be copied, and a copy goes on by itself.
namespace maze::gruntz {

inline constexpr int fullHealth = 100;
inline constexpr std::size_t teamCount = 4;
inline constexpr std::size_t shelfColumn = 4;

inline constexpr int fullWell = 100;
inline constexpr std::size_t ovenCount = 5;
/// In a whole run, the dead included.
inline constexpr std::size_t mostGrunts = 1000;

/// Tools, toys or bricks.
constexpr int shelfColumnOf(int id) {
    return item::isTool(id) ? 0 : item::isToy(id) ? 1 : 2;
}

/// An item as a grunt gets it.
struct Gift {
    int id = 0;
    /// Face Dir: a spell or a duration.
    int detail = 0;
    /// For a toy box.
    int owner = 0;
    int toy = 0;
    /// Towards the tally.
    bool counts = false;
    /// Where a warpstone first lay.
    Cell home = {};
};

struct Order {
    enum class Kind : std::uint8_t { None, Move, Tool, Toy, Attack };
    Kind kind = Kind::None;
    Cell target;
    /// For an attack: whom, and whether only from where he stands.
    std::size_t foe = 0;
    bool holdsGround = false;
};

/// An enemy's behaviour, as maps store it.
enum class Conduct : std::uint8_t {
    None,
    DumbChaser,
    SmartChaser,
    HitAndRunner,
    Defender,
    PostGuard,
    ObjectGuard,
    Bomber,
    BrickLayer,
    GauntletsGrunt,
    GooSucker,
    Digger,
    TimeBomber,
    ToolThief,
    Toyer,
    WandGrunt,
    ScrollGrunt
};

struct Mind {
    Conduct behaviour = Conduct::None;
    /// Added to the reach of his tool.
    int sense = 0;
    /// Where he started, or the tile that he guards.
    Cell post = {};
    Area wander = {};
    int thinkIn = 0;
    int strollIn = 0;
    std::optional<Cell> strollTo = {};
    /// Which corner of his round is next.
    std::size_t corner = 0;
    bool hasStolen = false;
};

enum class Activity : std::uint8_t {
    Resting,
    Walking,
    /// By an arrow.
    Pushed,
    Running,
    Riding,
    KnockedBack,
    Jumping,
    PickingUp,
    UsingTool,
    Attacking,
    Playing,
    Teleporting,
    Dead
};

struct Grunt {
    int team = 0;
    int colour = 0;
    /// The tile that he holds: during a step, the one that he is going to.
    Cell at;
    Cell from;
    Cell heading;
    int health = fullHealth;
    int tool = 0;
    int toy = 0;
    int toolSpell = 0;
    int toySpell = 0;
    int brick = 0;
    int powerup = 0;
    int powerupLeft = 0;
    int recharge = 0;
    int flightLeft = 0;
    int onSpikesFor = 0;
    int frozenFor = 0;
    /// After being baked.
    int protectedFor = 0;
    Cell stoneHome;
    /// The toy that he has to play with, and how much longer and farther it carries him.
    Gift plaything;
    int rideLeft = 0;
    int legLeft = 0;
    Mind mind;
    /// For the timeline; the rules do not ask.
    int pickUps = 0;

    Activity activity = Activity::Resting;
    int timeLeft = 0;
    int timeInAll = 0;
    /// What he is picking up, where he works or is being taken, and whom he is attacking.
    Gift inHand;
    Cell aim;
    std::size_t foe = 0;
    std::vector<Gift> gifts;
    Order order;
    /// The last is next.
    std::vector<Cell> route;
    /// What was under him when he last looked.
    Attribute ground = Attribute::Clear;

    bool isAlive() const { return activity != Activity::Dead; }
    bool isMoving() const { return activity >= Activity::Walking && activity <= Activity::Jumping; }
    bool isPlaying() const { return plaything.id != 0; }
    /// He is not playing, nor about to.
    bool isFreeForToy() const {
        return !isPlaying() && std::ranges::find(gifts, item::toyBox, &Gift::id) == gifts.end();
    }
    Point place() const { return (isMoving() ? Path{from, at, timeLeft, timeInAll} : Path{at, at}).place(); }
    /// These two powerups take the place of his tool.
    int activeTool() const { return powerup == item::conversion || powerup == item::deathTouch ? 0 : tool; }
};

struct Pickup {
    Cell cell;
    Gift gift;
    int respawn = 0;
    /// Until it is back; 0 while it lies there, and below 0 once it is gone for good.
    int absentFor = 0;
    bool isCounted = false;
};

/// What a rock, mound or giant rock hides.
struct Hidden {
    Gift gift;
    int helpText = 0;
    /// In reading order; just the centre one for a single tile.
    std::array<int, 9> revealed{};
    bool isSpied = false;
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
    /// Its ID and tile coordinates are those of its tile.
    bool isSound = false;
    int requiredItem = 0;
    std::vector<std::int32_t> partners;
    /// Indexes of triggers, in the order of the file.
    std::vector<std::size_t> targets;
};

struct Timer {
    std::size_t trigger = 0;
    int left = 0;
    bool isFlipped = false;
    bool repeats = false;
    TileId replaced{};
};

struct Teleporter {
    enum class Kind : std::uint8_t { Reusable, SingleUse, Secret };
    Cell cell;
    Cell destination;
    Kind kind = Kind::Reusable;
    /// 0 for never.
    int closesIn = 0;
    int busyFor = 0;
    std::optional<Cell> wayBack = {};
};

/// Something that happens to a tile after a while.
struct Fuse {
    Cell cell;
    int left = 0;
};

struct Shot {
    int tool = 0;
    std::size_t thrower = 0;
    Path path;
    bool isReturning = false;
    /// Each grunt is hit once on each leg.
    std::vector<std::size_t> struck = {};
};

/// Something that is only to be seen, for a moment.
struct Effect {
    enum class Kind : std::uint8_t { Blast, Hit, Spell, Splat };
    static constexpr int shownFor = 500;

    Kind kind = Kind::Blast;
    Cell cell;
    int spell = 0;
    int left = shownFor;
};

struct Puddle {
    int goo = 0;
    int team = 0;
    int colour = 0;
};

struct Bakery {
    int well = 0;
    /// The time left in each that is in use, oldest first; 0 for a grunt who is baked.
    std::vector<int> ovens;
};

struct Machine {
    int callsWaiting = 0;
    /// Until the item on its way lands.
    int timeLeft = 0;
    std::size_t delivered = 0;
    std::vector<int> shelf;
};

enum class Prize : std::uint8_t { Tools, Toys, Powerups, Coins, Secrets, Letters };
inline constexpr std::size_t prizeCount = 6;
using Tally = std::array<int, prizeCount>;

struct Event {
    enum class Kind : std::uint8_t { Plain, Refusal, Loss, Fault };
    Kind kind = Kind::Plain;
    Tick tick = 0;
    /// None if it concerns no place.
    std::optional<Cell> cell;
    Text text;
};

/// What never changes during a run.
struct Stage {
    /// By tile number.
    std::vector<Attribute> attributes;
    int area = 1;
    bool isBattlez = false;
    /// Under the documented rules, a megaphone of order 0 stops them all.
    bool megaphonesStopped = false;
    Reading reading = Reading::AsTheGamePlays;
    std::vector<int> calls;
    std::vector<Trigger> triggers;
    std::map<Cell, Switch> switches;

    std::set<Cell> toobSpikes;
    /// With the team of each.
    std::map<Cell, int> stonePads;
    /// These two help a designer to test.
    bool enemiesSleep = false;
    bool gruntsAreSafe = false;
    Tally available{};
};

struct State {
    std::shared_ptr<const Stage> stage;
    Random random;
    Tick tick = 0;
    Outcome outcome = Outcome::Undecided;
    Text verdict;

    TileGrid tiles;
    /// One more than the index of the grunt who holds each tile.
    Grid<std::uint16_t> holders;
    /// In the order of creation.
    std::vector<Grunt> grunts;
    std::vector<Pickup> pickups;
    /// The index of the pickup that lies on a tile.
    std::map<Cell, std::size_t> lying;
    std::vector<std::size_t> respawning;
    std::map<Cell, Hidden> hidden;
    std::map<Cell, Hidden> giantRocks;
    std::map<Cell, int> helpBooks;
    std::map<Cell, Puddle> puddles;
    /// These two have the team of each.
    std::map<Cell, int> forts;
    std::map<Cell, int> pads;
    /// A bit for each team that knows a stack's colour.
    std::map<Cell, unsigned> knownBricks;
    std::vector<Timer> timers;
    std::set<std::size_t> raisedFlags;
    std::vector<Teleporter> teleporters;
    /// By the tile that opens each.
    std::map<Cell, Teleporter> secretTeleporters;
    std::vector<Fuse> bombs;
    std::vector<Fuse> crumbling;
    std::vector<Hazard> hazards;
    /// What droppers have let fall.
    std::vector<Fuse> loads;
    std::vector<Shot> shots;
    std::vector<Effect> effects;
    /// They join `grunts` at the end of the tick, since that list is being walked.
    std::vector<Grunt> births;

    std::array<Machine, teamCount> machines;
    /// None without a limit.
    std::optional<std::int64_t> timeLeft;
    int curse = 0;
    int curseLeft = 0;
    std::array<Bakery, teamCount> bakeries;
    Tally found{};
    int gruntsLost = 0;

    std::vector<Event> log;
    std::vector<Notice> notices;

    Attribute attributeOf(TileId tile) const {
        const auto number = static_cast<std::size_t>(numberOf(tile));
        return tile == emptyTile                   ? Attribute::Death
               : number < stage->attributes.size() ? stage->attributes[number]
                                                   : Attribute::Clear;
    }
    /// Off the map is wall.
    Attribute attributeAt(Cell cell) const {
        return tiles.contains(cell) ? attributeOf(tiles[cell]) : Attribute::Solid;
    }
    const Grunt* gruntAt(Cell cell) const {
        return holders.contains(cell) && holders[cell] != 0 ? &grunts[holders[cell] - 1U] : nullptr;
    }
    Grunt* gruntAt(Cell cell) {
        return holders.contains(cell) && holders[cell] != 0 ? &grunts[holders[cell] - 1U] : nullptr;
    }
    std::size_t indexOf(const Grunt& grunt) const { return static_cast<std::size_t>(&grunt - grunts.data()); }
    /// Whether the designer gives him orders.
    bool isPlayers(const Grunt& grunt) const { return grunt.team == 0 || stage->isBattlez; }
};

} // namespace maze::gruntz
