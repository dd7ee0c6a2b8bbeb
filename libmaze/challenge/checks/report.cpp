#include "libmaze/challenge/checks/report.h"

#include "libmaze/core/joint_operation.h"

namespace maze::challenge {
namespace {

Result<JointChange> editAll(maze::Level& level, JointOperation::Group group) {
    std::map<std::size_t, Error> refusals;
    return Level::of(level)
        .edit([&](Maze& maze) {
            Batch batch(maze);
            for (std::size_t place = 0; place < group.size(); ++place) {
                if (const auto done = group[place]->partAs<BatchEdit>()(batch); !done) {
                    refusals.emplace(place, done.error());
                }
            }
            return batch.finish();
        })
        .map([&](Change change) { return JointChange{std::move(change), std::move(refusals)}; });
}

} // namespace

Place Report::placeOf(const Room& room, std::optional<Entry> entry) const {
    return {entry ? room->lineOf(*entry) : 0,
            entry ? infoOf(*entry).key : "",
            {},
            maze.indexOf(room),
            room.fileName,
            static_cast<int>(room.number)};
}

Place Report::placeOf(SideFile file, std::string_view key) const {
    const Setting* const setting = maze.settings(file).find(key);
    return {setting != nullptr && maze.settings(file).exists() ? setting->line + 1 : 0,
            std::string(key),
            {},
            {},
            maze.fileNameOf(file)};
}

Fix Report::valuesFix(Text label, const Room& room, RoomFile::Values values, Fix::When when) const {
    Fix fix = mazeFix(
        std::move(label),
        [index = maze.indexOf(room), values = std::move(values)](Batch& batch) {
            return setValues(batch.maze(), index, values);
        },
        when);
    fix.independent = true;
    return fix;
}

Fix mazeFix(Text label, BatchEdit edit, Fix::When when, std::vector<std::string> claims) {
    return {std::move(label), when, JointOperation{editAll, std::move(edit), std::move(claims)}};
}

Fix choiceFix(Text label, Place place) {
    return {std::move(label), Fix::When::ByChoice, nullptr, false, std::move(place)};
}

std::vector<Problem> checkMaze(const Maze& maze, const DataFolder* data, bool inProgress, bool hints) {
    Report report{maze, data};
    checkFiles(report);
    checkValues(report);
    checkPassages(report);
    checkSecrets(report);
    const bool allRead =
        std::ranges::all_of(maze.rooms(), [](const Room& room) { return room->lines().has_value(); });
    if (!inProgress && allRead && maze.find(entrance) != nullptr) {
        checkProgress(report);
        if (hints) {
            checkSkipping(report);
        }
    }
    if (!inProgress) {
        checkQuestions(report);
    }
    std::ranges::stable_sort(report.problems, {}, [](const Problem& problem) {
        return std::tuple(problem.kind.severity, problem.place.room, problem.place.line);
    });
    return std::move(report.problems);
}

} // namespace maze::challenge
