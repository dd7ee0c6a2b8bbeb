#include "libmaze/gruntz/edit/placing.h"

#include "libmaze/gruntz/format/tile_kinds.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/choices.h"
#include "libmaze/gruntz/objects/items.h"
#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/objects/megaphones.h"

namespace maze::gruntz {
namespace {

Object withUsualValues(std::string_view logic) {
    Object object = makeObject(logic, {});
    if (logic == "LevelTime") {
        object[Word::Score] = 5;
    } else if (logic == "CoveredPowerup") {
        object[Word::Powerup] = item::coin;
    } else if (logic == "TileSecretTrigger") {
        object[Word::Smarts] = numberOf(tile::ground);
        object[Word::Damage] = usualSecretTime;
    } else if (logic == "StaticHazard") {
        object[Word::Damage] = usualTriggerTime;
    } else if (logic == "VoiceTrigger") {
        object[Word::Smarts] = 811;
    } else if (isSound(object)) {
        object.animation = "LEVEL_AMBIENT_WATER";
        object[Word::Damage] = 100;
    }
    return object;
}

void addItems(std::vector<Prototype>& all, const Text& group, bool (*wanted)(int)) {
    for (const Item& item : items()) {
        if (wanted(item.id) && !item.imageSet.empty() && &item == itemNumbered(item.id)) {
            Object icon = makeObject("InGameIcon", {});
            setItem(icon, item.id, {});
            all.push_back({std::move(icon), item.label, item.help, group});
        }
    }
}

std::vector<Prototype> makePrototypes() {
    std::vector<Prototype> all;
    for (const Logic& logic : logics()) {
        if (logic.name == "CoveredPowerup") {
            addItems(all, Text::tr("Pick-ups"), [](int id) {
                return id >= item::megaphone && !item::isPowerup(id) && !item::isCurse(id);
            });
            addItems(all, Text::tr("Tools"), item::isTool);
            addItems(all, Text::tr("Toys"), item::isToy);
        } else if (logic.name == "RollingBall") {
            addItems(all, Text::tr("Powerups and curses"),
                     [](int id) { return item::isPowerup(id) || item::isCurse(id); });
            for (int number = 1; const Behaviour* const behaviour = behaviourNumbered(number); ++number) {
                Object enemy = makeObject("GruntStartingPoint", {});
                enemy[Word::Smarts] = 1;
                enemy[Word::Points] = number;
                all.push_back({enemy, nameOf(enemy),
                               Text::tr("A grunt of team 1 who acts as a %1.").arg(behaviour->label),
                               Text::tr("Enemies")});
            }
        }
        if (!logic.group.empty()) {
            all.push_back({withUsualValues(logic.name), logic.label, logic.help, logic.group});
        }
    }
    return all;
}

/// What Face Dir means for an item.
int faceDirUse(int id) {
    return (id == item::wand || id == item::scroll ? 1 : 0) +
           (item::isPowerup(id) && id != item::conversion ? 2 : 0);
}

/// False if there is nothing here to hide the item under.
bool hide(Draft& draft, int id, Cell tile) {
    const Attribute cover = draft.attributeAt(tile);
    std::optional<std::size_t> hider;
    if (const Object* const rock = cover == Attribute::GiantRock ? draft.giantRockNear(tile) : nullptr) {
        hider = draft.indexOn(rock->tile(), "GiantRock");
    } else if (cover == Attribute::Rock || cover == Attribute::RockOnAlternate) {
        hider = draft.indexOn(tile, "CoveredPowerup");
        hider = hider ? *hider : draft.add(makeObject("CoveredPowerup", tile));
    }
    if (hider) {
        const bool wasMegaphone = itemOf(draft[*hider]) == item::megaphone;
        setItem(draft[*hider], id, draft.objects());
        if (wasMegaphone && id != item::megaphone) {
            renumberMegaphones(draft.editable());
        }
    }
    return hider.has_value();
}

} // namespace

std::span<const Prototype> prototypes() {
    static const std::vector<Prototype> all = makePrototypes();
    return all;
}

void setItem(Object& object, int id, std::span<const Object> all) {
    const int old = itemOf(object).value_or(0);
    if (old == id && (isHider(object) || itemShownBy(object.imageSet) != nullptr)) {
        return;
    }
    const auto holds = [](int item) { return item == item::megaphone || item == item::toyBox; };
    if (holds(old) || holds(id)) {
        object[Word::Score] = id == item::megaphone ? nextCallOrder(all) : 0;
        object[Word::Points] = holds(id) ? (id == item::toyBox ? item::beachBall : item::gauntlets) : 0;
        object[Word::Damage] = holds(id) ? 0 : object[Word::Damage];
    }
    if (faceDirUse(old) != faceDirUse(id)) {
        object[Word::FaceDir] = 0;
    }
    if (isHider(object)) {
        object[Word::Powerup] = id;
    } else {
        object.imageSet = itemNumbered(id)->imageSet;
    }
}

Result<void> place(Draft& draft, Object object, Cell tile) {
    if (!draft.tiles().contains(tile)) {
        return fail(Text::tr("That is off the map."));
    }
    const int id = itemOf(object).value_or(0);
    if (id != 0 && item::isHideable(id) && hide(draft, id, tile)) {
        return {};
    }
    centreOn(object, tile);
    calcCowId(object);
    if (const auto other = isOnePerTile(object) ? draft.indexOn(tile, object.logic) : std::nullopt) {
        draft.remove(*other);
    }
    if (id == item::megaphone) {
        object[Word::Score] = nextCallOrder(draft.objects());
    }
    if (object.logic == "CoveredPowerup" && !isCover(draft.attributeAt(tile))) {
        const bool alternate = lookOf(draft.tiles()[tile]).surface == Surface::AlternateGround;
        // A switch or pyramid that was here is now under the rock.
        const Attribute ground = draft.attributeAt(tile);
        object[Word::Smarts] = switchKind(ground) || canFlip(ground) ? numberOf(draft.tiles()[tile]) : 0;
        draft.setTile(tile, alternate ? tile::rockOnAlternate : tile::rock);
    } else if (object.logic == "CoveredPowerup") {
        // Otherwise the item would hang over a hole.
        object[Word::Smarts] = numberOf(surfaceUnder(draft.tiles()[tile]));
    } else if (object.logic == "KitchenSlime") {
        const Cell last = draft.tiles().cells().last();
        object.setPair(Word::SpeedX, Word::SpeedY,
                       {std::min(tile.x + 2, last.x), std::min(tile.y + 2, last.y)});
    }
    draft.add(std::move(object));
    return {};
}

} // namespace maze::gruntz
