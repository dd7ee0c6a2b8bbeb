#include "libmaze/gruntz/edit/mirroring.h"

#include "libmaze/gruntz/edit/moving.h"
#include "libmaze/gruntz/edit/turned.h"
#include "libmaze/gruntz/format/tile_kinds.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/items.h"
#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/objects/megaphones.h"
#include "libmaze/gruntz/objects/teams.h"
#include "libmaze/gruntz/objects/views.h"

namespace maze::gruntz {
namespace {

/// What an operation has done to one object. One that was added has no `before`, and one that was removed no
/// `after`.
struct ObjectEdit {
    std::optional<Object> before;
    std::optional<Object> after;
};

struct MapDifference {
    std::vector<ObjectEdit> objects;
    std::vector<CellEdit> tiles;
    /// Where any of these are or were.
    std::set<Cell> cells;
};

MapDifference differenceOf(const WwdPlane& before, const Survey& after, const Change& change) {
    MapDifference difference;
    std::vector<bool> isOld(after.objects().size());
    for (std::size_t index = 0; index < before.objects.size(); ++index) {
        const Object& old = before.objects[index];
        const auto now = change.objectAfter(index);
        if (!now || *now >= isOld.size()) {
            difference.objects.push_back({old, std::nullopt});
            continue;
        }
        isOld[*now] = true;
        if (after.objects()[*now] != old) {
            difference.objects.push_back({old, after.objects()[*now]});
        }
    }
    for (std::size_t index = 0; index < isOld.size(); ++index) {
        if (!isOld[index]) {
            difference.objects.push_back({std::nullopt, after.objects()[index]});
        }
    }
    for (const auto& [old, now] : difference.objects) {
        difference.cells.insert((old ? old : now)->tile());
        difference.cells.insert((now ? now : old)->tile());
    }
    for (const Cell cell : before.tiles.cells()) {
        if (before.tiles[cell] != after.tiles()[cell]) {
            difference.tiles.push_back({cell, after.tiles()[cell]});
            difference.cells.insert(cell);
        }
    }
    return difference;
}

/// Repeats a difference in one mirror image of the map.
class Mirror {
public:
    Mirror(Draft& draft, Symmetry axes) : draft_(draft), axes_(axes) {
        if (axes.leftRight) {
            flips_.push_back(Transform::FlipHorizontally);
        }
        if (axes.topBottom) {
            flips_.push_back(Transform::FlipVertically);
        }
    }

    /// `taken` are the cells that have been dealt with, and gains those of this image.
    void repeat(const MapDifference& difference, std::set<Cell>& taken) {
        const auto isFree = [&](Cell cell) {
            return draft_.tiles().contains(cell) && !taken.contains(imageOf(cell));
        };
        for (CellEdit edit : difference.tiles) {
            for (const Transform flip : flips_) {
                edit.tile = tileSet(draft_.area()).transformed(edit.tile, flip);
            }
            if (isFree(edit.cell)) {
                draft_.setTile(imageOf(edit.cell), edit.tile);
            }
        }
        std::vector<std::size_t> images;
        for (const ObjectEdit& edit : difference.objects) {
            if (!isFree((edit.before ? edit.before : edit.after)->tile())) {
                continue;
            }
            if (const auto index = repeat(edit)) {
                images.push_back(*index);
            }
        }
        // Last, when all the switches are in their places.
        std::ranges::for_each(images, [this](std::size_t index) { mirrorLinks(draft_[index]); });
        for (const Cell cell : difference.cells) {
            taken.insert(imageOf(cell));
        }
    }

private:
    Cell imageOf(Cell cell) const {
        for (const Transform flip : flips_) {
            cell = transformedCell(cell, draft_.tiles().size(), flip);
        }
        return cell;
    }

    Object imageOf(Object object) const {
        for (const Transform flip : flips_) {
            turnInPlace(object, flip, draft_.area());
        }
        moveTargets(object, [this](Cell target) { return imageOf(target); });
        shiftBy(object, pixelsOf(imageOf(object.tile()) - object.tile()));
        // As on a new map: teams 0 and 1 are side by side, with 2 and 3 below them.
        if (const auto team = teamOf(object); team && draft_.isBattlez()) {
            giveToTeam(object, *team ^ (axes_.leftRight ? 1 : 0) ^ (axes_.topBottom ? 2 : 0));
        }
        return object;
    }

