#include "libmaze/gruntz/terrain/brushes.h"

#include "libmaze/gruntz/terrain/sculptor.h"
#include "libmaze/gruntz/terrain/seams.h"
#include "libmaze/gruntz/terrain/structures.h"

namespace maze::gruntz {
namespace {

/// One cell of a stroke, and the corners that the brush takes hold of there.
struct Dab {
    Cell cell;
    Area corners;
};
using Dabs = std::vector<Dab>;

Dabs mirrored(const Dabs& dabs, Size map, Transform flip) {
    const Size corners{map.width + 1, map.height + 1};
    Dabs image;
    image.reserve(dabs.size());
    for (const Dab& dab : dabs) {
        image.push_back({transformedCell(dab.cell, map, flip),
                         Area::spanning(transformedCell(dab.corners.origin, corners, flip),
                                        transformedCell(dab.corners.last(), corners, flip))});
    }
    return image;
}

/// The stroke comes last, so that it wins over its mirror images.
std::vector<Dabs> withMirrorImages(Dabs stroke, Symmetry symmetry, Size map) {
    std::vector<Dabs> strokes{std::move(stroke)};
    if (symmetry.leftRight) {
        strokes.push_back(mirrored(strokes.front(), map, Transform::FlipHorizontally));
    }
    if (symmetry.topBottom) {
        const std::size_t count = strokes.size();
        for (std::size_t index = 0; index < count; ++index) {
            strokes.push_back(mirrored(strokes[index], map, Transform::FlipVertically));
        }
    }
    std::ranges::reverse(strokes);
    return strokes;
}

std::optional<Material> materialOf(TerrainBrush brush) {
    switch (brush) {
    case TerrainBrush::Ground: return Material::Ground;
    case TerrainBrush::SecondGround: return Material::SecondGround;
    case TerrainBrush::Water: return Material::Water;
    case TerrainBrush::Death: return Material::Death;
    default: return std::nullopt;
    }
}

/// Paints dab by dab into a copy of the tiles.
class Painter {
public:
    Painter(const TileGrid& tiles, const EdgeTable& table, TerrainBrush brush, Cell start)
        : oldTiles_(tiles), table_(table), material_(materialOf(brush)),
          way_(brush == TerrainBrush::Lower ? Sculptor::Way::Down : Sculptor::Way::Up),
          oldLandscape_(readLandscape(tiles, table, start)), sculptor_(oldLandscape_), tiles_(tiles),
          isCovered_(tiles.size()) {}

    const TileGrid& tiles() const { return tiles_; }
    /// Holds every cell with a corner that was changed, though its tile may be the same.
    Area reach() const { return reach_; }

    /// Of a stroke that starts on this cell.
    int levelFor(Cell start) const {
        return way_ == Sculptor::Way::Up ? oldLandscape_.lowestLevel(start) + 1
                                         : oldLandscape_.highestLevel(start) - 1;
    }

    Result<void> paint(const Dab& dab, int level) {
        const bool wasCovered = isCovered_[dab.cell];
        isCovered_[dab.cell] = material_.has_value();
        auto done = sculpt(dab, level).and_then([&] { return retile(dab.cell); });
        if (done) {
            sculptor_.keep();
        } else {
            sculptor_.takeBack();
            isCovered_[dab.cell] = wasCovered;
        }
        return done;
    }

private:
    Result<void> sculpt(const Dab& dab, int level) {
        if (!material_) {
            sculptor_.move(dab.corners, way_, level);
            return {};
        }
        const Landscape& landscape = sculptor_.landscape();
        if (landscape.lowestLevel(dab.cell) != landscape.highestLevel(dab.cell)) {
            return fail(Text::tr("This is a cliff. Level it with Raise or Lower first."));
        }
        if (!sculptor_.cover(dab.corners, *material_)) {
            return fail(Text::tr("Its edge needs a cell of level ground, and a cliff is too near."));
        }
        return {};
    }

