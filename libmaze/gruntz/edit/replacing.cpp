#include "libmaze/gruntz/edit/replacing.h"

#include "libmaze/gruntz/edit/moving.h"
#include "libmaze/gruntz/edit/placing.h"
#include "libmaze/gruntz/objects/items.h"
#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/objects/megaphones.h"
#include "libmaze/gruntz/objects/teams.h"

namespace maze::gruntz {
namespace {

Result<void> replaceOne(Draft& draft, std::size_t index, Object fresh) {
    const Object old = draft[index];
    const int id = hasLogic(fresh, Logic::InGameIcon) ? itemOf(fresh).value() : 0;
    if (id != 0 && itemOf(old)) {
        if (isHider(old) && !item::isHideable(id)) {
            return fail(Text::tr("This cannot be hidden: %1").arg(nameOfItem(id)));
        }
        setItem(draft[index], id, draft.objects());
        if (itemOf(old) == item::megaphone) {
            renumberMegaphones(draft.editable());
        }
        return {};
    }
    if (isScenery(old) && isScenery(fresh) && !isNote(old) && !isNote(fresh)) {
        draft[index].imageSet = fresh.imageSet;
        return {};
    }
    // An enemy must not become the player's, nor the other way round.
    if (const auto team = teamOf(old);
        team && (!hasLogic(fresh, Logic::GruntStartingPoint) || (*team != 0 && teamOf(fresh) != 0))) {
        giveToTeam(fresh, *team);
    }
    fresh.name = old.name;
    deleteObjects(draft, std::array{index});
    return place(draft, std::move(fresh), old.tile());
}

} // namespace

Text kindOfObject(const Object& object, const Survey& survey) {
    const int id = itemOf(object).value_or(0);
    return id != 0 ? nameOfItem(id) : nameOf(object, survey);
}

Result<void> replaceObjects(Draft& draft, std::span<const std::size_t> objects, const Object& prototype) {
    for (const std::size_t index : objects) {
        if (draft.isRemoved(index)) {
            continue;
        }
        const Cell cell = draft[index].tile();
        if (const auto done = replaceOne(draft, index, prototype); !done) {
            return fail(Text::tr("At %1, %2: %3").arg(cell.x).arg(cell.y).arg(done.error().cause));
        }
    }
    return {};
}

} // namespace maze::gruntz