    bool canHaveImage(const Object& object) const {
        const bool isGoal = hasLogic(object, Logic::ExitTrigger) || itemOf(object) == item::warpstone;
        if (hasLogic(object, Logic::LevelTime) || isNote(object) || (isGoal && !draft_.isBattlez())) {
            return false;
        }
        return !hasLogic(object, Logic::TileTrigger) || canFlip(draft_.effectiveAt(imageOf(object.tile())));
    }

    /// Returns the image, unless there is none now.
    std::optional<std::size_t> repeat(const ObjectEdit& edit) {
        const Object& sought = edit.before ? *edit.before : *edit.after;
        const auto twin = draft_.indexOn(imageOf(sought.tile()), logicOf(sought));
        if (!edit.after) {
            if (twin) {
                draft_.remove(*twin);
            }
            return std::nullopt;
        }
        if ((edit.before && !twin) || !canHaveImage(*edit.after)) {
            return std::nullopt;
        }
        Object image = imageOf(*edit.after);
        const bool replaces =
            twin && (edit.before || isOnePerTile(image) || hasLogic(image, Logic::TileTriggerSwitch));
        if (itemOf(image) == item::megaphone) {
            const bool keepsPlace = replaces && itemOf(draft_[*twin]) == item::megaphone;
            Megaphone::order.set(image, keepsPlace ? Megaphone::order(draft_[*twin])
                                                   : nextCallOrder(draft_.objects()));
        }
        if (!replaces) {
            return draft_.add(std::move(image));
        }
        draft_.replace(*twin, std::move(image));
        return twin;
    }

    /// A switch that has no image drives both sides.
    void mirrorLinks(Object& object) const {
        std::vector<std::int32_t> switches = switchesOf(object);
        for (std::int32_t& address : switches) {
            const Cell image = imageOf(tileAt(address));
            if (draft_.find(image, Logic::TileTriggerSwitch) != nullptr) {
                address = addressOf(image);
            }
        }
        setSwitches(object, switches);
    }

    Draft& draft_;
    Symmetry axes_;
    std::vector<Transform> flips_;
};

/// An edit that renumbers the megaphones has not edited their side of the map.
void ignoreRenumbering(MapDifference& difference) {
    std::erase_if(difference.objects, [&](ObjectEdit edit) {
        if (!edit.before || !edit.after || itemOf(*edit.after) != item::megaphone) {
            return false;
        }
        Megaphone::order.set(*edit.before, Megaphone::order(*edit.after));
        if (edit.before != edit.after) {
            return false;
        }
        difference.cells.erase(edit.after->tile());
        return true;
    });
}

} // namespace

Result<Change> applyMirrored(maze::Level& level, const Operation& operation, Symmetry symmetry) {
    Level& map = Level::of(level);
    if (!map.isGruntz() || (!symmetry.leftRight && !symmetry.topBottom)) {
        return operation(level);
    }
    const WwdPlane before = map.wwd().planes[map.mainPlane()];
    const int area = map.area();
    auto change = operation(level);
    if (!change || map.survey().tiles().size() != before.tiles.size() || map.area() != area) {
        return change;
    }
    MapDifference difference = differenceOf(before, map.survey(), *change);
    ignoreRenumbering(difference);
    if (difference.objects.empty()) {
        return change;
    }
    auto mirrored = map.edit([&](Draft& draft) {
        std::set<Cell> taken = difference.cells;
        for (const Symmetry axes : {Symmetry{true, false}, Symmetry{false, true}, Symmetry{true, true}}) {
            if ((symmetry.leftRight || !axes.leftRight) && (symmetry.topBottom || !axes.topBottom)) {
                Mirror(draft, axes).repeat(difference, taken);
            }
        }
    });
    change->append(std::move(mirrored).value());
    return change;
}

} // namespace maze::gruntz
