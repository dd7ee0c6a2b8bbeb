#pragma once

#include "libmaze/core/tile_map.h"

/// Which tile shows which edge. Terrain belongs to the corners of cells, and a cell's four corners decide its
/// tile. The shapes are model-labelled; docs/gruntz-terrain.md says what they rest on.
namespace maze::gruntz {

enum class Family : std::uint8_t { SecondGround, Cliff, Water, Death };

enum class Corner : std::uint8_t { NorthWest, NorthEast, SouthWest, SouthEast };
inline constexpr std::array allCorners{Corner::NorthWest, Corner::NorthEast, Corner::SouthWest,
                                       Corner::SouthEast};

/// A corner has the coordinates of the cell whose north-west corner it is.
constexpr Cell offsetOf(Corner corner) {
    return {static_cast<int>(corner) % 2, static_cast<int>(corner) / 2};
}

/// The corners of a cell that are inside a terrain. For a cliff, inside is the low side.
class Shape {
public:
    constexpr Shape() = default;
    /// Four binary digits in the order of `allCorners`: 0b0011 is the north side of a pool.
    constexpr explicit Shape(unsigned bits) : bits_(static_cast<std::uint8_t>(bits)) {}

    constexpr unsigned bits() const { return bits_; }
    constexpr bool has(Corner corner) const { return (bits_ & bitOf(corner)) != 0; }
    constexpr Shape with(Corner corner) const { return Shape(bits_ | bitOf(corner)); }
    constexpr bool isEmpty() const { return bits_ == 0; }
    constexpr bool isFull() const { return bits_ == 0b1111; }
    /// Two opposite corners. No tile shows that.
    constexpr bool isSaddle() const { return bits_ == 0b0110 || bits_ == 0b1001; }
    /// For a straight edge, the way to the inside.
    std::optional<Direction> inwards() const;
    Shape transformed(Transform transform) const;

    friend constexpr bool operator==(Shape, Shape) = default;

private:
    static constexpr unsigned bitOf(Corner corner) { return 0b1000U >> static_cast<unsigned>(corner); }

    std::uint8_t bits_ = 0;
};

inline constexpr Shape fullShape{0b1111};

struct Edge {
    Family family = Family::SecondGround;
    Shape shape;

    bool isLiquid() const { return family == Family::Water || family == Family::Death; }
    friend constexpr bool operator==(Edge, Edge) = default;
};

inline constexpr Edge plainGround{};

/// The terrain tiles of one area.
class EdgeTable {
public:
    /// `area` is from 1 to 8.
    explicit EdgeTable(int area);

    /// All that a tile may stand for, the likeliest first; some numbers have several readings. Stairs count
    /// as their cliff. Empty for docks, bridges, and things such as rocks and switches.
    std::span<const Edge> readingsOf(TileId tile) const { return entryOf(tile).readings; }
    std::optional<Edge> edgeOf(TileId tile) const;
    bool shows(TileId tile, Edge edge) const;
    /// The number to write. There must be one: `edge` is no saddle, and no cliff that is flat.
    TileId tileFor(Edge edge) const { return written_.at(indexOf(edge)); }
    /// Whether `tile` meets `neighbour`, which lies on that side of it.
    bool fits(TileId tile, Direction side, TileId neighbour) const;

private:
    struct Entry {
        std::vector<Edge> readings;
        /// For each side, a bit for each thing that it may show there.
        std::array<unsigned, 4> sides{};

        void letFit(Edge edge);
    };

    /// Every terrain tile has a lower number. This entry stands for all others, and the next for the empty
    /// tile.
    static constexpr std::size_t otherTile = 286;

    static std::size_t indexOf(Edge edge) {
        return (static_cast<std::size_t>(edge.family) * 16) + edge.shape.bits();
    }
    static std::size_t indexOf(TileId tile);
    const Entry& entryOf(TileId tile) const { return entries_[indexOf(tile)]; }
    void addReading(TileId tile, Edge edge);
    void letOtherTilesFit();

    std::array<Entry, otherTile + 2> entries_;
    std::array<TileId, 64> written_{};
};

const EdgeTable& edgeTable(int area);

/// Three or more straight cliff cells, of which all but the two ends can be walked on.
struct Stairs {
    /// From the west or the north.
    enum class Part : std::uint8_t { First, Step, Last };

    Shape shape;
    Part part = Part::Step;
};

std::optional<Stairs> stairsOf(TileId tile);
/// The shape must be straight.
TileId stairsTile(Stairs stairs);

/// A dock takes the place of one straight shore or rim, and can be walked on.
std::optional<Shape> dockShape(TileId tile);
/// The shape must be straight.
TileId dockTile(Shape shape);

/// What a bridge is made to cross; none for any other tile.
std::optional<Family> familyUnderBridge(TileId tile);
/// The bridge that works as `bridge` does, over water or a death area.
TileId bridgeOver(Family family, TileId bridge);

} // namespace maze::gruntz
