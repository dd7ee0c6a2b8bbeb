#pragma once

#include "libmaze/gruntz/checks/kinds.h"
#include "libmaze/gruntz/format/tiles.h"
#include "libmaze/gruntz/level.h"
#include "libmaze/gruntz/objects/logics.h"

namespace maze::gruntz {

/// An object, with its index on the main plane.
struct Placed {
    std::size_t index;
    const Object& object;
};

/// What all checks look at, and where they put what they find.
class Report {
public:
    explicit Report(const Wwd& wwd);

    const TileGrid& tiles() const { return plane_.tiles; }
    std::span<const Object> objects() const { return plane_.objects; }
    /// The objects that the game keeps: those on the map.
    std::span<const Placed> placed() const { return placed_; }
    std::vector<Placed> withLogic(std::string_view logic) const;
    /// The first such object on a tile.
    const Object* find(Cell tile, std::string_view logic) const;
    bool isBattlez() const { return battlez_; }

    Attribute attributeOf(TileId tile) const { return gruntz::attributeOf(wwd_, tile); }
    Attribute attributeAt(Cell tile) const { return attributeOf(tiles()[tile]); }
    /// The GiantRock that a tile belongs to.
    const Object* giantRockNear(Cell tile) const;
    /// What a CoveredPowerup or GiantRock says is under a tile; none if none does.
    std::optional<TileId> revealedAt(Cell tile) const;
    /// That of the tile which is revealed there, or else of the tile itself.
    Attribute effectiveAt(Cell tile) const { return attributeOf(revealedAt(tile).value_or(tiles()[tile])); }

    void add(ProblemKind kind, Text message, Place place, std::vector<Fix> fixes = {});
    std::vector<Problem> take() { return std::move(problems_); }

private:
    const Wwd& wwd_;
    const WwdPlane& plane_;
    std::vector<Placed> placed_;
    std::map<std::pair<Cell, std::string_view>, const Object*> firstOnTile_;
    bool battlez_ = false;
    std::vector<Problem> problems_;
};

/// The numbers of a GiantRock that hold the tile revealed `offset` from its centre.
constexpr Word revealedWord(Cell offset) {
    // One rectangle of four numbers for each row.
    const int index = ((offset.y + 1) * 4) + offset.x + 1;
    return slot(static_cast<std::size_t>(index));
}

Place placeOf(Placed placed, std::optional<Word> word = {});
Place placeOf(Cell tile);

/// A fix of one object's own fields.
Fix objectFix(Text label, Placed placed, std::function<void(Object&)> edit,
              Fix::When when = Fix::When::OnRequest);
Fix setFix(Placed placed, Word word, int value, Text label);
Fix objectsFix(Text label, std::function<void(std::vector<Object>&)> edit,
               Fix::When when = Fix::When::OnRequest);
Fix deleteFix(Placed placed);
Fix addFix(const char* logic, const char* marker, Cell tile, Fix::When when);

void checkRange(Report& report, Placed placed, const Meaning& meaning);

void checkItems(Report& report);
void checkObjects(Report& report);
void checkTerrain(Report& report);
void checkLinks(Report& report);

} // namespace maze::gruntz
