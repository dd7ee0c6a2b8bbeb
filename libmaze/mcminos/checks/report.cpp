#include "libmaze/mcminos/checks/report.h"

#include "libmaze/core/joint_operation.h"
#include "libmaze/core/painting.h"
#include "libmaze/core/strings.h"
#include "libmaze/mcminos/checks/checks.h"
#include "libmaze/mcminos/edit/entries.h"
#include "libmaze/mcminos/edit/rows.h"
#include "libmaze/mcminos/format/accidents.h"
#include "libmaze/mcminos/format/keys.h"

namespace maze::mcminos {
namespace {

JointChange withoutRefusals(Change change) {
    return {std::move(change)};
}

Result<JointChange> editAll(maze::Level& level, JointOperation::Group group) {
    std::vector<TextEdit> edits;
    for (const JointOperation* const each : group) {
        std::ranges::move(each->partAs<Plan>()(Level::of(level).source()), std::back_inserter(edits));
    }
    return Level::of(level).edit(std::move(edits)).map(withoutRefusals);
}

Result<JointChange> paintAll(maze::Level& level, JointOperation::Group group) {
    std::vector<CellEdit> edits;
    for (const JointOperation* const each : group) {
        std::ranges::copy(each->partAs<std::vector<CellEdit>>(), std::back_inserter(edits));
    }
    return writeCells(Level::of(level), edits).map(withoutRefusals);
}

} // namespace

std::vector<Cell> Report::cellsWith(Tile tile) const {
    return maze::cellsWith(source.plane().tiles, idOf(tile));
}

Place Report::at(std::string_view key) const {
    const Entry* const entry = source.find(key);
    return entry != nullptr ? placeOf(*entry) : Place{0, std::string(key), {}};
}

Place Report::at(std::vector<Cell> cells) const {
    return {cells.empty() ? 0 : source.lineOfRow(cells.front().y), {}, std::move(cells)};
}

Place placeOf(const Entry& entry) {
    return {entry.lineNumber(), std::string(canonicalKey(entry.key)), {}};
}

Fix makeFix(Text label, std::function<Result<Change>(Level&)> apply, Fix::When when) {
    return {std::move(label), when,
            [apply = std::move(apply)](maze::Level& level) { return apply(Level::of(level)); }};
}

Fix localFix(Text label, Plan plan, Fix::When when, std::vector<std::string> claims) {
    return {std::move(label), when, JointOperation{editAll, std::move(plan), std::move(claims)}};
}

Fix setKeyFix(std::string_view key, int value, Fix::When when) {
    const Field& field = *headerField(key);
    Text words = Text::verbatim(std::to_string(value));
    if (const Choice* const choice = field.choiceFor(std::to_string(value))) {
        words = choice->label;
    } else if (field.kind == FieldKind::Flag) {
        words = value == 1 ? Text::tr("on") : Text::tr("off");
    } else if (value == 0 && !field.zeroLabel.empty()) {
        words = field.zeroLabel;
    } else if (!field.unit.empty()) {
        words = field.unit.arg(value);
    }
    return makeFix(
        Text::tr("Set %1 to %2").arg(field.label).arg(words),
        [key = std::string(key), value](Level& level) { return setEntry(level, key, std::to_string(value)); },
        when);
}

Fix removeKeyFix(std::string_view key, Fix::When when) {
    return makeFix(
        Text::tr("Remove %1").arg(excerpt(key)),
        [key = std::string(key)](Level& level) { return setEntry(level, key, ""); }, when);
}

Fix paintFix(Text label, std::span<const Cell> cells, Tile tile) {
    std::vector<CellEdit> edits;
    for (const Cell cell : cells) {
        edits.push_back({cell, idOf(tile)});
    }
    return {std::move(label), Fix::When::OnRequest, JointOperation{paintAll, std::move(edits)}};
}

std::vector<Problem> checkLevel(const Source& source, const CheckOptions& options) {
    Report report{source, source.settings(), options, Census(source),
                  source.hasGrid() || gridSwallower(source) != nullptr};
    checkEncoding(report);
    checkSyntax(report);
    checkSettings(report);
    checkGridShape(report);
    if (source.hasGrid() && !source.plane().tiles.size().empty()) {
        checkTiles(report);
        checkGhosts(report);
        checkWinning(report);
    }
    sortProblems(report.problems);
    holdBackChangesOfPlay(report);
    return std::move(report.problems);
}

} // namespace maze::mcminos
