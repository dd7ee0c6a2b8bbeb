#pragma once

#include "libmaze/gruntz/play/state.h"

/// What terrain means to a grunt.
namespace maze::gruntz {

constexpr int distanceBetween(Cell a, Cell b) {
    return std::max({a.x - b.x, b.x - a.x, a.y - b.y, b.y - a.y});
}

constexpr int squaredDistance(Cell a, Cell b) {
    return ((a.x - b.x) * (a.x - b.x)) + ((a.y - b.y) * (a.y - b.y));
}

inline constexpr std::array<Cell, 8> eightWays{
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

constexpr Cell towards(Cell from, Cell to) {
    return {std::clamp(to.x - from.x, -1, 1), std::clamp(to.y - from.y, -1, 1)};
}

/// Where an arrow sends whatever comes onto it with this heading.
constexpr Cell headingOf(Attribute arrow, Cell heading) {
    if (arrow == Attribute::CrossArrow) {
        return heading;
    }
    constexpr std::array ways{Direction::Up, Direction::Down, Direction::Left, Direction::Right};
    const auto index = static_cast<std::size_t>(arrow) - static_cast<std::size_t>(Attribute::FirstFixedArrow);
    return offsetOf(ways[index % ways.size()]);
}

constexpr bool isRaisedPyramid(Attribute ground) {
    return isBetween(ground, Attribute::FirstPyramid, Attribute::LastPyramid) &&
           static_cast<int>(ground) % 2 == 1;
}

constexpr bool isStack(Attribute ground) {
    return isBetween(ground, Attribute::OneBrick, Attribute::ThreeBricks);
}

constexpr bool isBreakable(Attribute ground) {
    return isRock(ground) || ground == Attribute::GiantRock || isStack(ground);
}

constexpr bool blocksCorners(Attribute ground) {
    return isBreakable(ground) || isRaisedPyramid(ground) || ground == Attribute::FixedPyramid;
}

constexpr bool isDeadly(Attribute ground) {
    return ground == Attribute::Death || ground == Attribute::Hole || ground == Attribute::SunkDeathBridge ||
           ground == Attribute::SunkAutomaticDeathBridge;
}

constexpr bool isArrow(Attribute ground) {
    return isBetween(ground, Attribute::FirstFixedArrow, Attribute::CrossArrow);
}

/// For a grunt with this tool.
constexpr bool isBlocked(Attribute ground, int tool = 0) {
    return ground == Attribute::Solid || blocksCorners(ground) ||
           (ground == Attribute::QuestzFort && tool != item::warpstone) ||
           (ground == Attribute::Shore && tool != item::wings) ||
           (isWater(ground) && tool != item::wings && tool != item::toob);
}

/// What a broken rock, a dug mound or a filled hole becomes, unless what it hides says otherwise.
constexpr TileId workedTile(TileId tile, Attribute ground) {
    constexpr int rubble = 90;
    if (isRock(ground)) {
        return static_cast<TileId>(ground == Attribute::Rock ? rubble : rubble + 1);
    }
    return static_cast<TileId>(numberOf(tile) + (ground == Attribute::Mound ? 1 : -1));
}

/// Whether a puddle, a toy box, a bomb or a ball can be there.
constexpr bool holdsThings(Attribute ground) {
    return !isBlocked(ground) && !isDeadly(ground) && !isFort(ground);
}

/// What a spring jumps, and wingz spend their time on.
constexpr bool isGap(Attribute ground) {
    return isDeadly(ground) || isWater(ground) || ground == Attribute::Spikes;
}

inline bool isFlying(const State& state, const Grunt& grunt) {
    return grunt.activeTool() == item::wings &&
           (isGap(state.attributeAt(grunt.at)) || state.attributeAt(grunt.at) == Attribute::Shore);
}

inline bool isSwimming(const State& state, const Grunt& grunt) {
    return grunt.activeTool() == item::toob && isWater(state.attributeAt(grunt.at));
}

/// A crossing arrow takes only a grunt who came onto it straight.
inline bool isTakenByArrow(const State& state, const Grunt& grunt) {
    const Attribute ground = state.attributeAt(grunt.at);
    return ground == Attribute::CrossArrow ? grunt.cameStraight : isArrow(ground);
}

inline bool cutsCorner(const State& state, Cell from, Cell step) {
    return step.x != 0 && step.y != 0 &&
           (blocksCorners(state.attributeAt(from + Cell{step.x, 0})) ||
            blocksCorners(state.attributeAt(from + Cell{0, step.y})));
}

/// A grunt with a lit bomb goes off in front of it.
inline bool endsRun(Attribute ground) {
    return isBlocked(ground) || isArrow(ground) || isFort(ground);
}
/// What the player's routes lead into, and an enemy's do not.
inline bool isTrap(Attribute ground) {
    return isDeadly(ground) || isArrow(ground) || ground == Attribute::Spikes;
}
/// Bricks whose colour the team does not know look brown.
TileId tileSeen(const State& state, int team, Cell cell);

/// Whether it is a tile that an enemy never chooses to step on.
bool isShunned(const State& state, const Grunt& grunt, Cell cell);

/// A stack of bricks, from the bottom up, as the items 34 to 38.
std::vector<int> bricksOf(TileId tile);
/// The pad if there are none. At most one may be coloured.
TileId tileOfBricks(std::span<const int> bricks);

} // namespace maze::gruntz
