#pragma once

#include "libmaze/core/tile_map.h"

namespace maze::mcminos {

/// A tile is the character that stands for it in the file, so an unknown character is kept as typed.
// NOLINTNEXTLINE(performance-enum-size): it holds any character, not only those named.
enum class Tile : char32_t {
    Floor = U' ',
    Player = U'P',
    Hanky = U'G',
    Perry = U'g',
    Zarathustra = U'H',
    JumpingPea = U'h',
    Castle = U'C',
    Wall = U'X',
    IndestructibleWall = U'Z',
    InvisibleWall = U'U',
    ClosedDoor = U'D',
    OpenDoor = U'|',
    SpeedUp = U'F',
    SpeedDown = U'f',
    WarpHole = U'W',
    KillAllField = U'A',
    OneWayUp = U'^',
    OneWayRight = U'>',
    OneWayDown = U'v',
    OneWayLeft = U'<',
    RotatingUp = U'ä',
    RotatingRight = U'ö',
    RotatingDown = U'ü',
    RotatingLeft = U'ß',
    SkullField = U'T',
    Skull = U'S',
    Rock = U'r',
    RockTarget = U'O',
    RockOnTarget = U'0',
    Hole1 = U'6',
    Hole2 = U'7',
    Hole3 = U'8',
    Hole4 = U'9',
    OpenHole = U'o',
    Pea = U'.',
    Exit = U'x',
    KillAllPill = U'a',
    Cookie = U'*',
    Milk = U'(',
    Mushroom = U')',
    Life = U'L',
    Flower1 = U'1',
    Flower2 = U'2',
    Flower3 = U'3',
    Whisky = U'w',
    Mirror = U'M',
    Poison = U'p',
    Key = U'k',
    Bomb = U'b',
    Dynamite = U'd',
    Mine = U'_',
    ArmedMine = U',',
    Chocolate = U'+',
    Medicine = U'm',
    Umbrella = U'u',
    // These play as floor.
    Surprise = U'?',
    Clock = U'$',
    Letter = U'c',
    Bonus4 = U'4',
    Bonus5 = U'5',
    Hourglass = U'§',
};

constexpr TileId idOf(Tile tile) {
    return static_cast<TileId>(tile);
}
constexpr Tile tileOf(TileId id) {
    return static_cast<Tile>(id);
}
constexpr char32_t characterOf(Tile tile) {
    return static_cast<char32_t>(tile);
}

enum class GhostKind : std::uint8_t { Hanky, Perry, Zarathustra, JumpingPea };

inline constexpr std::array allGhostKinds{GhostKind::Hanky, GhostKind::Perry, GhostKind::Zarathustra,
                                          GhostKind::JumpingPea};

/// One value for each member of an enumeration that counts from 0.
template <typename Enum, typename T, std::size_t count>
struct EnumArray {
    std::array<T, count> values{};

    constexpr T& operator[](Enum index) { return values[static_cast<std::size_t>(index)]; }
    constexpr const T& operator[](Enum index) const { return values[static_cast<std::size_t>(index)]; }
};

template <typename T>
using PerGhost = EnumArray<GhostKind, T, allGhostKinds.size()>;
template <typename T>
using PerDirection = EnumArray<Direction, T, allDirections.size()>;

inline constexpr PerGhost<Tile> ghostTiles{{Tile::Hanky, Tile::Perry, Tile::Zarathustra, Tile::JumpingPea}};
inline constexpr PerDirection<Tile> oneWays{
    {Tile::OneWayUp, Tile::OneWayRight, Tile::OneWayDown, Tile::OneWayLeft}};
inline constexpr PerDirection<Tile> rotatingOneWays{
    {Tile::RotatingUp, Tile::RotatingRight, Tile::RotatingDown, Tile::RotatingLeft}};

constexpr bool isBreakableWall(Tile tile) {
    return tile == Tile::Wall || tile == Tile::InvisibleWall;
}
constexpr bool isWall(Tile tile) {
    return isBreakableWall(tile) || tile == Tile::IndestructibleWall;
}
constexpr bool isDoor(Tile tile) {
    return tile == Tile::ClosedDoor || tile == Tile::OpenDoor;
}

constexpr bool isHole(Tile tile) {
    return (tile >= Tile::Hole1 && tile <= Tile::Hole4) || tile == Tile::OpenHole;
}

constexpr bool isRotating(Tile tile) {
    return std::ranges::find(rotatingOneWays.values, tile) != rotatingOneWays.values.end();
}

/// Where a fixed or rotating one-way points.
constexpr std::optional<Direction> arrowOf(Tile tile) {
    switch (tile) {
    case Tile::OneWayUp:
    case Tile::RotatingUp: return Direction::Up;
    case Tile::OneWayRight:
    case Tile::RotatingRight: return Direction::Right;
    case Tile::OneWayDown:
    case Tile::RotatingDown: return Direction::Down;
    case Tile::OneWayLeft:
    case Tile::RotatingLeft: return Direction::Left;
    default: return std::nullopt;
    }
}

/// None for a character that is no tile.
const TileKind* kindOf(Tile tile);

/// Whether the game once knew the tile and now plays it as floor.
bool isDeprecated(Tile tile);

const TileSet& tileSet();

} // namespace maze::mcminos
