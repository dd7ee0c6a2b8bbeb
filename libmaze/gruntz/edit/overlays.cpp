#include "libmaze/gruntz/edit/overlays.h"

#include "libmaze/gruntz/objects/logics.h"

namespace maze::gruntz {

Overlay overlayOf(const Object& object) {
    return isDecoration(object) ? Overlay::Scenery : Overlay::Objects;
}

std::vector<Object> objectsOn(Overlay overlay, const Level& map) {
    const bool isGruntz = map.isGruntz();
    std::vector<Object> objects;
    for (const Object& object : map.objects()) {
        const Overlay own = isGruntz ? overlayOf(object) : Overlay::Objects;
        if (own == overlay) {
            objects.push_back(object);
        }
    }
    return objects;
}

Result<Change> carryWithoutScenery(maze::Level& level, const Operation& carry) {
    const std::vector<Object> scenery = objectsOn(Overlay::Scenery, Level::of(level));
    // Carrying keeps the order of the scenery, and adds its copies at the end.
    const auto putBack = [&](Draft& draft) {
        auto original = scenery.begin();
        for (std::size_t index = 0; index < draft.objects().size(); ++index) {
            if (overlayOf(draft[index]) != Overlay::Scenery) {
                continue;
            }
            if (original == scenery.end()) {
                draft.remove(index);
            } else {
                draft.replace(index, *original);
                ++original;
            }
        }
    };
    return applyAll(level, {carry, [&](maze::Level& map) { return Level::of(map).edit(putBack); }});
}

} // namespace maze::gruntz
