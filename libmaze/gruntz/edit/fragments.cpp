#include "libmaze/gruntz/edit/fragments.h"

#include "libmaze/core/json.h"
#include "libmaze/core/painting.h"
#include "libmaze/gruntz/format/json_form.h"
#include "libmaze/gruntz/game.h"

namespace maze::gruntz {

Fragment fragmentOf(const Clipping& clipping) {
    const Area bounds = clipping.bounds();
    Stamp tiles(clipping.tiles.empty() ? Size() : bounds.size);
    for (const CellEdit& edit : clipping.tiles) {
        tiles[edit.cell - bounds.origin] = edit.tile;
    }
    return {.game = std::string(game().id()),
            .origin = bounds.origin,
            .tiles = std::move(tiles),
            .contents = std::make_shared<const Json>(objectsToJson(clipping.objects))};
}

Result<Clipping> clippingIn(const Fragment& fragment) {
    Clipping clipping;
    addStamp(clipping.tiles, fragment.tiles, fragment.origin);
    if (fragment.contents) {
        auto objects = objectsFromJson(*fragment.contents);
        if (!objects) {
            return fail(objects.error());
        }
        clipping.objects = std::move(*objects);
    }
    return clipping;
}

} // namespace maze::gruntz
