#include "libmaze/gruntz/edit/placing.h"

#include "libmaze/gruntz/edit/hiding.h"
#include "libmaze/gruntz/format/tile_kinds.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/areas.h"
#include "libmaze/gruntz/objects/choices.h"
#include "libmaze/gruntz/objects/decorations.h"
#include "libmaze/gruntz/objects/items.h"
#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/objects/meanings.h"
#include "libmaze/gruntz/objects/megaphones.h"
#include "libmaze/gruntz/objects/views.h"

namespace maze::gruntz {
namespace {

Object withUsualValues(Logic logic) {
    constexpr int usualMinutes = 5;
    Object object = makeObject(logic, {});
    switch (logic) {
    case Logic::LevelTime: ClockTime::minutes.set(object, usualMinutes); break;
    case Logic::CoveredPowerup: AnyHider::hiddenItem.set(object, item::coin); break;
    case Logic::TileSecretTrigger:
        SecretTrigger::temporaryTile.set(object, numberOf(tile::ground));
        SecretTrigger::timeOn.set(object, usualSecretTime);
        break;
    case Logic::StaticHazard: StaticHazard::pause.set(object, usualTriggerTime); break;
    case Logic::VoiceTrigger: VoiceTrigger::voiceGroup.set(object, VoiceTrigger::puzzleAhead); break;
    default: break;
    }
    if (isSound(object)) {
        AmbientSound::volume.set(object, AmbientSound::fullVolume);
    }
    return object;
}

void addItems(std::vector<Prototype>& all, const Text& group, bool (*wanted)(int)) {
    for (const Item& item : items()) {
        if (wanted(item.id) && !item.imageSet.empty() && &item == itemNumbered(item.id)) {
            Object icon = makeObject(Logic::InGameIcon, {});
            setItem(icon, item.id, {});
            all.push_back({std::move(icon), item.label, item.help, group});
        }
    }
}

void addEnemies(std::vector<Prototype>& all) {
    for (int number = 1; behaviourNumbered(number) != nullptr; ++number) {
        Object enemy = makeObject(Logic::GruntStartingPoint, {});
        GruntStart::team.set(enemy, 1);
        GruntStart::behaviour.set(enemy, number);
        const Text help =
            Text::tr("A grunt of team 1 who acts as a %1.").arg(behaviourNumbered(number)->label);
        all.push_back({enemy, nameOf(enemy), help, Text::tr("Enemies")});
    }
}

std::vector<Prototype> makePrototypes() {
    std::vector<Prototype> all;
    for (const LogicTraits& traits : logics()) {
        // Items come before the puzzles, and powerups and enemies before the hazards.
        if (traits.logic == Logic::CoveredPowerup) {
            addItems(all, Text::tr("Pick-ups"), [](int id) {
                return id >= item::megaphone && !item::isPowerup(id) && !item::isCurse(id);
            });
            addItems(all, Text::tr("Tools"), item::isTool);
            addItems(all, Text::tr("Toys"), item::isToy);
        } else if (traits.logic == Logic::RollingBall) {
            addItems(all, Text::tr("Powerups and curses"),
                     [](int id) { return item::isPowerup(id) || item::isCurse(id); });
            addEnemies(all);
        } else if (traits.logic == Logic::EyeCandy) {
            all.push_back({makeNote(), Text::tr("Note"),
                           Text::tr("A remark for designers. The game shows nothing."), traits.group});
        }
        if (!traits.group.empty()) {
            all.push_back({withUsualValues(traits.logic), traits.label, traits.help, traits.group});
        }
    }
    return all;
}

void hide(Draft& draft, std::size_t hider, int id) {
    const bool wasMegaphone = itemOf(draft[hider]) == item::megaphone;
    setItem(draft[hider], id, draft.objects());
    if (wasMegaphone && id != item::megaphone) {
        renumberMegaphones(draft.editable());
    }
}

/// Gives a new CoveredPowerup a cover if it has none, and a fitting tile to reveal.
void cover(Draft& draft, Object& hider) {
    const Cell cell = hider.tile();
    const TileId present = draft.tiles()[cell];
    const Attribute ground = draft.attributeAt(cell);
    if (isCover(ground)) {
        // Otherwise the item would hang over a hole.
        CoveredPowerup::revealedTile.set(hider, numberOf(surfaceUnder(present, draft.area())));
        return;
    }
    // A switch or pyramid stays, under the rock.
    const bool stays = switchKind(ground) || canFlip(ground);
    CoveredPowerup::revealedTile.set(hider, stays ? numberOf(present) : 0);
    draft.setTile(cell,
                  lookOf(present).surface == Surface::AlternateGround ? tile::rockOnAlternate : tile::rock);
}

std::optional<Cell> checkpointSwitchNear(const Survey& survey, Cell tile) {
    const auto distance = [&](Cell cell) { return std::abs(cell.x - tile.x) + std::abs(cell.y - tile.y); };
    std::optional<Cell> nearest;
    for (const Object& object : survey.objects()) {
        const Cell cell = object.tile();
        const bool fits = hasLogic(object, Logic::TileTriggerSwitch) && addressOf(cell) != 0 &&
                          switchKind(survey.effectiveAt(cell)) == Attribute::CheckpointSwitch;
        if (fits && (!nearest || distance(cell) < distance(*nearest))) {
            nearest = cell;
        }
    }
    return nearest;
}

/// Gives a new object what it needs from this map, so that it does not stop the game.
Result<void> fitToMap(Object& object, const Survey& survey) {
    const Logic logic = logicOf(object);
    const Cell tile = object.tile();
    if (!existsInArea(logic, survey.area())) {
        return fail(Text::tr("Area %1 has no such hazard.").arg(survey.area()));
    }
    // Water is let through, since he may be given a toob next.
    const Attribute ground = survey.attributeAt(tile);
    if (logic == Logic::GruntStartingPoint && !isSafeGround(ground) && !isWater(ground)) {
        return fail(Text::tr("A grunt cannot start on this tile."));
    }
    // The game would show the pad's marker.
    if (logic == Logic::WarpStonePad) {
        object[Word::DrawFlags] |= draw_flag::notDrawn;
    }
    if (isSound(object) && object.animation.empty()) {
        object.animation = ambientSoundOf(survey.area());
    }
    if (traitsOf(logic).family == LogicFamily::Teleporter) {
        for (const TileProperty target : targetPropertiesOf(object)) {
            if (target(object) == Cell{}) {
                target.set(object, tile);
            }
        }
    }
    if (logic == Logic::CheckpointTrigger && switchesOf(object).empty()) {
        const std::optional<Cell> nearest = checkpointSwitchNear(survey, tile);
        if (!nearest) {
            return fail(Text::tr("A checkpoint flag needs a checkpoint switch. Paint one first."));
        }
        setSwitches(object, std::array{addressOf(*nearest)});
    }
    return {};
}

} // namespace

std::span<const Prototype> prototypes() {
    static const std::vector<Prototype> all = makePrototypes();
    return all;
}

Result<void> insertMegaphone(Draft& draft, Cell tile, std::size_t placeInQueue) {
    Object megaphone = makeObject(Logic::InGameIcon, {});
    setItem(megaphone, item::megaphone, {});
    const std::size_t count = megaphoneQueue(draft.objects()).size();
    if (auto placed = place(draft, megaphone, tile); !placed) {
        return placed;
    }
    const std::vector<std::size_t> queue = megaphoneQueue(draft.objects());
    if (queue.size() == count) {
        return fail(Text::tr("There is a megaphone there already."));
    }
    // It has taken the next number, so it is the last.
    moveInQueue(draft.editable(), queue.back(), placeInQueue);
    return {};
}

void setItem(Object& object, int id, std::span<const Object> all) {
    const int old = itemOf(object).value_or(0);
    if (old == id && (isHider(object) || itemShownBy(object.imageSet) != nullptr)) {
        return;
    }
    if (id == item::megaphone) {
        Megaphone::order.set(object, nextCallOrder(all));
        Megaphone::itemCalled.set(object, item::gauntlets);
        ItemIcon::respawnAfter.set(object, 0);
    } else if (id == item::toyBox) {
        ToyBox::owner.set(object, 0);
        ToyBox::toy.set(object, item::beachBall);
        ItemIcon::respawnAfter.set(object, 0);
    } else if (old == item::megaphone) {
        Megaphone::order.set(object, 0);
        Megaphone::itemCalled.set(object, 0);
    } else if (old == item::toyBox) {
        ToyBox::owner.set(object, 0);
        ToyBox::toy.set(object, 0);
    }
    if (item::castsSpell(old) != item::castsSpell(id)) {
        AnyItem::spell.set(object, 0);
    }
    if (item::hasDuration(old) != item::hasDuration(id)) {
        AnyItem::duration.set(object, 0);
    }
    if (isHider(object)) {
        AnyHider::hiddenItem.set(object, id);
    } else {
        object.imageSet = itemNumbered(id)->imageSet;
    }
}

Result<void> place(Draft& draft, Object object, Cell tile) {
    if (!draft.tiles().contains(tile)) {
        return fail(Text::tr("That is off the map."));
    }
    const int id = itemOf(object).value_or(0);
    if (id != 0 && item::isHideable(id)) {
        if (const auto hider = hiderFor(draft, tile)) {
            hide(draft, *hider, id);
            return {};
        }
    }
    centreOn(object, tile);
    calcCowId(object);
    if (auto fitted = fitToMap(object, draft); !fitted) {
        return fitted;
    }
    const Logic logic = logicOf(object);
    const auto other = draft.indexOn(tile, logic);
    if (other && isOnePerTile(object)) {
        draft.remove(*other);
    }
    if (id == item::megaphone) {
        Megaphone::order.set(object, nextCallOrder(draft.objects()));
    }
    if (logic == Logic::CoveredPowerup) {
        cover(draft, object);
    } else if (logic == Logic::KitchenSlime) {
        const Cell last = draft.tiles().cells().last();
        KitchenSlime::oppositeCorner.set(object,
                                         {std::min(tile.x + 2, last.x), std::min(tile.y + 2, last.y)});
    }
    draft.add(std::move(object));
    return {};
}

} // namespace maze::gruntz
