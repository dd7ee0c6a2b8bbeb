#pragma once

#include "libmaze/gruntz/format/tiles.h"
#include "libmaze/gruntz/objects/logic_table.h"

#include <set>

namespace maze::gruntz {

inline constexpr int fullTeam = 15;

/// What is where on a map's main plane. It stays right for as long as no object comes, goes or changes tile.
class Survey {
public:
    /// `plane` is the map's main plane, or a draft of it.
    Survey(const Wwd& wwd, const WwdPlane& plane);

    const TileGrid& tiles() const { return plane_.tiles; }
    std::span<const Object> objects() const { return plane_.objects; }
    /// From 1 to 8.
    int area() const;

    /// In the order of the file.
    std::vector<std::size_t> objectsOn(Cell tile) const;
    /// The first such object on a tile.
    std::optional<std::size_t> indexOn(Cell tile, Logic logic) const;
    const Object* find(Cell tile, Logic logic) const;

    Attribute attributeOf(TileId tile) const { return gruntz::attributeOf(wwd_, tile); }
    /// Off the map is wall.
    Attribute attributeAt(Cell tile) const {
        return tiles().contains(tile) ? attributeOf(tiles()[tile]) : Attribute::Solid;
    }
    /// The GiantRock object that a tile of a giant rock belongs to; none for any other tile.
    std::optional<std::size_t> giantRockOver(Cell tile) const;
    /// What a CoveredPowerup or GiantRock says is under a tile; none if none does.
    std::optional<TileId> revealedAt(Cell tile) const;
    /// That of the tile which is revealed there, or else of the tile itself.
    Attribute effectiveAt(Cell tile) const;
    /// The game goes by the name alone.
    bool isBattlez() const;

protected:
    void enter(std::size_t index) { byTile_.emplace(plane_.objects[index].tile(), index); }
    void leave(std::size_t index) { byTile_.erase({plane_.objects[index].tile(), index}); }

private:
    const Wwd& wwd_;
    const WwdPlane& plane_;
    std::set<std::pair<Cell, std::size_t>> byTile_;
};

} // namespace maze::gruntz
