#pragma once

#include "libmaze/core/random.h"
#include "libmaze/mcminos/format/settings.h"
#include "libmaze/mcminos/play/readings.h"

namespace maze::mcminos {

inline constexpr int ticksPerSecond = 120;
inline constexpr int unitsPerCell = 128;

/// How long things last, in ticks.
namespace duration {
inline constexpr Tick effect = 1200;
inline constexpr Tick fuse = 192;
inline constexpr Tick blast = 96;
inline constexpr Tick dying = 336;
inline constexpr Tick falling = 132;
inline constexpr Tick cheering = 420;
} // namespace duration

namespace points {
inline constexpr int pea = 1;
inline constexpr int whisky = 5;
inline constexpr int item = 10;
inline constexpr int ghost = 30;
} // namespace points

enum class Status : std::uint8_t { Playing, Dying, Falling, Won, Lost };

enum class Oddity : std::uint8_t;

/// In the order of the game's keys 1 to 7.
enum class Tool : std::uint8_t { Chocolate, Key, Bomb, Dynamite, Mine, Umbrella, Medicine };

inline constexpr std::array allTools{Tool::Chocolate, Tool::Key,      Tool::Bomb,    Tool::Dynamite,
                                     Tool::Mine,      Tool::Umbrella, Tool::Medicine};

template <typename T>
using PerTool = EnumArray<Tool, T, allTools.size()>;

inline constexpr PerTool<Tile> toolTiles{
    {Tile::Chocolate, Tile::Key, Tile::Bomb, Tile::Dynamite, Tile::Mine, Tile::Umbrella, Tile::Medicine}};

class DirectionSet {
public:
    constexpr DirectionSet() = default;
    /// Bit 0 is up, and so on clockwise.
    explicit constexpr DirectionSet(unsigned bits) : bits_(static_cast<std::uint8_t>(bits)) {}

    constexpr bool empty() const { return bits_ == 0; }
    constexpr bool contains(Direction direction) const { return (bits_ & bitOf(direction)) != 0; }
    constexpr void set(Direction direction, bool member = true) {
        bits_ = static_cast<std::uint8_t>(member ? bits_ | bitOf(direction) : bits_ & ~bitOf(direction));
    }
    friend constexpr bool operator==(DirectionSet, DirectionSet) = default;

private:
    static constexpr unsigned bitOf(Direction direction) { return 1U << static_cast<unsigned>(direction); }

    std::uint8_t bits_ = 0;
};

/// In units of 1/128 cell.
struct Position {
    int x = 0;
    int y = 0;

    static constexpr Position of(Cell cell) { return {cell.x * unitsPerCell, cell.y * unitsPerCell}; }
    constexpr bool aligned() const { return (x | y) % unitsPerCell == 0; }
    friend constexpr bool operator==(Position, Position) = default;
};

/// McMinos, a ghost or a rock.
struct Mover {
    Position position;
    /// Where it counts as being: the target, from the moment a move begins.
    Cell cell;
    /// Where it last did its arrival checks.
    Cell lastCell;
    std::optional<Direction> direction;

    static constexpr Mover at(Cell cell) { return {Position::of(cell), cell, cell, std::nullopt}; }
    constexpr void putOn(Cell target) {
        cell = target;
        position = Position::of(target);
    }
};

struct Ghost : Mover {
    GhostKind kind = GhostKind::Hanky;
    std::uint8_t powerFactor = 1;
    /// Set for the rest of the tick, so that the list does not change while it is walked.
    bool removed = false;
    /// Ghosts and rocks act in falling order of this number.
    std::uint32_t serial = 0;
    /// Plain steps that are still to come, which is nearly all that a ghost ever does. Whatever changes his
    /// speed must clear it.
    struct {
        int x = 0;
        int y = 0;
        int steps = 0;
    } glide = {};
};

/// A rock that has been pushed. Others are only marks on the board.
struct Rock : Mover {
    int step = 0;
    bool removed = false;
    std::uint32_t serial = 0;
};

struct Square {
    /// The terrain, field or item. Creatures, peas, rocks and armed mines are kept apart from it.
    Tile ground = Tile::Floor;
    bool pea = false;
    bool rock = false;
    bool rubble = false;
    int armedMines = 0;
};

enum class Charge : std::uint8_t { Light, Heavy };

struct Fuse {
    Cell cell;
    Charge charge = Charge::Light;
    Tick due = 0;
};

struct Blast {
    Cell cell;
    Tick tick = 0;
};

/// Timers are the ticks left.
struct Effects {
    Tick power = 0;
    Tick umbrella = 0;
    Tick poison = 0;
    Tick drunk = 0;
    int powerFactor = 1;
    bool mirrored = false;
    bool boosted = false;
};

/// What stays the same throughout a run.
struct Setup {
    Settings settings;
    ReadingRules rules{};
    Plane plane;
    Cell start;
    std::vector<Cell> castles;
    std::vector<Cell> warpHoles;
    /// Before any factors.
    int playerStep = 0;
    PerGhost<int> ghostSteps;
    /// 0 for a kind that is never released.
    PerGhost<Tick> releaseTicks;
};

/// A run at one moment. It is a plain value: copy it to keep that moment.
struct State {
    std::shared_ptr<const Setup> setup;
    Random random;
    Tick tick = 0;
    Status status = Status::Playing;
    /// When dying or falling ends.
    Tick restartAt = 0;
    bool restartCommanded = false;
    bool wasRebuilt = false;
    /// When the cheering ends.
    Tick finishAt = 0;
    int lives = 3;
    std::int64_t score = 0;
    /// For the timeline; the rules do not ask.
    int deaths = 0;
    int pickUps = 0;
    std::optional<Tick> timeLeft;

    DirectionSet held;
    Mover player;
    Effects effects;
    PerTool<int> inventory;

    Grid<Square> board;
    int peasOnBoard = 0;
    int openTargets = 0;
    int peaStock = 0;
    /// Both oldest first.
    std::vector<Ghost> ghosts;
    std::vector<Rock> rocks;
    std::uint32_t nextSerial = 0;
    /// A cell with no ghost on it or next to it. While McMinos is there, no contact need be looked for.
    std::optional<Cell> clearOfGhosts;
    PerGhost<int> ghostCounts;
    PerGhost<Tick> castleClocks;
    std::vector<Fuse> fuses;
    /// Those whose picture still shows.
    std::vector<Blast> blasts;

    std::vector<Notice> notices;
    /// The first thing that keeps the real game from honouring a win.
    std::optional<Oddity> spoiledBy;

    const Topology& topology() const { return setup->plane.topology; }
    int peasLeft() const { return peasOnBoard + ghostCounts[GhostKind::JumpingPea]; }
    bool isTrulyWon() const { return status == Status::Won && !spoiledBy; }
    bool isAllDone() const { return peasLeft() == 0 && openTargets == 0; }
    bool over() const { return status == Status::Won || status == Status::Lost; }
};

} // namespace maze::mcminos
