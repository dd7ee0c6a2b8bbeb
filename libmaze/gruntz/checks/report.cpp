#include "libmaze/gruntz/checks/report.h"

#include "libmaze/gruntz/checks/checks.h"
#include "libmaze/gruntz/objects/addresses.h"

#include <set>

namespace maze::gruntz {

Report::Report(const Wwd& wwd) : wwd_(wwd), plane_(wwd.planes[wwd.mainPlane().value()]) {
    std::set<int> fortTeams;
    bool hasPlayer = false;
    for (std::size_t index = 0; index < plane_.objects.size(); ++index) {
        const Object& object = plane_.objects[index];
        if (!tiles().contains(object.tile())) {
            continue;
        }
        placed_.push_back({index, object});
        firstOnTile_.try_emplace({object.tile(), object.logic}, &object);
        hasPlayer = hasPlayer || (object.logic == "GruntStartingPoint" && object[Word::Smarts] == 0);
        if (object.logic == "ExitTrigger") {
            fortTeams.insert(object[Word::Smarts]);
        }
    }
    battlez_ = !hasPlayer && fortTeams.size() > 1;
}

std::vector<Placed> Report::withLogic(std::string_view logic) const {
    std::vector<Placed> found;
    std::ranges::copy_if(placed_, std::back_inserter(found),
                         [&](Placed each) { return each.object.logic == logic; });
    return found;
}

const Object* Report::find(Cell tile, std::string_view logic) const {
    const auto found = firstOnTile_.find({tile, logic});
    return found == firstOnTile_.end() ? nullptr : found->second;
}

const Object* Report::giantRockNear(Cell tile) const {
    for (const Cell near : Area{tile, {1, 1}}.grown(1)) {
        if (const Object* const rock = find(near, "GiantRock")) {
            return rock;
        }
    }
    return nullptr;
}

std::optional<TileId> Report::revealedAt(Cell tile) const {
    const Attribute cover = attributeAt(tile);
    int revealed = 0;
    if (const Object* const rock = cover == Attribute::GiantRock ? giantRockNear(tile) : nullptr) {
        revealed = (*rock)[revealedWord(tile - rock->tile())];
    } else if (const Object* const hider = isCover(cover) ? find(tile, "CoveredPowerup") : nullptr) {
        revealed = (*hider)[Word::Smarts];
    }
    return revealed > 0 ? std::optional(static_cast<TileId>(revealed)) : std::nullopt;
}

void Report::add(ProblemKind kind, Text message, Place place, std::vector<Fix> fixes) {
    problems_.push_back({kind, std::move(message), std::move(place), std::move(fixes)});
}

Place placeOf(Placed placed, std::optional<Word> word) {
    return {0, word ? keyOf(*word) : "", {placed.object.tile()}, placed.index};
}

Place placeOf(Cell tile) {
    return {0, {}, {tile}};
}

Fix objectFix(Text label, Placed placed, std::function<void(Object&)> edit, Fix::When when) {
    const auto apply = [index = placed.index, edit = std::move(edit)](maze::Level& level) {
        Object object = Level::of(level).objects()[index];
        edit(object);
        return Level::of(level).replaceObject(index, std::move(object));
    };
    return {std::move(label), when, apply, true};
}

Fix setFix(Placed placed, Word word, int value, Text label) {
    return objectFix(std::move(label), placed, [word, value](Object& object) { object[word] = value; });
}

Fix objectsFix(Text label, std::function<void(std::vector<Object>&)> edit, Fix::When when) {
    return {std::move(label), when,
            [edit = std::move(edit)](maze::Level& level) { return Level::of(level).editObjects(edit); }};
}

Fix deleteFix(Placed placed) {
    return objectsFix(Text::tr("Delete the object"),
                      [index = static_cast<std::ptrdiff_t>(placed.index)](std::vector<Object>& objects) {
                          objects.erase(objects.begin() + index);
                      });
}

Fix addFix(const char* logic, const char* marker, Cell tile, Fix::When when) {
    const Object added = makeObject(logic, std::string("GAME_WAPWORLDONLY_") + marker, tile);
    return objectsFix(
        Text::tr("Add a %1").arg(logic), [added](std::vector<Object>& objects) { objects.push_back(added); },
        when);
}

std::vector<Problem> checkMap(const Wwd& wwd) {
    Report report(wwd);
    checkItems(report);
    checkTerrain(report);
    checkLinks(report);
    checkObjects(report);
    std::vector<Problem> problems = report.take();
    sortProblems(problems);
    return problems;
}

} // namespace maze::gruntz
