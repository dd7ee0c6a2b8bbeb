#include "libmaze/gruntz/edit/advice.h"

#include "libmaze/gruntz/format/tile_kinds.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/objects/megaphones.h"
#include "libmaze/gruntz/objects/views.h"

namespace maze::gruntz {

Object asPlaced(Object prototype, const Level& level) {
    centreOn(prototype, {});
    if (hasLogic(prototype, Logic::InGameIcon) && Megaphone::order(prototype) > 0) {
        Megaphone::order.set(prototype, nextCallOrder(level.objects()));
    }
    return prototype;
}

const Object* objectReplacedBy(const Object& prototype, Cell tile, const Level& level) {
    if (!level.isGruntz() || !isOnePerTile(prototype)) {
        return nullptr;
    }
    return level.survey().find(tile, logicOf(prototype));
}

bool needsDestination(const Object& prototype) {
    return traitsOf(prototype).family == LogicFamily::Teleporter;
}

Surprise surpriseIn(TileId tile, const Level& level) {
    const TileLook& look = lookOf(tile);
    const bool isLiquid = look.surface == Surface::Water || look.surface == Surface::Death;
    const bool isUnbridged = look.overlay.empty() || look.overlay == "tile-shore";
    const bool looksClosed = look.surface == Surface::Cliff || (isLiquid && isUnbridged);
    const bool looksOpen = look.overlay.empty() && look.surface <= Surface::AlternateGround;
    const bool isOpen = isSafeGround(attributeOf(level.wwd(), tile));
    if (looksClosed && isOpen) {
        return Surprise::Walkable;
    }
    return looksOpen && !isOpen ? Surprise::NotWalkable : Surprise::None;
}

} // namespace maze::gruntz
