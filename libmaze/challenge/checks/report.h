#pragma once

#include "libmaze/challenge/checks/kinds.h"
#include "libmaze/challenge/edit/batch.h"
#include "libmaze/challenge/edit/rooms.h"
#include "libmaze/challenge/level.h"

namespace maze::challenge {

/// What all checks look at, and where they put what they find.
struct Report {
    const Maze& maze;
    const DataFolder* data = nullptr;
    std::vector<Problem> problems = {};

    void add(ProblemKind kind, Text message, Place place, std::vector<Fix> fixes = {}) {
        problems.push_back({kind, std::move(message), std::move(place), std::move(fixes)});
    }

    Place placeOf(const Room& room, std::optional<Entry> entry = {}) const;
    Place placeOf(SideFile file, std::string_view key) const;

    Fix valuesFix(Text label, const Room& room, RoomFile::Values values,
                  Fix::When when = Fix::When::OnRequest) const;
};

using BatchEdit = std::function<Result<void>(Batch&)>;
/// It can be made together with the fixes of other such problems, but for those that share one of `claims`.
Fix mazeFix(Text label, BatchEdit edit, Fix::When when = Fix::When::OnRequest,
            std::vector<std::string> claims = {});
Fix choiceFix(Text label, Place place);

void checkFiles(Report& report);
void checkValues(Report& report);
void checkPassages(Report& report);
void checkSecrets(Report& report);
/// Whether each room, secret and exit can be reached.
void checkProgress(Report& report);
/// Reports the rooms that cannot be reached, once for each cause.
void reportUnreached(Report& report, const std::vector<bool>& reached);
/// Whether a pupil can answer each question, and win each chest.
void checkQuestions(Report& report);
void checkSkipping(Report& report);

/// A game in progress is not checked for progress, since the program has already rewritten it.
std::vector<Problem> checkMaze(const Maze& maze, const DataFolder* data, bool inProgress, bool hints);

} // namespace maze::challenge
