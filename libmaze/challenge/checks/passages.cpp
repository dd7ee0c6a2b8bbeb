#include "libmaze/challenge/checks/report.h"
#include "libmaze/core/strings.h"

#include <ranges>
#include <set>

namespace maze::challenge {
namespace {

/// Without a number, the room gets the next.
Fix createFix(std::optional<RoomNumber> number, const Room& from, std::size_t index,
              std::optional<Direction> wall) {
    const auto create = [number, index, wall, beside = from.position](Batch& batch) -> Result<void> {
        if (number && batch.maze().find(number) != nullptr) {
            // The fix of another passage has just made it.
            return fail(Text::tr("There is already a room %1.").arg(batch.maze().find(number)->name()));
        }
        return batch.addRoom(beside + offsetOf(wall.value_or(Direction::Up)), number)
            .and_then(
                [&](std::size_t added) { return wall ? batch.join(index, *wall, added) : Result<void>(); });
    };
    return mazeFix(Text::tr("Create the room"), create);
}

Fix wayBackFix(std::size_t from, Direction wall, std::size_t to) {
    // A wall takes one way back, and two rooms need only one.
    const std::string target = std::to_string(to);
    return mazeFix(Text::tr("Add the way back"),
                   [from, wall, to](Batch& batch) { return batch.join(from, wall, to); },
                   Fix::When::OnRequest,
                   {target + ' ' + std::string(wordOf(wall)), target + ' ' + std::to_string(from)});
}

void checkAdded(Report& report, const Room& room) {
    const std::vector<std::string> items = itemsOf(room[Entry::PassagesToAdd]);
    const Place place = report.placeOf(room, Entry::PassagesToAdd);
    bool unreadable = false;
    for (const std::string& item : items) {
        const auto added = addedPassageOf(item);
        unreadable = unreadable || (!added && !item.empty());
        if (added &&
            (report.maze.find(added->room) == nullptr || report.maze.find(added->target) == nullptr)) {
            const RoomNumber absent = report.maze.find(added->room) == nullptr ? added->room : added->target;
            std::vector<std::string> rest = items;
            std::erase(rest, item);
            Fix remove = report.valuesFix(Text::tr("Remove the passage"), room,
                                          {{Entry::PassagesToAdd, joined(rest)}});
            remove.independent = false;
            report.add(kinds::passageTargetMissing,
                       Text::tr("A passage to add names room %1, which does not exist")
                           .arg(padded(absent, report.maze.nameWidth())),
                       place, {createFix(absent, room, 0, std::nullopt), remove});
        }
    }
    if (unreadable) {
        report.add(
            kinds::passagesToAddUnreadable,
            Text::tr(
                "The passages to add cannot be read, so what is said here about reaching rooms may be wrong"),
            place);
    }
}

void checkWall(Report& report, const Room& room, Direction wall,
               const std::set<std::pair<RoomNumber, RoomNumber>>& addedWays) {
    const Maze& maze = report.maze;
    const std::size_t index = maze.indexOf(room);
    const Room* const target = maze.find(room->target(wall));
    const Entry leadsTo = onWall(Entry::LeadsTo, wall);
    if (target == nullptr) {
        report.add(kinds::passageTargetMissing,
                   room[leadsTo].empty() ? Text::tr("%1 passage: it leads nowhere").arg(nameOf(wall))
                                         : Text::tr("%1 passage: there is no room \"%2\"")
                                               .arg(nameOf(wall))
                                               .arg(excerpt(room[leadsTo])),
                   report.placeOf(room, leadsTo),
                   {createFix(room->target(wall), room, index, wall),
                    mazeFix(Text::tr("Remove the passage"), [index, wall](Batch& batch) {
                        return clearPassage(batch.maze(), index, wall);
                    })});
        return;
    }
    const bool hasWayBack =
        target == &room || wayBack(room, wall, *target) || addedWays.contains({target->number, room.number});
    if (hasWayBack || !(*target)->lines() || maze.isExit(room.number) || maze.isExit(target->number)) {
        return;
    }
    std::vector<Fix> fixes;
    if ((*target)[onWall(Entry::Passage, opposite(wall))].empty()) {
        fixes.push_back(wayBackFix(index, wall, maze.indexOf(*target)));
    }
    report.add(kinds::passageOneWay,
               Text::tr("%1 passage: room %2 has no way back").arg(nameOf(wall)).arg(target->name()),
               report.placeOf(room, onWall(Entry::Passage, wall)), std::move(fixes));
}

} // namespace

void checkPassages(Report& report) {
    std::set<std::pair<RoomNumber, RoomNumber>> addedWays;
    for (const Room& room : report.maze.rooms()) {
        for (const AddedPassage& added : addedPassagesOf(room[Entry::PassagesToAdd])) {
            addedWays.emplace(added.room, added.target);
        }
    }
    for (const Room& room : report.maze.rooms()) {
        for (const Direction wall : allDirections) {
            if (room->door(wall) != Door::None) {
                checkWall(report, room, wall, addedWays);
            }
        }
        checkAdded(report, room);
    }
}

void checkSecrets(Report& report) {
    const Maze& maze = report.maze;
    std::set<std::string> known{""};
    for (const Secret& secret : maze.secrets()) {
        known.insert(folded(secret.name));
    }
    for (const Room& room : maze.rooms()) {
        for (const Entry entry : {Entry::SecretName, Entry::UnlockSecret}) {
            if (const std::string name(room[entry]); known.insert(folded(name)).second) {
                report.add(kinds::secretUndefined,
                           Text::tr("Secrets.txt has no secret \"%1\"").arg(excerpt(name)),
                           report.placeOf(room, entry),
                           {mazeFix(
                               Text::tr("Add the secret"),
                               [name](Batch& batch) { return batch.addSecret(name).map([](std::size_t) {}); },
                               Fix::When::Unasked)});
            }
        }
    }
    const LineFile& file = maze.settings(SideFile::Secrets).file();
    std::map<std::string, int> lines;
    for (std::size_t line = 0; line < file.size(); ++line) {
        ++lines[folded(stripped(file[line]))];
    }
    // Of two secrets with one name, it is the later that the program never finds.
    for (const Secret& secret : std::views::reverse(maze.secrets())) {
        if (std::exchange(lines[folded(secret.name)], 0) > 1) {
            std::string name;
            for (int number = 2; name.empty() || lines.contains(folded(name)); ++number) {
                name = secret.name + ' ' + std::to_string(number);
            }
            report.add(kinds::secretNameDuplicate,
                       Text::tr("Another line of Secrets.txt is also \"%1\", and the program finds a secret "
                                "by searching for its name")
                           .arg(excerpt(secret.name)),
                       report.placeOf(SideFile::Secrets, secretKey(secret.index)),
                       {mazeFix(Text::tr("Rename it to %1").arg(excerpt(name)),
                                [index = secret.index, name](Batch& batch) {
                                    return batch.renameSecret(index, name);
                                })});
        }
    }
}

} // namespace maze::challenge
