#include "libmaze/gruntz/edit/turned.h"

#include "libmaze/core/painting.h"
#include "libmaze/gruntz/edit/moving.h"
#include "libmaze/gruntz/format/tile_kinds.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/objects/views.h"

namespace maze::gruntz {
namespace {

Cell turnedStep(Cell step, Transform transform) {
    return transformedCell(step, {1, 1}, transform);
}

int turnedNumber(int number, Transform transform, int area) {
    return number > 0 ? static_cast<int>(tileSet(area).transformed(static_cast<TileId>(number), transform))
                      : number;
}

void turnMargins(Object& object, Transform transform) {
    constexpr std::array sides{Margins::above, Margins::right, Margins::below, Margins::left};
    const Object before = object;
    for (const Direction side : allDirections) {
        sides[static_cast<std::size_t>(transformed(side, transform))].set(
            object, sides[static_cast<std::size_t>(side)](before));
    }
}

void turnGiantRock(Object& rock, Transform transform, int area) {
    const Object before = rock;
    for (const Cell part : threeByThree) {
        GiantRock::revealedTile(turnedStep(part, transform))
            .set(rock, turnedNumber(GiantRock::revealedTile(part)(before), transform, area));
    }
}

/// As one of a group that lies within `bounds`.
void turnObject(Object& object, Transform transform, int area, Area bounds,
                const std::function<Cell(Cell)>& placeOf) {
    turnInPlace(object, transform, area);
    moveTargets(object, [&, carries = ownsPath(object)](Cell target) {
        return carries || bounds.contains(target) ? placeOf(target) : target;
    });
    shiftBy(object, pixelsOf(placeOf(object.tile()) - object.tile()));
}

} // namespace

void turnInPlace(Object& object, Transform transform, int area) {
    constexpr int half = tileSide / 2;
    const Cell middle = pixelsOf(object.tile()) + Cell{half, half};
    const Cell offset = turnedStep(object.position() - middle, transform);
    object.setPair(Word::X, Word::Y,
                   middle + Cell{std::min(offset.x, half - 1), std::min(offset.y, half - 1)});

    const bool flips = transform == Transform::FlipHorizontally || transform == Transform::FlipVertically;
    const auto turnTile = [&](NumberProperty tile) {
        tile.set(object, turnedNumber(tile(object), transform, area));
    };
    if (const auto heading = headingOf(object); heading && !isScenery(object)) {
        setHeading(object, transformed(*heading, transform));
    }
    switch (logicOf(object)) {
    case Logic::GruntStartingPoint:
    case Logic::VoiceTrigger: turnMargins(object, transform); break;
    case Logic::GiantRock: turnGiantRock(object, transform, area); break;
    case Logic::CoveredPowerup: turnTile(CoveredPowerup::revealedTile); break;
    case Logic::TileSecretTrigger: turnTile(SecretTrigger::temporaryTile); break;
    case Logic::KitchenSlime:
        KitchenSlime::anticlockwise.set(object, KitchenSlime::anticlockwise(object) != flips);
        break;
    case Logic::SpotLight: Spotlight::clockwise.set(object, Spotlight::clockwise(object) != flips); break;
    case Logic::ToobSpikez:
        if (!flips) {
            object.imageSet =
                object.imageSet.ends_with("VERT") ? "GAME_TOOBSPIKEZHORIZ" : "GAME_TOOBSPIKEZVERT";
        }
        break;
    default: break;
    }
}

Clipping transformed(const Clipping& clipping, Transform transform, int area) {
    const Area bounds = clipping.bounds();
    // Tile 0, 0 would stand for "no target".
    const Cell origin = bounds.origin == Cell{} ? Cell{1, 1} : bounds.origin;
    const auto placeOf = [&](Cell cell) {
        return origin + transformedCell(cell - bounds.origin, bounds.size, transform);
    };
    Clipping turned;
    for (const CellEdit& edit : clipping.tiles) {
        turned.tiles.push_back({placeOf(edit.cell), tileSet(area).transformed(edit.tile, transform)});
    }
    std::map<std::int32_t, std::int32_t> addresses;
    std::set<std::int32_t> newAddresses;
    for (const Object& object : clipping.objects) {
        if (hasLogic(object, Logic::TileTriggerSwitch)) {
            addresses[addressOf(object.tile())] = addressOf(placeOf(object.tile()));
            newAddresses.insert(addressOf(placeOf(object.tile())));
        }
    }
    for (Object object : clipping.objects) {
        turnObject(object, transform, area, bounds, placeOf);
        std::vector<std::int32_t> switches;
        for (const std::int32_t address : switchesOf(object)) {
            if (addresses.contains(address)) {
                switches.push_back(addresses.at(address));
            } else if (!newAddresses.contains(address)) {
                switches.push_back(address);
            }
        }
        setSwitches(object, switches);
        turned.objects.push_back(std::move(object));
    }
    return turned;
}

Result<void> turnObjects(Draft& draft, std::span<const std::size_t> objects, Transform transform) {
    std::vector<std::size_t> all = withCompanions(objects, draft);
    std::erase_if(all, [&](std::size_t index) { return !draft.tiles().contains(draft[index].tile()); });
    const Clipping clipping = clipObjects(draft, all);
    const Area bounds = clipping.bounds();
    const bool flips = transform == Transform::FlipHorizontally || transform == Transform::FlipVertically;
    const int lean = flips ? 0 : (bounds.size.width - bounds.size.height) / 2;
    const auto placeOf = [&](Cell cell) {
        return bounds.origin + Cell{lean, -lean} +
               transformedCell(cell - bounds.origin, bounds.size, transform);
    };
    for (const CellEdit& edit : clipping.tiles) {
        draft.setTile(edit.cell, surfaceUnder(edit.tile, draft.area()));
    }
    for (const CellEdit& edit : clipping.tiles) {
        const Cell cell = placeOf(edit.cell);
        if (!canTake(draft, cell, edit.tile)) {
            return fail(Text::tr("There is no bare ground at %1, %2 for its tile.").arg(cell.x).arg(cell.y));
        }
        draft.setTile(cell, tileSet(draft.area()).transformed(edit.tile, transform));
    }
    std::vector<std::pair<std::size_t, Object>> turned;
    for (const std::size_t index : all) {
        Object object = draft[index];
        if (!draft.tiles().contains(placeOf(object.tile()))) {
            return fail(Text::tr("That would move an object off the map."));
        }
        turnObject(object, transform, draft.area(), bounds, placeOf);
        turned.emplace_back(index, std::move(object));
    }
    replaceWithMoved(draft, std::move(turned));
    return {};
}

} // namespace maze::gruntz
