#include "libmaze/gruntz/edit/moving.h"

#include "libmaze/gruntz/edit/hiding.h"
#include "libmaze/gruntz/edit/terrain.h"
#include "libmaze/gruntz/format/tile_kinds.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/objects/meanings.h"
#include "libmaze/gruntz/objects/views.h"

namespace maze::gruntz {
namespace {

using Moves = std::vector<std::pair<std::size_t, Cell>>;

std::vector<std::size_t> ownersOf(Cell cell, const Survey& survey) {
    std::vector<std::size_t> owners = survey.objectsOn(cell);
    if (const auto rock = survey.giantRockOver(cell)) {
        owners.push_back(*rock);
    }
    std::erase_if(owners,
                  [&](std::size_t index) { return tilesOwnedBy(survey.objects()[index], survey).empty(); });
    return owners;
}

/// Shifts each object by its pixels.
void shiftAll(Draft& draft, const Moves& moves) {
    std::vector<std::pair<std::size_t, Object>> shifted;
    for (const auto& [index, pixels] : moves) {
        shiftBy(shifted.emplace_back(index, draft[index]).second, pixels);
    }
    replaceWithMoved(draft, std::move(shifted));
}

Cell tileAfter(const Object& object, Cell pixels) {
    const Cell pixel = wrappingSum(object.position(), pixels);
    return {pixel.x >> 5, pixel.y >> 5};
}

bool hasRoom(const Survey& survey, Cell cell, TileId tile, std::span<const std::size_t> moving) {
    const std::vector<std::size_t> owners = ownersOf(cell, survey);
    if (owners.empty()) {
        return canTake(survey, cell, tile);
    }
    return std::ranges::all_of(owners,
                               [&](std::size_t owner) { return std::ranges::binary_search(moving, owner); });
}

/// Takes a switch's or brick stack's tile off the map, or out from under its cover.
void removeOwnedTile(Draft& draft, Cell cell) {
    if (!draft.revealedAt(cell)) {
        draft.setTile(cell, surfaceUnder(draft.tiles()[cell], draft.area()));
    } else if (const auto hider = draft.indexOn(cell, Logic::CoveredPowerup)) {
        CoveredPowerup::revealedTile.set(draft[*hider], 0);
    } else if (const auto index = draft.giantRockOver(cell)) {
        Object& rock = draft[*index];
        GiantRock::revealedTile(cell - rock.tile()).set(rock, numberOf(tile::ground));
    }
}

} // namespace

std::vector<Cell> tilesOwnedBy(const Object& object, const Survey& survey) {
    const Cell cell = object.tile();
    if (!survey.tiles().contains(cell)) {
        return {};
    }
    const Attribute top = survey.attributeAt(cell);
    if (hasLogic(object, Logic::GiantRock) && top == Attribute::GiantRock) {
        std::vector<Cell> parts;
        for (const Cell step : threeByThree) {
            if (survey.attributeAt(cell + step) == Attribute::GiantRock) {
                parts.push_back(cell + step);
            }
        }
        return parts;
    }
    bool owns = false;
    switch (logicOf(object)) {
    case Logic::TileTriggerSwitch: owns = switchKind(survey.effectiveAt(cell)).has_value(); break;
    case Logic::TileTrigger: owns = canFlip(survey.effectiveAt(cell)); break;
    case Logic::CoveredPowerup: owns = isCover(top); break;
    case Logic::Brickz: owns = isBrick(numberOf(survey.tiles()[cell])); break;
    default: break;
    }
    return owns ? std::vector{cell} : std::vector<Cell>();
}

bool canTake(const Survey& survey, Cell cell, TileId tile) {
    if (!survey.tiles().contains(cell)) {
        return false;
    }
    const TileLook& look = lookOf(survey.tiles()[cell]);
    return (look.overlay.empty() || look.overlay == "tile-ground-edge") &&
           (look.surface <= Surface::AlternateGround || look.surface == lookOf(tile).surface);
}

std::vector<std::size_t> withCompanions(std::span<const std::size_t> objects, const Survey& survey) {
    std::set<std::size_t> all(objects.begin(), objects.end());
    std::vector<std::size_t> pending(objects.begin(), objects.end());
    while (!pending.empty()) {
        const Object& object = survey.objects()[pending.back()];
        pending.pop_back();
        for (const Cell cell : tilesOwnedBy(object, survey)) {
            for (const std::size_t other : ownersOf(cell, survey)) {
                if (!all.contains(other)) {
                    all.insert(other);
                    pending.push_back(other);
                }
            }
        }
    }
    return {all.begin(), all.end()};
}

std::map<std::int32_t, Cell> switchesByStaleId(const Survey& survey) {
    std::map<std::int32_t, Cell> stale;
    for (const Object& object : survey.objects()) {
        if (hasLogic(object, Logic::TileTriggerSwitch) &&
            survey.find(tileAt(object[Word::Id]), Logic::TileTriggerSwitch) == nullptr) {
            stale.emplace(object[Word::Id], object.tile());
        }
    }
    return stale;
}

void replaceWithMoved(Draft& draft, std::vector<std::pair<std::size_t, Object>> moved) {
    const std::map<std::int32_t, Cell> stale = switchesByStaleId(draft);
    std::map<std::int32_t, std::int32_t> addresses;
    for (auto& [index, object] : moved) {
        if (const Object& old = draft[index]; hasLogic(old, Logic::TileTriggerSwitch)) {
            addresses.emplace(addressOf(old.tile()), object[Word::Id]);
            if (stale.contains(old[Word::Id])) {
                addresses.emplace(old[Word::Id], object[Word::Id]);
            }
        }
        draft.replace(index, std::move(object));
    }
    draft.editLinks(
        [&](std::int32_t address) { return addresses.contains(address) ? addresses.at(address) : address; });
}

void moveTargets(Object& object, const std::function<Cell(Cell)>& moved) {
    constexpr int farthest = 1 << 20;
    const auto plausible = [](int value) { return value > -farthest && value < farthest; };
    for (const TileProperty property : targetPropertiesOf(object)) {
        const Cell target = property(object);
        if (target != Cell{} && plausible(target.x) && plausible(target.y)) {
            property.set(object, moved(target));
        }
    }
}

Result<void> moveObjects(Draft& draft, std::span<const std::size_t> objects, Cell pixels) {
    const std::vector<std::size_t> all = withCompanions(objects, draft);
    // Objects that own tiles go by whole tiles, and all as far as the first does, or they might part.
    const auto first = std::ranges::find_if(
        objects, [&](std::size_t index) { return !tilesOwnedBy(draft[index], draft).empty(); });
    const Cell step =
        first == objects.end() ? Cell{} : tileAfter(draft[*first], pixels) - draft[*first].tile();
    Moves moves;
    std::vector<CellEdit> edits;
    std::vector<CellEdit> placed;
    for (const std::size_t index : all) {
        const Object& object = draft[index];
        const std::vector<Cell> owned = tilesOwnedBy(object, draft);
        const bool wouldLeaveItsTile = !owned.empty() && tileAfter(object, pixels) != object.tile() + step;
        const Cell own = wouldLeaveItsTile ? pixelsOf(step) : pixels;
        if (draft.tiles().contains(object.tile()) && !draft.tiles().contains(tileAfter(object, own))) {
            return fail(Text::tr("That would move an object off the map."));
        }
        for (const Cell cell : owned) {
            if (!hasRoom(draft, cell + step, draft.tiles()[cell], all)) {
                return fail(Text::tr("There is no bare ground at %1, %2 for its tile.")
                                .arg((cell + step).x)
                                .arg((cell + step).y));
            }
            edits.push_back({cell, surfaceUnder(draft.tiles()[cell], draft.area())});
            placed.push_back({cell + step, draft.tiles()[cell]});
        }
        moves.emplace_back(index, own);
    }
    edits.insert(edits.end(), placed.begin(), placed.end());
    paintTiles(draft, edits);
    std::vector<std::size_t> arrivals;
    std::ranges::copy_if(all, std::back_inserter(arrivals), [&](std::size_t index) {
        return tileAfter(draft[index], pixels) != draft[index].tile();
    });
    shiftAll(draft, moves);
    for (const std::size_t index : arrivals) {
        if (auto hidden = hideIfOnRock(draft, index); !hidden) {
            return hidden;
        }
    }
    return {};
}

void clearTile(Draft& draft, Cell cell) {
    for (const std::size_t index : ownersOf(cell, draft)) {
        draft.remove(index);
        draft.touch(cell);
    }
}

void moveWithTiles(Draft& draft, std::span<const CellMove> moves) {
    std::map<Cell, Cell> places;
    Moves shifts;
    for (const auto& [from, to] : moves) {
        places.emplace(from, to);
        if (from == to) {
            continue;
        }
        for (const std::size_t index : draft.objectsOn(from)) {
            shifts.emplace_back(index, pixelsOf(to - from));
        }
    }
    for (const CellMove& move : moves) {
        if (!places.contains(move.to)) {
            clearTile(draft, move.to);
        }
        draft.touch(move.from);
        draft.touch(move.to);
    }
    draft.dropLostLinks();
    std::erase_if(shifts, [&](const auto& shift) { return draft.isRemoved(shift.first); });
    shiftAll(draft, shifts);
    for (Object& object : draft.editable()) {
        moveTargets(object,
                    [&](Cell target) { return places.contains(target) ? places.at(target) : target; });
    }
}

void deleteObjects(Draft& draft, std::span<const std::size_t> objects) {
    for (const std::size_t index : objects) {
        const Object object = draft[index];
        const std::vector<Cell> owned = tilesOwnedBy(object, draft);
        draft.remove(index);
        const Logic logic = logicOf(object);
        if (logic == Logic::TileTrigger || draft.find(object.tile(), logic) != nullptr) {
            continue;
        }
        for (const Cell cell : owned) {
            if (logic == Logic::CoveredPowerup) {
                draft.touch(cell);
            } else if (logic == Logic::GiantRock) {
                draft.setTile(cell, surfaceUnder(draft.tiles()[cell], draft.area()));
            } else {
                removeOwnedTile(draft, cell);
            }
        }
    }
}

} // namespace maze::gruntz
