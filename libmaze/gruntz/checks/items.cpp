#include "libmaze/gruntz/objects/items.h"
#include "libmaze/core/strings.h"
#include "libmaze/gruntz/checks/report.h"
#include "libmaze/gruntz/objects/megaphones.h"

namespace maze::gruntz {
namespace {

constexpr int shortestRespawn = 2000;
constexpr int lastSpell = 6;

Fix renumberFix() {
    return draftFix(Text::tr("Renumber the megaphones"),
                    [](Draft& draft) { renumberMegaphones(draft.editable()); });
}

void checkMegaphone(Report& report, Placed placed, bool sharesOrder) {
    const Object& object = placed.object;
    const int order = object[Word::Score];
    if (order <= 0) {
        report.add(kinds::megaphoneOrderZero,
                   Text::tr("The megaphone's call order is %1. The designers' manual says that this stops "
                            "all megaphones; "
                            "the game's logic just calls it first")
                       .arg(order),
                   placeOf(placed, Word::Score), {renumberFix()});
    } else if (sharesOrder) {
        report.add(kinds::megaphoneOrderDuplicate,
                   Text::tr("Another megaphone also has call order %1").arg(order),
                   placeOf(placed, Word::Score), {renumberFix()});
    }
    if (const int called = object[Word::Points]; !item::isCallable(called)) {
        report.add(kinds::megaphoneItemInvalid,
                   called == 0 ? Text::tr("The megaphone calls no item, which blocks all later calls")
                               : Text::tr("A megaphone cannot call this: %1").arg(nameOfItem(called)),
                   placeOf(placed, Word::Points),
                   {choiceFix(Text::tr("Choose an item"), placed.index, "points")});
    }
    if (isHider(object)) {
        report.add(kinds::megaphoneHidden,
                   Text::tr("A hidden megaphone leaves an empty help book on its tile"), placeOf(placed));
    } else if (object[Word::Damage] > 0) {
        report.add(
            kinds::megaphoneRespawns, Text::tr("The megaphone respawns, so later items will come early"),
            placeOf(placed, Word::Damage), {setFix(placed, Word::Damage, 0, Text::tr("Never respawn"))});
    }
}

void checkMegaphones(Report& report) {
    const std::vector<std::size_t> queue = megaphoneQueue(report.objects());
    std::map<int, int> orders;
    for (const std::size_t index : queue) {
        ++orders[report.objects()[index][Word::Score]];
    }
    for (const std::size_t index : queue) {
        checkMegaphone(report, {index, report.objects()[index]},
                       orders[report.objects()[index][Word::Score]] > 1);
    }
    orders.erase(orders.begin(), orders.upper_bound(0));
    if (!orders.empty() && orders.rbegin()->first != std::ssize(orders)) {
        report.add(kinds::megaphoneOrderGap,
                   Text::tr("The megaphones' call orders have gaps, which does no harm"),
                   placeOf({queue.back(), report.objects()[queue.back()]}, Word::Score), {renumberFix()});
    }
}

void checkToyBox(Report& report, Placed placed) {
    const Object& box = placed.object;
    if (box[Word::Score] < 0 || box[Word::Score] > 3) {
        report.add(kinds::toyboxTeamInvalid,
                   Text::tr("The toy box belongs to team %1, but teams go from 0 to 3").arg(box[Word::Score]),
                   placeOf(placed, Word::Score),
                   {setFix(placed, Word::Score, 0, Text::tr("Give it to the player"))});
    }
    if (!item::isToy(box[Word::Points])) {
        report.add(kinds::toyboxToyInvalid, Text::tr("The toy box holds no toy, so the game deletes it"),
                   placeOf(placed, Word::Points),
                   {choiceFix(Text::tr("Choose a toy"), placed.index, "points")});
    }
    if (box[Word::Damage] != 0) {
        report.add(kinds::fieldIgnored, Text::tr("A toy box never respawns"), placeOf(placed, Word::Damage),
                   {setFix(placed, Word::Damage, 0, Text::tr("Clear the time"))});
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
    } else if (icon[Word::Damage] > 0 && icon[Word::Damage] < shortestRespawn) {
        report.add(kinds::respawnTooShort,
                   Text::tr("The item respawns after %1 ms, which traps the grunt that takes it")
                       .arg(icon[Word::Damage]),
                   placeOf(placed, Word::Damage),
                   {setFix(placed, Word::Damage, shortestRespawn, Text::tr("Respawn after 2 s"))});
    }
    const Attribute ground = report.attributeAt(icon.tile());
    const bool closed = ground == Attribute::Solid ||
                        isBetween(ground, Attribute::FirstFixedArrow, Attribute::LastFixedArrow);
    if (closed && report.find(icon.tile(), "TileSecretTrigger") == nullptr) {
        report.add(kinds::itemUnreachable,
                   Text::tr("No grunt can take this from a wall or a fixed arrow: %1").arg(nameOfItem(id)),
                   placeOf(placed));
    }
}

void checkFaceDir(Report& report, Placed placed, int id) {
    const Object& object = placed.object;
    const int value = object[Word::FaceDir];
    const bool boxedScroll = id == item::toyBox && !isHider(object) && object[Word::Points] == item::scroll;
    if ((id == item::wand || id == item::scroll || boxedScroll) && (value < 0 || value > lastSpell)) {
        report.add(kinds::spellInvalid, Text::tr("There is no spell %1, so nothing will be cast").arg(value),
                   placeOf(placed, Word::FaceDir),
                   {setFix(placed, Word::FaceDir, 0, Text::tr("Use the random spell"))});
    } else if ((item::isCurse(id) || id == item::conversion) && value != 0) {
        report.add(kinds::fieldIgnored,
                   Text::tr("The game ignores the duration of this: %1").arg(nameOfItem(id)),
                   placeOf(placed, Word::FaceDir),
                   {setFix(placed, Word::FaceDir, 0, Text::tr("Clear the duration"))});
    }
}

bool bringsWarpstone(Placed placed) {
    const Object& object = placed.object;
    const auto id = itemOf(object);
    return id == item::warpstone || (id == item::megaphone && object[Word::Points] == item::warpstone) ||
           (object.logic == "GruntStartingPoint" && object[Word::Powerup] == item::warpstone);
}

} // namespace

void checkItems(Report& report) {
    for (const Placed& placed : report.placed()) {
        const auto id = itemOf(placed.object);
        if (!id) {
            continue;
        }
        checkFaceDir(report, placed, *id);
        if (!isHider(placed.object)) {
            checkIcon(report, placed, *id);
        } else if (!item::isHideable(*id)) {
            report.add(kinds::hiddenItemInvalid,
                       Text::tr("This cannot be hidden and will not appear: %1").arg(nameOfItem(*id)),
                       placeOf(placed, Word::Powerup),
                       {setFix(placed, Word::Powerup, 0, Text::tr("Hide nothing"))});
        }
    }
    if (!report.isBattlez()) {
        checkMegaphones(report);
        if (std::ranges::none_of(report.placed(), bringsWarpstone)) {
            report.add(kinds::noWarpstone, Text::tr("The map has no warpstone, so it cannot be won"), {});
        }
    }
}

} // namespace maze::gruntz
