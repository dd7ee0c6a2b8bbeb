#include "libmaze/gruntz/edit/fragments.h"

#include "libmaze/core/json.h"
#include "libmaze/core/painting.h"
#include "libmaze/gruntz/area_change.h"
#include "libmaze/gruntz/format/json_form.h"
#include "libmaze/gruntz/game.h"

namespace maze::gruntz {

Fragment fragmentOf(const Clipping& clipping, int area) {
    const Area bounds = clipping.bounds();
    Stamp tiles(clipping.tiles.empty() ? Size() : bounds.size);
    for (const CellEdit& edit : clipping.tiles) {
        tiles[edit.cell - bounds.origin] = edit.tile;
    }
    Json contents = objectsToJson(clipping.objects);
    contents["area"] = area;
    return {.game = std::string(game().id()),
            .origin = bounds.origin,
            .tiles = std::move(tiles),
            .contents = std::make_shared<const Json>(std::move(contents))};
}

Result<Clipping> clippingIn(const Fragment& fragment, int area) {
    Clipping clipping;
    addStamp(clipping.tiles, fragment.tiles, fragment.origin);
    if (fragment.contents) {
        auto objects = objectsFromJson(*fragment.contents);
        if (!objects) {
            return fail(objects.error());
        }
        clipping.objects = std::move(*objects);
        const auto oldArea = integerMember(*fragment.contents, "area", 1, 8, area);
        if (!oldArea) {
            return fail(oldArea.error());
        }
        if (*oldArea != area) {
            translateTerrain(clipping.tiles, clipping.objects, static_cast<int>(*oldArea), area);
        }
    }
    if (const Size size = clipping.bounds().size; size.width > longestSide || size.height > longestSide) {
        return fail(Text::tr("It is larger than any map."));
    }
    return clipping;
}

} // namespace maze::gruntz
