#include "libmaze/challenge/checks/report.h"

#include "libmaze/core/strings.h"

namespace maze::challenge {
namespace {

/// The lines that are neither blank nor a value: labels, and whatever a designer has added.
int labelLines(const RoomFile& room) {
    int count = 0;
    for (std::size_t line = 0; line < room.file().size(); ++line) {
        count += stripped(room.file()[line]).empty() ? 0 : 1;
    }
    for (const EntryInfo& info : entries()) {
        count -= room[info.entry].empty() ? 0 : 1;
    }
    return count;
}

Fix rebuildFix(std::size_t index, bool losesLines) {
    return mazeFix(
        Text::tr("Rebuild it as a clone"),
        [index](Batch& batch) {
            Maze& maze = batch.maze();
            RoomFile::Values values = maze.rooms()[index]->values();
            std::erase_if(values, [&](const auto& value) { return !maze.rooms()[index]->has(value.first); });
            return batch.newRoomFile().with(values).map(
                [&](RoomFile file) { maze.setFile(index, std::move(file)); });
        },
        losesLines ? Fix::When::Singly : Fix::When::OnRequest);
}

void checkLayout(Report& report, const Room& room, const LineMap& common, int usualLabels) {
    const std::size_t index = report.maze.indexOf(room);
    std::vector<Entry> missing;
    std::optional<Entry> moved;
    for (const EntryInfo& info : entries()) {
        const int usual = common[static_cast<std::size_t>(info.entry)] + 1;
        if (!room->has(info.entry)) {
            missing.push_back(info.entry);
        } else if (!moved && usual > 0 && room->lineOf(info.entry) != usual) {
            moved = info.entry;
        }
    }
    if (!missing.empty()) {
        report.add(kinds::entryMissing,
                   Text::tr("Entries that were not found in the file: %1, the first being \"%2\"")
                       .arg(missing.size())
                       .arg(infoOf(missing.front()).label),
                   report.placeOf(room));
    }
    if (moved) {
        report.add(
            kinds::layoutMismatch,
            Text::tr("\"%1\" is on line %2, but on line %3 in most rooms, and the program goes by line")
                .arg(infoOf(*moved).label)
                .arg(room->lineOf(*moved))
                .arg(common[static_cast<std::size_t>(*moved)] + 1),
            report.placeOf(room, moved), {rebuildFix(index, labelLines(*room.file) > usualLabels)});
    }
    if (room->blankLinesAtEnd() < 2) {
        Fix append = mazeFix(
            Text::tr("Append them"),
            [index](Batch& batch) {
                Maze& maze = batch.maze();
                maze.setFile(index, maze.rooms()[index]->withBlankLinesAtEnd());
                return Result<void>();
            },
            Fix::When::Unasked);
        append.independent = true;
        Place place = report.placeOf(room);
        place.line = static_cast<int>(room->file().size());
        report.add(kinds::trailingBlankLines,
                   Text::tr("The file does not end in two blank lines, which may make the program fail"),
                   place, {append});
    }
}

void checkName(Report& report, const Room& room, std::size_t width, const std::set<std::string>& names) {
    if (room.name().size() == width) {
        return;
    }
    const std::string name = padded(room.number, width);
    std::vector<Fix> fixes;
    if (name.size() == width && !names.contains(name)) {
        fixes.push_back(
            mazeFix(Text::tr("Rename it to %1.txt").arg(name),
                    [index = report.maze.indexOf(room), number = room.number, width](Batch& batch) {
                        batch.maze().setNumber(index, number, width);
                        return Result<void>();
                    },
                    Fix::When::Unasked, {name}));
    }
    report.add(kinds::roomNameWidth,
               Text::tr("The program looks for files with %1 digits, so it will not find %2")
                   .arg(width)
                   .arg(room.fileName),
               report.placeOf(room), std::move(fixes));
}

void checkEvents(Report& report, const Room& room) {
    const bool isEntrance = room.number == entrance;
    if (!isEntrance && !report.maze.isExit(room.number)) {
        return;
    }
    RoomFile::Values events;
    for (const Entry entry :
         {Entry::ChallengeType, Entry::RoomPoints, Entry::Scene, Entry::SecretName, Entry::UnlockSecret}) {
        if (!room[entry].empty() && (entry != Entry::RoomPoints || numberOf(room[entry]) != 0.0)) {
            events.emplace_back(entry, "");
        }
    }
    if (!events.empty()) {
        report.add(
            isEntrance ? kinds::startRoomEvents : kinds::exitRoomEvents,
            isEntrance
                ? Text::tr("Points, a challenge, a secret, a lock or a cutscene in the entrance make the "
                           "program misbehave")
                : Text::tr("The maze ends on entering an exit, so its points, challenge, secret or cutscene "
                           "never happen"),
            report.placeOf(room, events.front().first),
            {report.valuesFix(Text::tr("Clear them"), room, events)});
    }
}

void checkExits(Report& report) {
    const auto exits = report.maze.settings(SideFile::Finish).all();
    const auto add = [&](const Text& message, std::string_view key) {
        report.add(kinds::exitMissing, message, report.placeOf(SideFile::Finish, key),
                   {choiceFix(Text::tr("Pick a room"), report.placeOf(SideFile::Finish, key))});
    };
    if (std::ranges::all_of(exits, [](const Setting& exit) { return exit.value.empty(); })) {
        add(Text::tr("The maze has no exit"), exitKeys.front());
    }
    for (const Setting& exit : exits) {
        if (!exit.value.empty() && report.maze.find(roomNumberOf(exit.value)) == nullptr) {
            add(Text::tr("\"%1\" is named as an exit, but there is no such room").arg(excerpt(exit.value)),
                exit.key);
        }
    }
}

void checkSettingSpaces(Report& report, SideFile file) {
    const Settings& settings = report.maze.settings(file);
    for (const Setting& setting : settings.all()) {
        if (const auto line = static_cast<std::size_t>(setting.line);
            line < settings.file().size() && !setting.value.empty() &&
            settings.file()[line] != setting.value) {
            report.add(
                kinds::valueWhitespace,
                Text::tr("\"%1\" has spaces at an end, which can cause faults").arg(excerpt(setting.value)),
                report.placeOf(file, setting.key),
                {mazeFix(
                    Text::tr("Trim it"),
                    [file, setting](Batch& batch) {
                        return batch.setSetting(file, setting.key, setting.value);
                    },
                    Fix::When::Unasked)});
        }
    }
}

} // namespace

void checkFiles(Report& report) {
    const Maze& maze = report.maze;
    const auto common = maze.commonLines();
    const std::size_t width = maze.nameWidth();
    const int usualLabels = labelLines(maze.newRoomFile());
    std::set<std::string> names;
    std::ranges::transform(maze.rooms(), std::inserter(names, names.end()), &Room::name);
    for (const Room& room : maze.rooms()) {
        if (!room->lines()) {
            report.add(
                kinds::layoutUnrecognised,
                Text::tr("The entries of %1 cannot be found, so it is shown as text and never rewritten")
                    .arg(room.fileName),
                report.placeOf(room));
            continue;
        }
        checkLayout(report, room, common.value(), usualLabels);
        checkName(report, room, width, names);
        checkEvents(report, room);
    }
    if (maze.find(entrance) == nullptr) {
        report.add(kinds::startRoomMissing,
                   Text::tr("The maze has no room %1, where play starts").arg(padded(entrance, width)), {},
                   {mazeFix(Text::tr("Create it"), [](Batch& batch) {
                       return batch.addRoom({}, entrance).map([](std::size_t) {});
                   })});
    }
    checkExits(report);
    std::ranges::for_each(allSideFiles, [&](SideFile file) { checkSettingSpaces(report, file); });
}

} // namespace maze::challenge
