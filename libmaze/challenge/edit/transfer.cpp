#include "libmaze/challenge/edit/transfer.h"

#include "libmaze/challenge/edit/batch.h"
#include "libmaze/challenge/edit/rooms.h"
#include "libmaze/core/strings.h"

#include <numeric>

namespace maze::challenge {
namespace {

std::string inWidth(Entry entry, const std::string& value, std::size_t width) {
    if (const auto number = roomNumberOf(value); number && infoOf(entry).family == Entry::LeadsTo) {
        return padded(*number, width);
    }
    std::vector<std::string> items = itemsOf(value);
    for (std::string& item : items) {
        const auto added = addedPassageOf(item);
        item = added ? textOf(*added, width) : item;
    }
    return entry == Entry::PassagesToAdd ? joined(items) : value;
}

std::string listInWidth(std::string_view list, std::size_t width) {
    std::vector<std::string> items = itemsOf(list);
    for (std::string& item : items) {
        item = inWidth(Entry::LeadsTo, item, width);
    }
    return joined(items);
}

void transferRooms(Transfer& result, const Maze& ours, const Maze& pattern) {
    const RoomFile blank = pattern.newRoomFile();
    const std::size_t width = pattern.valueWidth();
    std::vector<std::size_t> old(pattern.rooms().size());
    std::iota(old.begin(), old.end(), 0);
    for (const Room& room : ours.rooms()) {
        if (!room->lines() || ours.find(room.number) != &room) {
            result.leftOut.push_back(
                Text::tr("%1, which could not be read or has the number of another room").arg(room.fileName));
            continue;
        }
        RoomFile file = blank;
        for (const auto& [entry, value] : room->values()) {
            if (value.empty() || entry == Entry::SolvedStatus || entry == Entry::FoundStatus) {
                continue;
            }
            if (auto edited = file.with({{entry, inWidth(entry, value, width)}})) {
                file = std::move(*edited);
            } else {
                result.leftOut.push_back(Text::tr("Room %1, %2: %3")
                                             .arg(room.name())
                                             .arg(infoOf(entry).label)
                                             .arg(edited.error().cause));
            }
        }
        result.maze.add(room.number, std::move(file), room.position);
    }
    result.maze.remove(old);
    result.maze.keepPositions();
}

void note(Transfer& result, std::string_view what, const Result<void>& done) {
    if (!done) {
        result.leftOut.push_back(Text::tr("%1: %2").arg(excerpt(what)).arg(done.error().cause));
    }
}

void transferSettings(Transfer& result, const Maze& ours, const Maze& pattern) {
    Maze& maze = result.maze;
    const std::size_t width = pattern.valueWidth();
    for (const SideFile file : {SideFile::Finish, SideFile::Scoring}) {
        for (const Setting& setting : pattern.settings(file).all()) {
            note(result, setting.key, setSetting(maze, file, setting.key, ""));
        }
    }
    for (const Setting& exit : ours.settings(SideFile::Finish).all()) {
        note(result, exit.key, setSetting(maze, SideFile::Finish, exit.key, listInWidth(exit.value, width)));
    }
    const Settings& scoring = ours.settings(SideFile::Scoring);
    note(result, "showHint", setSetting(maze, SideFile::Scoring, "showHint", scoring["showHint"]));
    for (std::size_t index = 0; index < scoring.count(); ++index) {
        if (const std::string_view name = scoring[chestKey(index)]; !name.empty()) {
            note(result, name, addChestContents(maze, name, scoring[chestKey(index, true)]));
        }
    }
}

void transferSecrets(Transfer& result, const Maze& ours, const Maze& pattern) {
    Maze& maze = result.maze;
    // The template's secrets go last, since ours are clones of their blocks.
    const std::size_t theirs = pattern.settings(SideFile::Secrets).count();
    Batch blanking(maze);
    for (std::size_t index = 0; index < theirs; ++index) {
        note(result, secretKey(index), blanking.setSetting(SideFile::Secrets, secretKey(index), ""));
    }
    note(result, nameOf(SideFile::Secrets), blanking.finish());

    Batch naming(maze);
    std::map<std::size_t, const Secret*> added;
    for (const Secret& secret : ours.secrets()) {
        note(result, secret.name,
             naming.addSecret(secret.name).map([&](std::size_t index) { added[index] = &secret; }));
    }
    note(result, nameOf(SideFile::Secrets), naming.finish());

    Batch filling(maze);
    const std::size_t width = pattern.valueWidth();
    for (const auto& [index, secret] : added) {
        const std::string rooms =
            listInWidth(ours.settings(SideFile::Secrets)[secretKey(secret->index, "Challenges")], width);
        Result<void> done = filling.setSetting(SideFile::Secrets, secretKey(index, "Challenges"), rooms);
        if (done) {
            done = filling.setSetting(SideFile::Secrets, secretKey(index, "CutSceneMustBeMet"),
                                      secret->sceneMustBeMet);
        }
        note(result, secret->name, done);
    }
    note(result, nameOf(SideFile::Secrets), filling.finish());
    for (std::size_t index = 0; index < theirs; ++index) {
        note(result, secretKey(index), renameSecret(maze, 0, ""));
    }
}

std::vector<Text> examplesIn(const Maze& pattern) {
    std::vector<Text> examples;
    for (const Entry entry :
         {Entry::WordAnswer, Entry::Formula, Entry::Scene, Entry::SceneIntro, Entry::SceneWrong,
          Entry::SceneSolved, Entry::SceneSecret, Entry::PassagesToAdd}) {
        // The longest shows most of the syntax.
        const Room& room = *std::ranges::max_element(pattern.rooms(), {},
                                                     [&](const Room& each) { return each[entry].size(); });
        if (!room[entry].empty()) {
            examples.push_back(Text::tr("%1: %2").arg(infoOf(entry).label).arg(room[entry]));
        }
    }
    const auto all = pattern.settings(SideFile::Secrets).all();
    if (const auto list = std::ranges::find_if(
            all, [](const Setting& each) { return each.key.ends_with("Challenges") && !each.value.empty(); });
        list != all.end()) {
        examples.push_back(Text::tr("%1: %2").arg("Secret Challenges").arg(list->value));
    }
    return examples;
}

} // namespace

Maze withoutLogs(const Maze& maze) {
    FileSet files = maze.files();
    std::erase_if(files, [](const auto& file) {
        const std::string name = asciiLower(file.first);
        return name.ends_with("_single maze player log.txt") || name.ends_with("_single maze error log.txt");
    });
    return Maze(std::move(files));
}

Result<Transfer> transfer(const Maze& ours, const Maze& pattern) {
    if (!pattern.commonLines() || !ours.commonLines()) {
        return fail(Text::tr("Both mazes need a room whose layout is recognised."));
    }
    Transfer result{withoutLogs(pattern), {}, examplesIn(pattern)};
    transferRooms(result, ours, pattern);
    transferSettings(result, ours, pattern);
    transferSecrets(result, ours, pattern);
    return result;
}

} // namespace maze::challenge
