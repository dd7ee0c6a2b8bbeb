#include "libmaze/gruntz/checks/report.h"
#include "libmaze/gruntz/objects/addresses.h"
#include "libmaze/gruntz/objects/views.h"

// Forts, and the four bases of a Battlez map.
namespace maze::gruntz {
namespace {

constexpr int baseCount = 4;

bool canStartOn(const Survey& survey, Cell cell) {
    return isSafeGround(survey.attributeAt(cell)) && !isFortGround(survey, cell);
}

bool belongsTo(const Object& object, Logic logic, int team) {
    return hasLogic(object, logic) && TeamObject::team(object) == team;
}

std::optional<Cell> fortOf(const Survey& survey, int team) {
    for (const Object& object : survey.objects()) {
        if (belongsTo(object, Logic::ExitTrigger, team) && survey.tiles().contains(object.tile())) {
            return object.tile();
        }
    }
    return std::nullopt;
}

bool hasUsablePad(const Survey& survey, int team) {
    return std::ranges::any_of(survey.objects(), [&](const Object& object) {
        return belongsTo(object, Logic::GruntCreationPoint, team) && canStartOn(survey, object.tile());
    });
}

/// The tile nearest to `wanted` that is free, with `margin` free tiles all round it.
std::optional<Cell> freeTileNear(const Survey& survey, Cell wanted, int margin) {
    const auto distance = [&](Cell cell) {
        return std::abs(cell.x - wanted.x) + std::abs(cell.y - wanted.y);
    };
    const auto hasRoom = [&](Cell centre) {
        bool isFree = true;
        for (const Cell cell : Area{centre, {1, 1}}.grown(margin)) {
            isFree = isFree && canStartOn(survey, cell) && survey.objectsOn(cell).empty();
        }
        return isFree;
    };
    std::optional<Cell> nearest;
    for (const Cell cell : survey.tiles().cells()) {
        if ((!nearest || distance(cell) < distance(*nearest)) && hasRoom(cell)) {
            nearest = cell;
        }
    }
    return nearest;
}

Result<void> addForTeam(Draft& draft, Logic logic, int team, std::optional<Cell> cell) {
    if (!cell) {
        return fail(Text::tr("There is no free ground for the base of team %1.").arg(team));
    }
    Object object = makeObject(logic, *cell);
    TeamObject::team.set(object, team);
    draft.add(std::move(object));
    return {};
}

/// A new fort goes towards the team's own corner, and a new pad next to the fort.
Result<void> completeBase(Draft& draft, int team) {
    if (!fortOf(draft, team)) {
        const Cell last = draft.tiles().cells().last();
        const Cell corner{team % 2 == 1 ? last.x : 0, team >= 2 ? last.y : 0};
        if (auto added = addForTeam(draft, Logic::ExitTrigger, team, freeTileNear(draft, corner, 2));
            !added) {
            return added;
        }
    }
    if (hasUsablePad(draft, team)) {
        return {};
    }
    return addForTeam(draft, Logic::GruntCreationPoint, team,
                      freeTileNear(draft, fortOf(draft, team).value(), 0));
}

void checkBase(Report& report, int team) {
    const std::optional<Cell> fort = fortOf(report, team);
    if (fort && hasUsablePad(report, team)) {
        return;
    }
    const Text message = fort ? Text::tr("Team %1 has no creation pad on which a grunt can start, and the "
                                         "game may give its base to any player")
                              : Text::tr("Team %1 has no fort, and the game may give its base to any player");
    const Fix complete{Text::tr("Add what the base lacks"), Fix::When::OnRequest, [team](maze::Level& level) {
                           return Level::of(level).tryEdit(
                               [team](Draft& draft) { return completeBase(draft, team); });
                       }};
    report.add(kinds::battlezTeamMissing, message.arg(team), fort ? placeOf(*fort) : Place{}, {complete});
}

/// The game makes the fort's own nine tiles walkable, so the way in is by those around them.
bool isWalledIn(const Report& report, Cell fort) {
    const Area ground = Area{fort, {1, 1}}.grown(1);
    bool isClosed = true;
    for (const Cell cell : ground.grown(1)) {
        const bool isWall = report.attributeAt(cell) == Attribute::Solid &&
                            report.find(cell, Logic::TileSecretTrigger) == nullptr;
        isClosed = isClosed && (ground.contains(cell) || isWall);
    }
    return isClosed;
}

void checkFort(Report& report, Placed placed) {
    const Cell cell = placed.object.tile();
    if (report.attributeAt(cell) == Attribute::Solid || isWalledIn(report, cell)) {
        report.add(kinds::fortBlocked,
                   Text::tr("The fort stands in solid ground, where grunts may not reach it"),
                   placeOf(placed), {choiceFix(Text::tr("Move it"), placed.index, "tile")});
    }
}

} // namespace

bool isFortGround(const Survey& survey, Cell tile) {
    bool isNear = false;
    for (const Cell step : threeByThree) {
        const Cell cell = tile + step;
        isNear =
            isNear || (survey.tiles().contains(cell) && survey.find(cell, Logic::ExitTrigger) != nullptr);
    }
    return isNear;
}

void checkBases(Report& report) {
    for (const Placed& placed : report.withLogic(Logic::ExitTrigger)) {
        checkFort(report, placed);
    }
    if (report.isBattlez()) {
        for (int team = 0; team < baseCount; ++team) {
            checkBase(report, team);
        }
    }
}

} // namespace maze::gruntz
