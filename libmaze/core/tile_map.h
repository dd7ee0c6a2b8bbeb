#pragma once

#include "libmaze/core/change.h"
#include "libmaze/core/grid.h"

namespace maze {

/// What a cell holds. The number means something only to the game.
enum class TileId : std::uint32_t {};

using TileGrid = Grid<TileId>;

/// One layer of tiles.
struct Plane {
    TileGrid tiles;
    Topology topology;
    /// Empty if the level has only this one.
    std::string name = {};

    friend bool operator==(const Plane&, const Plane&) = default;
};

struct CellEdit {
    Cell cell;
    TileId tile{};

    friend bool operator==(CellEdit, CellEdit) = default;
};

struct CellMove {
    Cell from;
    Cell to;
};

/// A pattern to paint with. Cells without a tile leave the level as it is.
using Stamp = Grid<std::optional<TileId>>;

enum class Transform : std::uint8_t {
    FlipHorizontally,
    FlipVertically,
    RotateClockwise,
    RotateAnticlockwise
};

struct TileKind {
    TileId id{};
    /// A name for programs, which is also that of its picture.
    std::string name;
    Text label;
    /// What it does in play.
    Text help;
    /// Its heading in a palette. Empty for a tile that is kept and shown but not offered for new work.
    Text group;
    /// How it stands in the file.
    std::string code;
    /// The block of cells in which it is always placed.
    Size footprint{1, 1};
    /// Whether a level has just one, so that placing it moves it.
    bool unique = false;
};

/// The tiles of one game.
class TileSet {
public:
    virtual ~TileSet() = default;

    /// Those of a group stand together.
    virtual std::span<const TileKind> kinds() const = 0;
    /// Also for a tile that is not among the kinds.
    virtual TileKind describe(TileId tile) const = 0;
    /// What the eraser leaves.
    virtual TileId blank() const = 0;
    /// What a new brush paints.
    virtual TileId firstBrush() const = 0;
    /// The tile that looks and acts as `tile` does after `transform`.
    virtual TileId transformed(TileId tile, Transform transform) const = 0;

    /// A stamp as text for a text editor, and back.
    virtual std::string toText(const Stamp& stamp) const = 0;
    virtual Result<Stamp> fromText(std::string_view text) const = 0;
};

/// The capability of a level that is painted on a grid.
class TileMap {
public:
    virtual ~TileMap() = default;

    virtual const TileSet& tileSet() const = 0;
    /// Back to front.
    virtual std::span<const Plane> planes() const = 0;
    /// The plane on which play takes place.
    virtual std::size_t mainPlane() const = 0;
    virtual Size largestSize() const = 0;

    /// What painting `edits` would do under the game's rules for placing things: each cell once, all of
    /// them on the plane. Of several edits to one cell, the last counts.
    virtual std::vector<CellEdit> plan(std::size_t plane, std::span<const CellEdit> edits) const = 0;
    /// Makes the planned edits.
    virtual Result<Change> paint(std::size_t plane, std::span<const CellEdit> edits) = 0;
    /// Makes edits that move or copy tiles. Whatever stands on those goes along.
    virtual Result<Change> carry(std::size_t plane, std::span<const CellEdit> edits,
                                 std::span<const CellMove> /*moves*/, bool /*copies*/) {
        return paint(plane, edits);
    }
    /// What was the top left cell comes to lie at `offset`.
    virtual Result<Change> resize(Size size, Cell offset) = 0;
};

} // namespace maze
