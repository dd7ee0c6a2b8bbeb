#include "libmaze/gruntz/objects/survey.h"

#include "libmaze/gruntz/fields.h"
#include "libmaze/gruntz/objects/views.h"

namespace maze::gruntz {

Survey::Survey(const Wwd& wwd, const WwdPlane& plane) : wwd_(wwd), plane_(plane) {
    for (std::size_t index = 0; index < plane.objects.size(); ++index) {
        enter(index);
    }
}

int Survey::area() const {
    return areaOf(wwd_);
}

std::vector<std::size_t> Survey::objectsOn(Cell tile) const {
    std::vector<std::size_t> found;
    for (auto each = byTile_.lower_bound({tile, 0}); each != byTile_.end() && each->first == tile; ++each) {
        found.push_back(each->second);
    }
    return found;
}

std::optional<std::size_t> Survey::indexOn(Cell tile, Logic logic) const {
    for (auto each = byTile_.lower_bound({tile, 0}); each != byTile_.end() && each->first == tile; ++each) {
        if (hasLogic(plane_.objects[each->second], logic)) {
            return each->second;
        }
    }
    return std::nullopt;
}

const Object* Survey::find(Cell tile, Logic logic) const {
    const auto index = indexOn(tile, logic);
    return index ? &plane_.objects[*index] : nullptr;
}

std::optional<std::size_t> Survey::giantRockOver(Cell tile) const {
    if (attributeAt(tile) != Attribute::GiantRock) {
        return std::nullopt;
    }
    for (const Cell step : threeByThree) {
        if (const auto rock = indexOn(tile + step, Logic::GiantRock)) {
            return rock;
        }
    }
    return std::nullopt;
}

std::optional<TileId> Survey::revealedAt(Cell tile) const {
    int revealed = 0;
    if (isCover(attributeAt(tile))) {
        const Object* const hider = find(tile, Logic::CoveredPowerup);
        revealed = hider != nullptr ? CoveredPowerup::revealedTile(*hider) : 0;
    } else if (const auto index = giantRockOver(tile)) {
        const Object& rock = objects()[*index];
        revealed = GiantRock::revealedTile(tile - rock.tile())(rock);
    }
    return revealed > 0 ? std::optional(static_cast<TileId>(revealed)) : std::nullopt;
}

Attribute Survey::effectiveAt(Cell tile) const {
    const auto revealed = revealedAt(tile);
    return revealed ? attributeOf(*revealed) : attributeAt(tile);
}

bool Survey::isBattlez() const {
    return hasBattlezName(wwd_);
}

} // namespace maze::gruntz
