#pragma once

#include "libmaze/mcminos/checks/kinds.h"
#include "libmaze/mcminos/format/census.h"
#include "libmaze/mcminos/level.h"

namespace maze::mcminos {

/// What all checks look at, and where they put what they find.
struct Report {
    const Source& source;
    const Settings& settings;
    const CheckOptions& options;
    Census count;
    /// Whether the level has a grid, if only within a block that swallows it.
    bool gridExists = false;
    std::vector<Problem> problems = {};

    void add(ProblemKind kind, Text message, Place place, std::vector<Fix> fixes = {}) {
        problems.push_back({kind, std::move(message), std::move(place), std::move(fixes)});
    }

    std::vector<Cell> cellsWith(Tile tile) const;
    Place at(std::string_view key) const;
    Place at(std::vector<Cell> cells) const;
};

Place placeOf(const Entry& entry);

Fix makeFix(Text label, std::function<Result<Change>(Level&)> apply, Fix::When when = Fix::When::OnRequest);
using Plan = std::function<std::vector<TextEdit>(const Source&)>;
/// For edits that change how no other entry is read. It can be made together with the fixes of other such
/// problems, but for those that share one of `claims`.
Fix localFix(Text label, Plan plan, Fix::When when, std::vector<std::string> claims = {});
Fix setKeyFix(std::string_view key, int value, Fix::When when = Fix::When::OnRequest);
Fix removeKeyFix(std::string_view key, Fix::When when = Fix::When::OnRequest);
Fix paintFix(Text label, std::span<const Cell> cells, Tile tile);

/// The ways to give back the entries that `entry` has swallowed.
std::vector<Fix> swallowFixes(const Report& report, const Entry& entry);

void checkEncoding(Report& report);
void checkSyntax(Report& report);
void checkSettings(Report& report);
void checkSymbol(Report& report, const char* key);
void checkGridShape(Report& report);
// These need a grid with cells.
void checkTiles(Report& report);
void checkGhosts(Report& report);
/// After `checkTiles`, so as not to repeat what that has found.
void checkWinning(Report& report);

/// Leaves on request each fix that would otherwise change, unasked, how a level that runs is played.
void holdBackChangesOfPlay(Report& report);

} // namespace maze::mcminos
