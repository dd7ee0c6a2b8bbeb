#pragma once

#include "libmaze/gruntz/checks/kinds.h"
#include "libmaze/gruntz/format/tiles.h"
#include "libmaze/gruntz/level.h"
#include "libmaze/gruntz/objects/logics.h"
#include "libmaze/gruntz/objects/meanings.h"

#include <set>

namespace maze::gruntz {

/// An object, with its index on the main plane.
struct Placed {
    std::size_t index;
    const Object& object;
};

/// What all checks look at, and where they put what they find.
class Report : public Survey {
public:
    explicit Report(const Wwd& wwd);

    /// The objects that the game keeps: those on the map.
    std::span<const Placed> placed() const { return placed_; }
    std::vector<Placed> withLogic(Logic logic) const;
    /// Whether a designer's note would go with the object: its own, or that of a trigger that only it drives.
    bool takesNoteAlong(const Object& object) const;
    /// The indexes of the objects with a note that are linked to a switch.
    std::vector<std::size_t> notesLinkedTo(const Object& object) const;

    /// The message of a problem with an object is headed by the name of that object.
    void add(ProblemKind kind, Text message, Place place, std::vector<Fix> fixes = {});
    std::vector<Problem> take() { return std::move(problems_); }

private:
    std::vector<Placed> placed_;
    /// The addresses that are the only link of an object with a note.
    std::set<std::int32_t> notedLinks_;
    std::map<std::int32_t, std::vector<std::size_t>> notesByLink_;
    std::vector<Problem> problems_;
};

Place placeOf(Placed placed, std::optional<Word> word = {});
Place placeOf(Cell tile);

/// A fix of one object's own fields.
Fix objectFix(Text label, Placed placed, std::function<void(Object&)> edit,
              Fix::When when = Fix::When::OnRequest);
Fix setFix(Placed placed, Word word, int value, Text label);
Fix draftFix(Text label, std::function<void(Draft&)> edit, Fix::When when = Fix::When::OnRequest);
Fix deleteFix(const Report& report, Placed placed);
Fix addFix(Object object);
/// Leads the designer to the field that shows or holds `key`.
Fix choiceFix(Text label, std::size_t object, std::string_view key);

/// Whether the tile is one of the nine that the game turns into a fort.
bool isFortGround(const Survey& survey, Cell tile);

void checkLoading(Report& report, const Wwd& wwd);
void checkBases(Report& report);
void checkItems(Report& report);
void checkObjects(Report& report);
void checkTerrain(Report& report);
void checkEdges(Report& report);
void checkLinks(Report& report);

} // namespace maze::gruntz
