#include "libmaze/gruntz/objects/survey.h"

namespace maze::gruntz {

Survey::Survey(const Wwd& wwd, const WwdPlane& plane) : wwd_(wwd), plane_(plane) {
    for (std::size_t index = 0; index < plane.objects.size(); ++index) {
        enter(index);
    }
}

std::vector<std::size_t> Survey::objectsOn(Cell tile) const {
    std::vector<std::size_t> found;
    for (auto each = byTile_.lower_bound({tile, 0}); each != byTile_.end() && each->first == tile; ++each) {
        found.push_back(each->second);
    }
    return found;
}

std::optional<std::size_t> Survey::indexOn(Cell tile, std::string_view logic) const {
    for (auto each = byTile_.lower_bound({tile, 0}); each != byTile_.end() && each->first == tile; ++each) {
        if (plane_.objects[each->second].logic == logic) {
            return each->second;
        }
    }
    return std::nullopt;
}

const Object* Survey::find(Cell tile, std::string_view logic) const {
    const auto index = indexOn(tile, logic);
    return index ? &plane_.objects[*index] : nullptr;
}

const Object* Survey::giantRockNear(Cell tile) const {
    for (const Cell step : threeByThree) {
        if (const Object* const rock = find(tile + step, "GiantRock")) {
            return rock;
        }
    }
    return nullptr;
}

std::optional<TileId> Survey::revealedAt(Cell tile) const {
    const Attribute cover = attributeAt(tile);
    int revealed = 0;
    if (const Object* const rock = cover == Attribute::GiantRock ? giantRockNear(tile) : nullptr) {
        revealed = (*rock)[revealedWord(tile - rock->tile())];
    } else if (const Object* const hider = isCover(cover) ? find(tile, "CoveredPowerup") : nullptr) {
        revealed = (*hider)[Word::Smarts];
    }
    return revealed > 0 ? std::optional(static_cast<TileId>(revealed)) : std::nullopt;
}

Attribute Survey::effectiveAt(Cell tile) const {
    const auto revealed = revealedAt(tile);
    return revealed ? attributeOf(*revealed) : attributeAt(tile);
}

bool Survey::looksLikeBattlez() const {
    std::set<int> fortTeams;
    for (const Object& object : objects()) {
        if (!tiles().contains(object.tile())) {
            continue;
        }
        if (object.logic == "GruntStartingPoint" && object[Word::Smarts] == 0) {
            return false;
        }
        if (object.logic == "ExitTrigger") {
            fortTeams.insert(object[Word::Smarts]);
        }
    }
    return fortTeams.size() > 1;
}

} // namespace maze::gruntz
