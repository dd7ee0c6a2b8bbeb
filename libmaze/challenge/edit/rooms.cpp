#include "libmaze/challenge/edit/rooms.h"

#include "libmaze/challenge/edit/batch.h"
#include "libmaze/challenge/format/arrangement.h"
#include "libmaze/challenge/format/folder.h"
#include "libmaze/core/strings.h"

namespace maze::challenge {
namespace {

/// A room's new number; none if it is gone.
using Renaming = std::function<std::optional<RoomNumber>(RoomNumber)>;

RoomFile::Values withoutPassage(Direction wall) {
    return {{onWall(Entry::Passage, wall), ""},
            {onWall(Entry::LeadsTo, wall), ""},
            {onWall(Entry::PassageType, wall), ""}};
}

/// The values of a room that have to change. Whatever is not understood stays as it is.
RoomFile::Values renamedIn(const RoomFile& room, const Renaming& rename, std::size_t width) {
    RoomFile::Values values;
    for (const Direction wall : allDirections) {
        const auto old = roomNumberOf(room[onWall(Entry::LeadsTo, wall)]);
        if (!old) {
            continue;
        }
        const auto now = rename(*old);
        if (!now) {
            std::ranges::copy(withoutPassage(wall), std::back_inserter(values));
        } else if (now != old) {
            values.emplace_back(onWall(Entry::LeadsTo, wall), padded(*now, width));
        }
    }
    std::vector<std::string> items;
    for (const std::string& item : itemsOf(room[Entry::PassagesToAdd])) {
        const auto added = addedPassageOf(item);
        if (!added || (rename(added->room) == added->room && rename(added->target) == added->target)) {
            items.push_back(item);
        } else if (rename(added->room) && rename(added->target)) {
            items.push_back(
                textOf({*rename(added->room), added->wall, added->door, *rename(added->target), added->type},
                       width));
        }
    }
    if (items != itemsOf(room[Entry::PassagesToAdd])) {
        values.emplace_back(Entry::PassagesToAdd, joined(items));
    }
    return values;
}

std::vector<std::string> renamedList(std::string_view list, const Renaming& rename, std::size_t width) {
    std::vector<std::string> items;
    for (const std::string& item : itemsOf(list)) {
        const auto old = roomNumberOf(item);
        const auto now = old ? rename(*old) : old;
        if (now == old) {
            items.push_back(item);
        } else if (now) {
            items.push_back(padded(*now, width));
        }
    }
    return items;
}

Result<void> mendReferences(Maze& maze, const Renaming& rename, std::size_t width) {
    for (std::size_t index = 0; index < maze.rooms().size(); ++index) {
        const RoomFile::Values values = renamedIn(*maze.rooms()[index].file, rename, width);
        if (values.empty()) {
            continue;
        }
        if (auto set = setValues(maze, index, values); !set) {
            return set;
        }
    }
    Batch batch(maze);
    for (const SideFile file : {SideFile::Finish, SideFile::Secrets}) {
        for (const Setting& setting : maze.settings(file).all()) {
            const bool namesRooms = file == SideFile::Finish || setting.key.ends_with("Challenges");
            const std::vector<std::string> items = renamedList(setting.value, rename, width);
            if (!namesRooms || items == itemsOf(setting.value)) {
                continue;
            }
            if (auto set = batch.setSetting(file, setting.key, joined(items)); !set) {
                return set;
            }
        }
    }
    return batch.finish();
}

Result<void> grow(Maze& maze, SideFile file) {
    return maze.settings(file).grown().map([&](Settings grown) { maze.setSettings(file, std::move(grown)); });
}

/// Brings along the secrets and chest contents that a room names, where the maze lacks them.
Result<void> adoptNames(Batch& batch, const Maze& source, const RoomFile& room, const Renaming& rename) {
    Maze& maze = batch.maze();
    Result<void> done;
    for (const Entry entry : {Entry::SecretName, Entry::UnlockSecret}) {
        if (const Secret* const secret = source.findSecret(room[entry]);
            done && secret != nullptr && !batch.hasSecret(secret->name)) {
            const auto rooms =
                renamedList(source.settings(SideFile::Secrets)[secretKey(secret->index, "Challenges")],
                            rename, batch.valueWidth());
            done = batch.addSecret(secret->name).and_then([&](std::size_t index) {
                return batch.setSetting(SideFile::Secrets, secretKey(index, "Challenges"), joined(rooms))
                    .and_then([&] {
                        return batch.setSetting(SideFile::Secrets, secretKey(index, "CutSceneMustBeMet"),
                                                secret->sceneMustBeMet);
                    });
            });
        }
    }
    for (const Direction wall : allDirections) {
        const std::string_view contents = room[onWall(Entry::ChestContents, wall)];
        if (done && !contents.empty() && source.worthOf(contents) != 0 && maze.worthOf(contents) == 0) {
            // A full scoring file is no reason to refuse the rooms.
            static_cast<void>(addChestContents(maze, contents, std::to_string(source.worthOf(contents))));
        }
    }
    return done;
}

Result<void> deleteSecret(Maze& maze, std::size_t index) {
    const std::string old(maze.settings(SideFile::Secrets)[secretKey(index)]);
    const Secret* const first = maze.findSecret(old);
    const bool ownsName = first != nullptr && first->index == index;
    Result<void> done = maze.settings(SideFile::Secrets).withoutSecret(index).map([&](Settings rest) {
        maze.setSettings(SideFile::Secrets, std::move(rest));
    });
    for (std::size_t room = 0; room < maze.rooms().size() && done && ownsName; ++room) {
        RoomFile::Values values;
        for (const Entry entry : {Entry::SecretName, Entry::UnlockSecret}) {
            if (sameWord(maze.rooms()[room][entry], old)) {
                values.emplace_back(entry, "");
            }
        }
        if (sameWord(maze.rooms()[room]->keptSecret(), old)) {
            values.emplace_back(Entry::SecretStatus, "");
        }
        done = values.empty() ? done : setValues(maze, room, values);
    }
    return done;
}

} // namespace

Result<void> setValues(Maze& maze, std::size_t room, const RoomFile::Values& values) {
    auto file = maze.rooms()[room]->with(values);
    if (!file) {
        return fail(Text::tr("Room %1: %2").arg(maze.rooms()[room].name()).arg(file.error().cause));
    }
    maze.setFile(room, std::move(*file));
    return {};
}

Result<void> setSetting(Maze& maze, SideFile file, std::string_view key, std::string_view value) {
    return maze.settings(file).with(key, value).map([&](Settings settings) {
        maze.setSettings(file, std::move(settings));
    });
}

std::string valueFor(const Maze& maze, RoomNumber number) {
    return padded(number, maze.valueWidth());
}

std::set<Cell> takenCells(const Maze& maze) {
    std::set<Cell> taken;
    for (const Room& room : maze.rooms()) {
        taken.insert(room.position);
    }
    return taken;
}

Result<std::size_t> addRoom(Maze& maze, Cell position, std::optional<RoomNumber> number) {
    return Batch(maze).addRoom(position, number);
}

std::optional<Direction> wayBack(const Room& from, Direction wall, const Room& to) {
    for (const int quarters : {2, 1, 3, 0}) {
        if (const Direction back = turnedClockwise(wall, quarters);
            to->target(back) == from.number && (&from != &to || back != wall)) {
            return back;
        }
    }
    return std::nullopt;
}

Result<void> clearPassage(Maze& maze, std::size_t room, Direction wall) {
    return setValues(maze, room, withoutPassage(wall));
}

Result<void> join(Maze& maze, std::size_t from, Direction wall, std::size_t to,
                  std::optional<Direction> back) {
    return Batch(maze).join(from, wall, to, back);
}

Result<void> moveRooms(Maze& maze, std::span<const std::size_t> rooms, Cell offset) {
    std::set<Cell> arriving;
    for (const std::size_t index : rooms) {
        arriving.insert(maze.rooms()[index].position + offset);
    }
    if (!std::ranges::all_of(arriving, [](Cell cell) { return mapRoom.contains(cell); })) {
        return fail(Text::tr("That is beyond the edge of the map."));
    }
    for (std::size_t index = 0; index < maze.rooms().size() && offset != Cell{}; ++index) {
        Cell position = maze.rooms()[index].position;
        if (std::ranges::binary_search(rooms, index)) {
            position = position + offset;
        } else {
            while (arriving.contains(position)) {
                position = position - offset;
            }
        }
        maze.setPosition(index, position);
        maze.keepPositions();
    }
    return {};
}

void rearrange(Maze& maze) {
    for (std::size_t index = 0; const Cell position : arrange(maze)) {
        if (position != maze.rooms()[index].position) {
            maze.setPosition(index, position);
            maze.keepPositions();
        }
        ++index;
    }
}

Result<void> deleteRooms(Maze& maze, std::span<const std::size_t> rooms) {
    if (rooms.size() >= maze.rooms().size()) {
        return fail(Text::tr("A maze needs at least one room."));
    }
    std::set<RoomNumber> gone;
    for (const std::size_t index : rooms) {
        gone.insert(maze.rooms()[index].number);
    }
    const std::size_t width = maze.valueWidth();
    maze.remove(rooms);
    return mendReferences(
        maze,
        [&](RoomNumber number) {
            return gone.contains(number) && maze.find(number) == nullptr ? std::nullopt
                                                                         : std::optional(number);
        },
        width);
}

Result<void> renumber(Maze& maze, std::size_t room, RoomNumber number) {
    const RoomNumber old = maze.rooms()[room].number;
    const std::size_t nameWidth = maze.nameWidth();
    const std::size_t valueWidth = maze.valueWidth();
    const Room* const other = maze.find(number);
    if (old == number) {
        return {};
    }
    // Of two files with one number, the references stay with the other.
    if (std::ranges::count(maze.rooms(), old, &Room::number) > 1 ||
        std::ranges::count(maze.rooms(), number, &Room::number) > 1) {
        if (other != nullptr) {
            return fail(Text::tr("There is already a room %1.").arg(other->name()));
        }
        maze.setNumber(room, number, nameWidth);
        return {};
    }
    if (other != nullptr) {
        maze.setNumber(maze.indexOf(*other), old, nameWidth);
    }
    maze.setNumber(room, number, nameWidth);
    return mendReferences(
        maze,
        [&](RoomNumber each) {
            if (each == old) {
                return number;
            }
            return each == number && other != nullptr ? old : each;
        },
        valueWidth);
}

const Room* firstExit(const Maze& maze) {
    for (const Setting& exit : maze.settings(SideFile::Finish).all()) {
        if (const Room* const room = maze.find(roomNumberOf(exit.value))) {
            return room;
        }
    }
    return nullptr;
}

Result<void> setExit(Maze& maze, std::size_t room, std::string_view key) {
    const RoomNumber number = maze.rooms()[room].number;
    Result<void> done;
    for (auto old = maze.exitKeyOf(number); old && done; old = maze.exitKeyOf(number)) {
        done = setSetting(maze, SideFile::Finish, *old, "");
    }
    return done && !key.empty() ? setSetting(maze, SideFile::Finish, key, valueFor(maze, number)) : done;
}

Result<void> addSecret(Maze& maze, std::string_view name) {
    Batch batch(maze);
    return batch.addSecret(name).and_then([&](std::size_t) { return batch.finish(); });
}

Result<void> renameSecret(Maze& maze, std::size_t index, std::string_view name) {
    if (name.empty()) {
        return deleteSecret(maze, index);
    }
    Batch batch(maze);
    return batch.renameSecret(index, name).and_then([&] { return batch.finish(); });
}

Result<void> addChestContents(Maze& maze, std::string_view name, std::string_view points) {
    const Settings& scoring = maze.settings(SideFile::Scoring);
    std::size_t index = 0;
    while (index < scoring.count() && !scoring[chestKey(index)].empty() &&
           !sameWord(scoring[chestKey(index)], name)) {
        ++index;
    }
    if (index == scoring.count() && !scoring.canGrow()) {
        return fail(Text::tr(
            "The scoring file has no free line for more chest contents, and lines are never added to it."));
    }
    return (index == scoring.count() ? grow(maze, SideFile::Scoring) : Result<void>())
        .and_then([&] { return setSetting(maze, SideFile::Scoring, chestKey(index), name); })
        .and_then([&] { return setSetting(maze, SideFile::Scoring, chestKey(index, true), points); });
}

Maze excerptOf(const Maze& maze, std::span<const std::size_t> rooms) {
    Maze excerpt;
    for (const std::size_t index : rooms) {
        const Room& room = maze.rooms()[index];
        if (const auto plain = defaultRoom().with(room->values());
            plain && room->lines() && excerpt.find(room.number) == nullptr) {
            excerpt.add(room.number, *plain, room.position);
        }
    }
    Batch batch(excerpt);
    for (const Room& room : excerpt.rooms()) {
        static_cast<void>(adoptNames(batch, maze, *room.file, [](RoomNumber number) { return number; }));
    }
    static_cast<void>(batch.finish());
    excerpt.keepPositions();
    return excerpt;
}

Result<void> paste(Maze& maze, const Maze& excerpt, Cell offset) {
    const std::size_t first = maze.rooms().size();
    if (first + excerpt.rooms().size() > mostRooms) {
        return fail(Text::tr("The maze has no room for another room."));
    }
    const RoomFile blank = maze.newRoomFile();
    const std::size_t width = maze.valueWidth();
    std::set<Cell> taken = takenCells(maze);
    std::map<RoomNumber, RoomNumber> numbers;
    for (const Room& room : excerpt.rooms()) {
        numbers[room.number] = maze.nextNumber();
        maze.add(numbers[room.number], blank,
                 *taken.insert(freeCellNear(room.position + offset, taken)).first);
    }
    const Renaming rename = [&](RoomNumber number) {
        return numbers.contains(number) ? std::optional(numbers[number]) : std::nullopt;
    };
    Batch batch(maze);
    for (std::size_t index = first; const Room& room : excerpt.rooms()) {
        RoomFile::Values values = room->values();
        std::erase_if(values, [](const auto& value) {
            return value.first == Entry::SolvedStatus || value.first == Entry::FoundStatus;
        });
        std::ranges::copy(renamedIn(*room.file, rename, width), std::back_inserter(values));
        if (auto done = setValues(maze, index++, values).and_then([&] {
                return adoptNames(batch, excerpt, *room.file, rename);
            });
            !done) {
            return done;
        }
    }
    return batch.finish();
}

} // namespace maze::challenge
