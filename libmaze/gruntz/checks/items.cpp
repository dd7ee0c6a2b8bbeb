#include "libmaze/gruntz/objects/items.h"
#include "libmaze/core/strings.h"
#include "libmaze/gruntz/checks/report.h"
#include "libmaze/gruntz/objects/megaphones.h"
#include "libmaze/gruntz/objects/views.h"

namespace maze::gruntz {
namespace {

constexpr int shortestRespawn = 2000;
constexpr int lastSpell = 6;

Fix renumberFix() {
    return draftFix(Text::tr("Renumber the megaphones"),
                    [](Draft& draft) { renumberMegaphones(draft.editable()); });
}

Fix moveFix(Placed placed) {
    return choiceFix(Text::tr("Move it"), placed.index, "tile");
}

void checkMegaphone(Report& report, Placed placed, bool sharesOrder) {
    const Object& object = placed.object;
    const int order = Megaphone::order(object);
    if (order <= 0) {
        report.add(kinds::megaphoneOrderZero,
                   Text::tr("The megaphone's call order is %1. The designers' manual says that this stops "
                            "all megaphones; "
                            "the game's logic just calls it first")
                       .arg(order),
                   placeOf(placed, Megaphone::order.word), {renumberFix()});
    } else if (sharesOrder) {
        report.add(kinds::megaphoneOrderDuplicate,
                   Text::tr("Another megaphone also has call order %1").arg(order),
                   placeOf(placed, Megaphone::order.word), {renumberFix()});
    }
    const int called = Megaphone::itemCalled(object);
    if (!item::isCallable(called)) {
        report.add(kinds::megaphoneItemInvalid,
                   called == 0 ? Text::tr("The megaphone calls no item, which blocks all later calls")
                               : Text::tr("A megaphone cannot call this: %1").arg(nameOfItem(called)),
                   placeOf(placed, Megaphone::itemCalled.word),
                   {choiceFix(Text::tr("Choose an item"), placed.index, keyOf(Megaphone::itemCalled.word))});
    }
    if (isHider(object)) {
        report.add(kinds::megaphoneHidden,
                   Text::tr("A hidden megaphone leaves an empty help book on its tile"), placeOf(placed));
    } else if (ItemIcon::respawnAfter(object) > 0) {
        report.add(kinds::megaphoneRespawns,
                   Text::tr("The megaphone respawns, so later items will come early"),
                   placeOf(placed, ItemIcon::respawnAfter.word),
                   {setFix(placed, ItemIcon::respawnAfter.word, 0, Text::tr("Never respawn"))});
    }
}

void checkMegaphones(Report& report) {
    const std::vector<std::size_t> queue = megaphoneQueue(report.objects());
    std::map<int, int> orders;
    for (const std::size_t index : queue) {
        ++orders[Megaphone::order(report.objects()[index])];
    }
    for (const std::size_t index : queue) {
        checkMegaphone(report, {index, report.objects()[index]},
                       orders[Megaphone::order(report.objects()[index])] > 1);
    }
    orders.erase(orders.begin(), orders.upper_bound(0));
    if (!orders.empty() && orders.rbegin()->first != std::ssize(orders)) {
        report.add(
            kinds::megaphoneOrderGap, Text::tr("The megaphones' call orders have gaps, which does no harm"),
            placeOf({queue.back(), report.objects()[queue.back()]}, Megaphone::order.word), {renumberFix()});
    }
}

void checkToyBox(Report& report, Placed placed) {
    const Object& box = placed.object;
    if (ToyBox::owner(box) < 0 || ToyBox::owner(box) > 3) {
        report.add(
            kinds::toyboxTeamInvalid,
            Text::tr("The toy box belongs to team %1, but teams go from 0 to 3").arg(ToyBox::owner(box)),
            placeOf(placed, ToyBox::owner.word),
            {setFix(placed, ToyBox::owner.word, 0, Text::tr("Give it to the player"))});
    }
    if (!item::isToy(ToyBox::toy(box))) {
        report.add(kinds::toyboxToyInvalid, Text::tr("The toy box holds no toy, so the game deletes it"),
                   placeOf(placed, ToyBox::toy.word),
                   {choiceFix(Text::tr("Choose a toy"), placed.index, keyOf(ToyBox::toy.word))});
    }
    if (ItemIcon::respawnAfter(box) != 0) {
        report.add(kinds::fieldIgnored, Text::tr("A toy box never respawns"),
                   placeOf(placed, ItemIcon::respawnAfter.word),
                   {setFix(placed, ItemIcon::respawnAfter.word, 0, Text::tr("Clear the time"))});
    }
}

void checkIcon(Report& report, Placed placed, int id) {
    const Object& icon = placed.object;
    if (itemShownBy(icon.imageSet) == nullptr) {
        std::vector<std::string> names;
        std::ranges::transform(items(), std::back_inserter(names), &Item::imageSet);
        // The designers' manual has this name, which is nowhere near the real one.
        const std::string typed =
            icon.imageSet.ends_with("_MONSTERWHEELZ") ? "GAME_INGAMEICONZ_TOYZ_BIGWHEELZ" : icon.imageSet;
        std::vector<Fix> fixes;
        if (const Item* const meant = itemShownBy(nearestWord(typed, names).value_or(""))) {
            fixes.push_back(objectFix(Text::tr("Make it: %1").arg(meant->label), placed,
                                      [meant](Object& object) { object.imageSet = meant->imageSet; }));
        }
        report.add(kinds::itemUnknown,
                   Text::tr("The game has no item \"%1\"").arg(excerpt(textOf(icon.imageSet))),
                   placeOf(placed), std::move(fixes));
    }
    if (id == item::toyBox) {
        checkToyBox(report, placed);
    } else if (ItemIcon::respawnAfter(icon) > 0 && ItemIcon::respawnAfter(icon) < shortestRespawn) {
        report.add(
            kinds::respawnTooShort,
            Text::tr("The item respawns after %1 ms, which traps the grunt that takes it")
                .arg(ItemIcon::respawnAfter(icon)),
            placeOf(placed, ItemIcon::respawnAfter.word),
            {setFix(placed, ItemIcon::respawnAfter.word, shortestRespawn, Text::tr("Respawn after 2 s"))});
    }
    const Attribute ground = report.attributeAt(icon.tile());
    const bool closed = ground == Attribute::Solid ||
                        isBetween(ground, Attribute::FirstFixedArrow, Attribute::LastFixedArrow);
    if (closed && report.find(icon.tile(), Logic::TileSecretTrigger) == nullptr) {
        report.add(kinds::itemUnreachable,
                   Text::tr("No grunt can take this from a wall or a fixed arrow: %1").arg(nameOfItem(id)),
                   placeOf(placed), {moveFix(placed)});
    } else if (!report.isBattlez() && isFortGround(report, icon.tile())) {
        report.add(
            kinds::itemUnreachable,
            Text::tr("The item lies next to a fort or on it, where only a grunt with the warpstone can go"),
            placeOf(placed), {moveFix(placed)});
    }
}

void checkSpell(Report& report, Placed placed) {
    const int spell = AnyItem::spell(placed.object);
    if (spell < 0 || spell > lastSpell) {
        report.add(kinds::spellInvalid, Text::tr("There is no spell %1, so nothing will be cast").arg(spell),
                   placeOf(placed, AnyItem::spell.word),
                   {setFix(placed, AnyItem::spell.word, 0, Text::tr("Use the random spell"))});
    }
}

void checkDuration(Report& report, Placed placed, int id) {
    const bool isFixed = item::isCurse(id) || id == item::conversion;
    if (isFixed && AnyItem::duration(placed.object) != 0) {
        report.add(kinds::fieldIgnored,
                   Text::tr("The game ignores the duration of this: %1").arg(nameOfItem(id)),
                   placeOf(placed, AnyItem::duration.word),
                   {setFix(placed, AnyItem::duration.word, 0, Text::tr("Clear the duration"))});
    }
}

void checkVanishing(Report& report, Placed placed) {
    const Object& object = placed.object;
    const bool isToyBox = hasLogic(object, Logic::InGameIcon) && itemOf(object) == item::toyBox;
    if (!isToyBox && !hasLogic(object, Logic::TimeBomb) && !hasLogic(object, Logic::GruntPuddle)) {
        return;
    }
    const Attribute ground = report.attributeAt(object.tile());
    const bool bearsIt = isSafeGround(ground) || ground == Attribute::Spikes ||
                         isBetween(ground, Attribute::FirstFixedArrow, Attribute::CrossArrow);
    if (!bearsIt || isFortGround(report, object.tile())) {
        report.add(kinds::itemVanishes,
                   Text::tr("Its tile is blocked or deadly, so it vanishes at the start"), placeOf(placed),
                   {moveFix(placed)});
    }
}

bool bringsWarpstone(Placed placed) {
    const Object& object = placed.object;
    const auto id = itemOf(object);
    return id == item::warpstone ||
           (id == item::megaphone && Megaphone::itemCalled(object) == item::warpstone) ||
           (hasLogic(object, Logic::GruntStartingPoint) && GruntStart::tool(object) == item::warpstone);
}

} // namespace

void checkItems(Report& report) {
    for (const Placed& placed : report.placed()) {
        checkVanishing(report, placed);
        const auto id = itemOf(placed.object);
        if (!id) {
            continue;
        }
        if (holdsSpell(placed.object)) {
            checkSpell(report, placed);
        }
        checkDuration(report, placed, *id);
        if (!isHider(placed.object)) {
            checkIcon(report, placed, *id);
        } else if (!item::isHideable(*id)) {
            report.add(kinds::hiddenItemInvalid,
                       Text::tr("This cannot be hidden and will not appear: %1").arg(nameOfItem(*id)),
                       placeOf(placed, AnyHider::hiddenItem.word),
                       {setFix(placed, AnyHider::hiddenItem.word, 0, Text::tr("Hide nothing"))});
        }
    }
    const bool hasWarpstone = std::ranges::any_of(report.placed(), bringsWarpstone);
    if (!report.isBattlez()) {
        checkMegaphones(report);
        if (!hasWarpstone) {
            report.add(kinds::noWarpstone, Text::tr("The map has no warpstone, so it cannot be won"), {});
        }
    }
    const std::vector<Placed> pads = report.withLogic(Logic::WarpStonePad);
    if (!hasWarpstone && !pads.empty()) {
        report.add(kinds::padWithoutWarpstone, Text::tr("The map has no warpstone to put on its pads"),
                   placeOf(pads.front()));
    }
}

} // namespace maze::gruntz
