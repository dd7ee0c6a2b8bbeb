#include "libmaze/gruntz/edit/hiding.h"

#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/items.h"
#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/objects/views.h"

namespace maze::gruntz {
namespace {

void putInto(Object& hider, const Object& icon) {
    const int id = itemOf(icon).value();
    AnyHider::hiddenItem.set(hider, id);
    // A spell is in the same word.
    AnyItem::duration.set(hider, AnyItem::duration(icon));
    if (id == item::megaphone) {
        Megaphone::order.set(hider, Megaphone::order(icon));
        Megaphone::itemCalled.set(hider, Megaphone::itemCalled(icon));
    }
    if (hider.name.empty()) {
        hider.name = icon.name;
    }
}

} // namespace

std::optional<std::size_t> hiderFor(Draft& draft, Cell tile) {
    if (isRock(draft.attributeAt(tile))) {
        return draft.findOrAdd(tile, Logic::CoveredPowerup);
    }
    return draft.giantRockOver(tile);
}

Result<void> hideIfOnRock(Draft& draft, std::size_t index) {
    const Object icon = draft[index];
    const int id = itemOf(icon).value_or(0);
    if (!hasLogic(icon, Logic::InGameIcon) || id == 0 || !item::isHideable(id)) {
        return {};
    }
    if (isRock(draft.attributeAt(icon.tile())) && draft.find(icon.tile(), Logic::CoveredPowerup) == nullptr) {
        // In the item's place, so that it stays selected.
        draft.replace(index, makeObject(Logic::CoveredPowerup, icon.tile()));
        putInto(draft[index], icon);
    } else if (const auto hider = hiderFor(draft, icon.tile())) {
        if (const int other = AnyHider::hiddenItem(draft[*hider]); other != 0) {
            return fail(Text::tr("That rock already hides: %1").arg(nameOfItem(other)));
        }
        putInto(draft[*hider], icon);
        draft.remove(index);
    }
    return {};
}

void hideUnderNewRocks(Draft& draft, const Survey& before, std::span<const CellEdit> edits) {
    for (const CellEdit& edit : edits) {
        if (edit.tile == tile::giantRockCentre && draft.find(edit.cell, Logic::GiantRock) == nullptr) {
            draft.add(makeGiantRock(edit.cell));
        }
    }
    for (const CellEdit& edit : edits) {
        const Cell cell = edit.cell;
        const Attribute top = draft.attributeAt(cell);
        if ((!isRock(top) && top != Attribute::GiantRock) || top == before.attributeAt(cell)) {
            continue;
        }
        if (const auto icon = draft.indexOn(cell, Logic::InGameIcon)) {
            // A giant rock hides just one. Any other stays in sight.
            static_cast<void>(hideIfOnRock(draft, *icon));
        }
        const Attribute under = before.attributeAt(cell);
        const bool isWired =
            switchKind(under) || (canFlip(under) && before.find(cell, Logic::TileTrigger) != nullptr);
        if (const auto index = isWired ? hiderFor(draft, cell) : std::nullopt) {
            Object& hider = draft[*index];
            const NumberProperty revealed =
                isRock(top) ? CoveredPowerup::revealedTile : GiantRock::revealedTile(cell - hider.tile());
            revealed.set(hider, numberOf(before.tiles()[cell]));
        }
    }
}

} // namespace maze::gruntz
