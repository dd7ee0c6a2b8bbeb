#pragma once

#include "libmaze/gruntz/format/tiles.h"
#include "libmaze/gruntz/objects/items.h"
#include "libmaze/gruntz/play/path.h"

/// A grunt in a run. Times are in milliseconds.
namespace maze::gruntz {

inline constexpr int fullHealth = 100;

/// An item as a grunt gets it.
struct Gift {
    /// The owner of a toy box that no team may take.
    static constexpr int noOwner = -1;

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

    friend bool operator==(const Gift&, const Gift&) = default;
};

struct Order {
    enum class Kind : std::uint8_t { None, Move, Tool, Toy, Attack };
    Kind kind = Kind::None;
    Cell target = {};
    /// For an attack: whom, and whether only from where he stands.
    std::size_t foe = 0;
    bool holdsGround = false;

    friend bool operator==(const Order&, const Order&) = default;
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

/// What an enemy goes by.
struct Mind {
    Conduct behaviour = Conduct::None;
    /// Added to the reach of his tool.
    int sense = 0;
    /// Where he started, or the tile that he guards.
    Cell post = {};
    Area wander = {};
    int thinkIn = 0;
    /// How long he has had nothing to do, up to the longest wait that matters.
    int idleFor = 0;
    /// Which corner of his round is next.
    std::size_t corner = 0;
    bool hasStolen = false;

    friend bool operator==(const Mind&, const Mind&) = default;
};

/// What a grunt of a computer's team goes by.
struct Duty {
    enum class Role : std::uint8_t { None, Attacker, Defender };

    Role role = Role::None;
    /// The team whose fort he is after.
    std::optional<int> opponent = {};
    /// None once he has passed it.
    std::optional<Cell> waypoint = {};
    /// The switch that he is bound for, or holds.
    std::optional<Cell> errand = {};
    /// The intruder whom a guard point has reported.
    std::optional<std::size_t> intruder = {};
    int awaitedTool = 0;
    int restFor = 0;
    /// Until he looks for a route or for work again.
    int planIn = 0;

    friend bool operator==(const Duty&, const Duty&) = default;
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
    /// Whether his last step was along a row or a column.
    bool cameStraight = false;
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
    /// Until spikes can hurt him again.
    int spikeRest = 0;
    int frozenFor = 0;
    /// After being baked.
    int protectedFor = 0;
    Cell stoneHome;
    /// The toy that he has to play with, and how much longer and farther it carries him.
    Gift plaything;
    int rideLeft = 0;
    int legLeft = 0;
    /// His scroll has cast its spell, and is breaking.
    bool hasReadScroll = false;
    Mind mind;
    Duty duty;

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
    Point place() const {
        const Path path = isMoving() ? Path{from, at, timeLeft, timeInAll} : Path{at, at};
        return path.place();
    }
    /// These two powerups take the place of his tool.
    int activeTool() const { return powerup == item::conversion || powerup == item::deathTouch ? 0 : tool; }

    friend bool operator==(const Grunt&, const Grunt&) = default;
};

} // namespace maze::gruntz