    /// None if no tile shows what the cell has become.
    std::optional<TileId> tileFor(Cell cell) const {
        const TileId old = oldTiles_[cell];
        const auto edge = sculptor_.landscape().edgeAt(cell);
        if (edge && isCovered_[cell]) {
            // Pictures of the same floor or water are kept. Of death areas, some are not deadly.
            const bool isAsGood = edge->family != Family::Death && table_.edgeOf(old) == edge;
            return isAsGood ? old : table_.tileFor(*edge);
        }
        if (edge == oldLandscape_.edgeAt(cell)) {
            return old;
        }
        if (!edge) {
            return std::nullopt;
        }
        const bool standsOnFloor =
            table_.readingsOf(old).empty() && !dockShape(old) && !familyUnderBridge(old);
        return standsOnFloor && edge->family == Family::SecondGround ? old : table_.tileFor(*edge);
    }

    bool hasNewSeam(Cell cell) const {
        return std::ranges::any_of(allDirections, [&](Direction side) {
            return hasSeam(tiles_, table_, cell, side) && !hasSeam(oldTiles_, table_, cell, side);
        });
    }

    Result<void> retile(Cell painted) {
        std::vector<Cell> cells = sculptor_.changedCells();
        if (!std::ranges::binary_search(cells, painted)) {
            cells.push_back(painted);
        }
        std::vector<CellEdit> before;
        bool allHaveTiles = true;
        for (const Cell cell : cells) {
            reach_ = reach_.including(cell);
            const auto tile = tileFor(cell);
            allHaveTiles = allHaveTiles && tile;
            before.push_back({cell, tiles_[cell]});
            tiles_[cell] = tile.value_or(tiles_[cell]);
        }
        if (allHaveTiles && std::ranges::none_of(cells, [this](Cell cell) { return hasNewSeam(cell); })) {
            return {};
        }
        for (const CellEdit& edit : before) {
            tiles_[edit.cell] = edit.tile;
        }
        return fail(Text::tr("Its edge would not meet the tiles round it. Mend Edges may help."));
    }

