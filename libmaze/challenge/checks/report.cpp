#include "libmaze/challenge/checks/report.h"

namespace maze::challenge {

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
        [index = maze.indexOf(room), values = std::move(values)](Maze& edited) {
            return setValues(edited, index, values);
        },
        when);
    fix.independent = true;
    return fix;
}

Fix mazeFix(Text label, std::function<Result<void>(Maze&)> edit, Fix::When when) {
    return {std::move(label), when,
            [edit = std::move(edit)](maze::Level& level) { return Level::of(level).edit(edit); }};
}

Fix choiceFix(Text label, Place place) {
    return {std::move(label), Fix::When::ByChoice, nullptr, false, std::move(place)};
}

std::vector<Problem> checkMaze(const Maze& maze, const DataFolder* data, bool inProgress) {
    Report report{maze, data};
    checkFiles(report);
    checkValues(report);
    checkPassages(report);
    checkSecrets(report);
    const bool allRead =
        std::ranges::all_of(maze.rooms(), [](const Room& room) { return room->lines().has_value(); });
    if (!inProgress && allRead && maze.find(entrance) != nullptr) {
        checkProgress(report);
    }
    std::ranges::stable_sort(report.problems, {}, [](const Problem& problem) {
        return std::tuple(problem.kind.severity, problem.place.room, problem.place.line);
    });
    return std::move(report.problems);
}

} // namespace maze::challenge
