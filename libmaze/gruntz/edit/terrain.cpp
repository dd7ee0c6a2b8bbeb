#include "libmaze/gruntz/edit/terrain.h"

#include "libmaze/core/painting.h"
#include "libmaze/core/strings.h"
#include "libmaze/gruntz/edit/moving.h"
#include "libmaze/gruntz/format/tile_kinds.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/objects/views.h"

namespace maze::gruntz {
namespace {

/// The centres of the rocks that `edits` paint a part of, as far as they fit the map and each other.
std::vector<Cell> rocksToPlace(Size size, std::span<const CellEdit> edits) {
    std::vector<Cell> centres;
    std::set<Cell> covered;
    for (const CellEdit& edit : edits) {
        const auto part = giantRockPart(edit.tile);
        if (!part) {
            continue;
        }
        const Cell centre = edit.cell - *part;
        bool fits = true;
        for (const Cell step : threeByThree) {
            fits = fits && size.contains(centre + step) && !covered.contains(centre + step);
        }
        if (fits) {
            centres.push_back(centre);
            for (const Cell step : threeByThree) {
                covered.insert(centre + step);
            }
        }
    }
    return centres;
}

/// Adds edits that turn what is left of a giant rock into ground.
void clearRock(std::vector<CellEdit>& edits, const TileGrid& tiles, Cell centre) {
    for (const Cell step : threeByThree) {
        const Cell cell = centre + step;
        if (tiles.contains(cell) && tiles[cell] == giantRockTile(step)) {
            edits.push_back({cell, tile::ground});
        }
    }
}

void shiftAudibleArea(Object& sound, Cell pixels) {
    const Cell from{AmbientSound::audibleLeft(sound), AmbientSound::audibleTop(sound)};
    const Cell to{AmbientSound::audibleRight(sound), AmbientSound::audibleBottom(sound)};
    const bool isHeardEverywhere = from == Cell{} && to == Cell{};
    if (isHeardEverywhere) {
        return;
    }
    AmbientSound::audibleLeft.set(sound, wrappingSum(from, pixels).x);
    AmbientSound::audibleTop.set(sound, wrappingSum(from, pixels).y);
    AmbientSound::audibleRight.set(sound, wrappingSum(to, pixels).x);
    AmbientSound::audibleBottom.set(sound, wrappingSum(to, pixels).y);
}

} // namespace

std::vector<CellEdit> planPainting(const TileGrid& tiles, std::span<const CellEdit> edits) {
    std::vector<CellEdit> wanted = lastEditsWithin(edits, tiles.size());
    const std::vector<Cell> centres = rocksToPlace(tiles.size(), wanted);
    std::erase_if(wanted, [](CellEdit edit) { return giantRockPart(edit.tile).has_value(); });
    for (const Cell centre : centres) {
        for (const Cell step : threeByThree) {
            wanted.push_back({centre + step, giantRockTile(step)});
        }
    }
    std::vector<CellEdit> all;
    for (const CellEdit& edit : wanted) {
        const auto part = giantRockPart(tiles[edit.cell]);
        const bool breaksRock = part && edit.tile != tiles[edit.cell];
        if (breaksRock) {
            clearRock(all, tiles, edit.cell - *part);
        }
    }
    all.insert(all.end(), wanted.begin(), wanted.end());
    return lastEditsWithin(all, tiles.size());
}

std::vector<CellEdit> planOnOtherPlane(const Plane& plane, std::span<const CellEdit> edits) {
    std::vector<CellEdit> planned = lastEditsWithin(edits, plane.tiles.size());
    for (CellEdit& edit : planned) {
        if (edit.tile == tileSet().blank()) {
            edit.tile = emptyTile;
        }
    }
    // The game draws the back plane from another set of pictures.
    if (asciiLower(plane.name) == "back") {
        std::erase_if(planned, [](CellEdit edit) {
            return lookOf(edit.tile).surface < Surface::Backdrop && hasPicture(numberOf(edit.tile));
        });
    }
    return planned;
}

void paintTiles(Draft& draft, std::span<const CellEdit> edits) {
    for (const CellEdit& edit : planPainting(draft.tiles(), edits)) {
        if (draft.tiles()[edit.cell] != edit.tile) {
            draft.setTile(edit.cell, edit.tile);
        }
    }
}

void shiftObjects(Draft& draft, Size size, Cell offset) {
    for (std::size_t index = 0; index < draft.objects().size(); ++index) {
        const Cell tile = draft[index].tile();
        if (draft.tiles().contains(tile) && !size.contains(tile + offset)) {
            draft.remove(index);
        }
    }
    draft.dropLostLinks();
    if (offset == Cell{}) {
        return;
    }
    const std::map<std::int32_t, Cell> stale = switchesByStaleId(draft);
    draft.editLinks([&](std::int32_t address) {
        const Cell tile = (stale.contains(address) ? stale.at(address) : tileAt(address)) + offset;
        return size.contains(tile) ? addressOf(tile) : 0;
    });
    for (std::size_t index = 0; index < draft.objects().size(); ++index) {
        if (draft.isRemoved(index)) {
            continue;
        }
        Object object = draft[index];
        shiftBy(object, pixelsOf(offset));
        moveTargets(object, [&](Cell target) { return target + offset; });
        if (isSound(object)) {
            shiftAudibleArea(object, pixelsOf(offset));
        }
        draft.replace(index, std::move(object));
    }
}

TileGrid resizedTiles(const TileGrid& tiles, Size size, Cell offset, bool isMain) {
    constexpr int backdropSide = 8;
    const Topology pattern{{std::min(backdropSide, tiles.width()), std::min(backdropSide, tiles.height())}};
    TileGrid resized(size, tile::ground);
    for (const Cell cell : resized.cells()) {
        if (tiles.contains(cell - offset)) {
            resized[cell] = tiles[cell - offset];
        } else if (!isMain && !pattern.size.empty()) {
            resized[cell] = tiles[pattern.wrapped(cell - offset)];
        }
    }
    return resized;
}

} // namespace maze::gruntz