    const TileGrid& oldTiles_;
    const EdgeTable& table_;
    /// None for a brush that changes levels.
    std::optional<Material> material_;
    Sculptor::Way way_;
    Landscape oldLandscape_;
    Sculptor sculptor_;
    TileGrid tiles_;
    /// The cells that a material has been painted on. Whatever stood there goes.
    Grid<bool> isCovered_;
    Area reach_;
};

struct Painting {
    TileGrid tiles;
    std::vector<RefusedCell> refusals = {};
    Area reach = {};
};

Painting paintTerrain(const TileGrid& tiles, const EdgeTable& table, TerrainBrush brush,
                      std::span<const Dabs> strokes) {
    Painter painter(tiles, table, brush, strokes.back().front().cell);
    std::vector<RefusedCell> refusals;
    for (const Dabs& stroke : strokes) {
        const int level = painter.levelFor(stroke.front().cell);
        for (const Dab& dab : stroke) {
            if (const auto painted = painter.paint(dab, level); !painted) {
                refusals.push_back({dab.cell, painted.error().cause});
            }
        }
    }
    return {painter.tiles(), std::move(refusals), painter.reach()};
}

Painting buildStructures(const TileGrid& tiles, const EdgeTable& table, TerrainBrush brush,
                         std::span<const Dabs> strokes) {
    const auto build = brush == TerrainBrush::Stairs ? buildStairs : buildDock;
    Painting painting{tiles};
    for (const Dabs& stroke : strokes) {
        for (const Dab& dab : stroke) {
            if (const auto built = build(painting.tiles, table, dab.cell); !built) {
                painting.refusals.push_back({dab.cell, built.error().cause});
            }
        }
    }
    return painting;
}

Area boundsOf(const std::vector<Dabs>& strokes) {
    Area bounds;
    for (const Dabs& stroke : strokes) {
        for (const Dab& dab : stroke) {
            bounds = bounds.including(dab.cell);
        }
    }
    return bounds;
}

/// Reads only `vicinity`, which holds all the strokes, and the cells just round it. None if that is too
/// little.
std::optional<PlannedStroke> planWithin(Area vicinity, const TileGrid& tiles, const EdgeTable& table,
                                        TerrainBrush brush, std::vector<Dabs> strokes) {
    const Area window = vicinity.grown(2).intersected(tiles.cells());
    TileGrid part(window.size);
    for (const Cell cell : part.cells()) {
        part[cell] = tiles[cell + window.origin];
    }
    for (Dabs& stroke : strokes) {
        for (Dab& dab : stroke) {
            dab.cell = dab.cell - window.origin;
            dab.corners.origin = dab.corners.origin - window.origin;
        }
    }
    const bool isStructure = brush == TerrainBrush::Stairs || brush == TerrainBrush::Dock;
    auto [painted, refusals, reach] = isStructure ? buildStructures(part, table, brush, strokes)
                                                  : paintTerrain(part, table, brush, strokes);
    if (!reach.empty() && (!vicinity.contains(reach.origin + window.origin) ||
                           !vicinity.contains(reach.last() + window.origin))) {
        return std::nullopt;
    }
    PlannedStroke planned{{}, std::move(refusals)};
    for (const Cell cell : part.cells()) {
        if (painted[cell] != part[cell]) {
            planned.edits.push_back({cell + window.origin, painted[cell]});
        }
    }
    for (RefusedCell& refusal : planned.refusals) {
        refusal.cell = refusal.cell + window.origin;
    }
    return planned;
}

} // namespace

std::span<const BrushKind> terrainBrushes() {
    using enum TerrainBrush;
    static const std::vector<BrushKind> kinds{
        {Wall, "wall", Text::tr("Wall"),
         Text::tr("A ridge, two cells thick, that blocks the way. Lower takes it away again.")},
        {Raise, "raise", Text::tr("Raise"),
         Text::tr("Lifts the ground one level from where the drag starts, with cliffs all round.")},
        {Lower, "lower", Text::tr("Lower"),
         Text::tr(
             "Sinks the ground one level from where the drag starts. Start on a wall or cliff to level it.")},
        {Stairs, "stairs", Text::tr("Stairs"),
         Text::tr("A way up a straight cliff. They need a cell of it on each side.")},
        {Ground, "ground", Text::tr("Ground"),
         Text::tr("Plain floor. It takes away water and death areas, and closes their edges.")},
        {SecondGround, "second-ground", Text::tr("Second ground"),
         Text::tr("The area's other floor, for paths and yards.")},
        {Water, "water", Text::tr("Water"),
         Text::tr("Water with its shore, which blocks the way. Draw a bridge across it, or give it a dock.")},
        {Death, "death", Text::tr("Death area"),
         Text::tr("Tar, lava or a drop. Its rim is as deadly as its middle.")},
        {Dock, "dock", Text::tr("Landing dock"),
         Text::tr("A way over a straight shore or rim, for toobs and bridges.")},
    };
    return kinds;
}

PlannedStroke planStroke(const TileGrid& tiles, int area, TerrainBrush brush, std::span<const Cell> cells,
                         Symmetry symmetry) {
    Dabs dabs;
    for (const Cell cell : cells) {
        // A wall is a line of raised corners.
        const Area corners = brush == TerrainBrush::Wall ? Area{cell + offsetOf(Corner::SouthEast), {1, 1}}
                                                         : Area{cell, {2, 2}};
        if (tiles.contains(cell)) {
            dabs.push_back({cell, corners});
        }
    }
    if (dabs.empty()) {
        return {};
    }
    const std::vector<Dabs> strokes = withMirrorImages(std::move(dabs), symmetry, tiles.size());
    // Reading all of a large map would take longer than a frame, and few strokes change anything far away.
    constexpr int usualReach = 8;
    auto nearby = planWithin(boundsOf(strokes).grown(usualReach), tiles, edgeTable(area), brush, strokes);
    PlannedStroke planned = nearby
                                ? std::move(*nearby)
                                : planWithin(tiles.cells(), tiles, edgeTable(area), brush, strokes).value();
    std::ranges::stable_sort(planned.refusals, {}, &RefusedCell::cell);
    planned.refusals.erase(std::ranges::unique(planned.refusals, {}, &RefusedCell::cell).begin(),
                           planned.refusals.end());
    return planned;
}

void addBorder(TileGrid& tiles, int area) {
    const Size corners{tiles.width() + 1, tiles.height() + 1};
    Landscape basin{Grid<Material>(corners), Grid<int>(corners, 1)};
    for (const Cell corner : basin.levels.cells().grown(-1)) {
        basin.levels[corner] = 0;
    }
    for (const Cell cell : tiles.cells()) {
        if (const auto edge = basin.edgeAt(cell); edge && edge != plainGround) {
            tiles[cell] = edgeTable(area).tileFor(*edge);
        }
    }
}

} // namespace maze::gruntz
