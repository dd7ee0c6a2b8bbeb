#include "libmaze/gruntz/checks/report.h"

#include "libmaze/core/joint_operation.h"
#include "libmaze/core/strings.h"
#include "libmaze/gruntz/checks/checks.h"
#include "libmaze/gruntz/objects/addresses.h"

namespace maze::gruntz {
namespace {

bool hasNote(const Object& object) {
    return !trimmed(object.name).empty();
}

using DraftEdit = std::function<void(Draft&)>;

Result<JointChange> editAll(maze::Level& level, JointOperation::Group group) {
    return Level::of(level)
        .edit([&](Draft& draft) {
            for (const JointOperation* const each : group) {
                each->partAs<DraftEdit>()(draft);
            }
        })
        .map([](Change change) { return JointChange{std::move(change)}; });
}

} // namespace

Report::Report(const Wwd& wwd) : Survey(wwd, wwd.planes[wwd.mainPlane().value()]) {
    for (std::size_t index = 0; index < objects().size(); ++index) {
        if (tiles().contains(objects()[index].tile())) {
            placed_.push_back({index, objects()[index]});
        }
        if (hasNote(objects()[index])) {
            const std::vector<std::int32_t> links = switchesOf(objects()[index]);
            for (const std::int32_t link : links) {
                notesByLink_[link].push_back(index);
            }
            if (std::set(links.begin(), links.end()).size() == 1) {
                notedLinks_.insert(links.front());
            }
        }
    }
}

bool Report::takesNoteAlong(const Object& object) const {
    return hasNote(object) ||
           (hasLogic(object, Logic::TileTriggerSwitch) && notedLinks_.contains(addressOf(object.tile())));
}

std::vector<std::size_t> Report::notesLinkedTo(const Object& object) const {
    const auto found = notesByLink_.find(addressOf(object.tile()));
    return hasLogic(object, Logic::TileTriggerSwitch) && found != notesByLink_.end()
               ? found->second
               : std::vector<std::size_t>();
}

std::vector<Placed> Report::withLogic(Logic logic) const {
    std::vector<Placed> found;
    std::ranges::copy_if(placed_, std::back_inserter(found),
                         [&](Placed each) { return hasLogic(each.object, logic); });
    return found;
}

void Report::add(ProblemKind kind, Text message, Place place, std::vector<Fix> fixes) {
    if (place.object) {
        message = Text::tr("%1: %2").arg(nameOf(objects()[*place.object], *this)).arg(std::move(message));
    }
    problems_.push_back({kind, std::move(message), std::move(place), std::move(fixes)});
}

Place placeOf(Placed placed, std::optional<Word> word) {
    return {.field = word ? keyOf(*word) : "", .cells = {placed.object.tile()}, .object = placed.index};
}

Place placeOf(Cell tile) {
    return {.field = {}, .cells = {tile}};
}

Fix objectFix(Text label, Placed placed, std::function<void(Object&)> edit, Fix::When when) {
    const auto apply = [index = placed.index, edit = std::move(edit)](maze::Level& level) {
        Object object = Level::of(level).objects()[index];
        edit(object);
        return Level::of(level).replaceObject(index, std::move(object));
    };
    return {.label = std::move(label), .when = when, .apply = apply, .independent = true};
}

Fix setFix(Placed placed, Word word, int value, Text label) {
    return objectFix(std::move(label), placed, [word, value](Object& object) { object[word] = value; });
}

Fix draftFix(Text label, std::function<void(Draft&)> edit, Fix::When when) {
    return {std::move(label), when,
            [edit = std::move(edit)](maze::Level& level) { return Level::of(level).edit(edit); }};
}

Fix deleteFix(const Report& report, Placed placed) {
    JointOperation removal{editAll, DraftEdit([index = placed.index](Draft& draft) { draft.remove(index); })};
    // A trigger goes with its last switch. If it has a note, that switch must be seen to be the last.
    for (const std::size_t noted : report.notesLinkedTo(placed.object)) {
        removal.claims.push_back(std::to_string(noted));
    }
    return {Text::tr("Delete the object"),
            report.takesNoteAlong(placed.object) ? Fix::When::Singly : Fix::When::OnRequest,
            std::move(removal)};
}

Fix addFix(Object object) {
    Text label = Text::tr("Add a %1").arg(object.logic);
    const DraftEdit add = [added = std::move(object)](Draft& draft) { draft.add(added); };
    return {.label = std::move(label),
            .when = Fix::When::Unasked,
            .apply = JointOperation{editAll, add},
            .independent = true};
}

Fix choiceFix(Text label, std::size_t object, std::string_view key) {
    return {.label = std::move(label),
            .when = Fix::When::ByChoice,
            .apply = nullptr,
            .ask = {.field = std::string(key), .cells = {}, .object = object}};
}

std::vector<Problem> checkMap(const Wwd& wwd) {
    Report report(wwd);
    checkLoading(report, wwd);
    checkItems(report);
    checkTerrain(report);
    checkLinks(report);
    checkObjects(report);
    checkBases(report);
    checkEdges(report);
    std::vector<Problem> problems = report.take();
    sortProblems(problems);
    return problems;
}

} // namespace maze::gruntz
