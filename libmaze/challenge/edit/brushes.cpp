#include "libmaze/challenge/edit/brushes.h"

#include "libmaze/challenge/edit/joining.h"
#include "libmaze/challenge/edit/rooms.h"

#include <set>

namespace maze::challenge {
namespace {

/// Mazewright has pictures for these. Only Stone Wall, Spirit Wizard and Red Slime are known from the
/// program.
std::vector<std::string> ownNames(Media media) {
    switch (media) {
    case Media::RoomType:
        return {"Stone Wall", "Brick Wall", "Wooden Hall", "Cave", "Ice Hall", "Garden", "Outside"};
    case Media::Challenger: return {"Spirit Wizard", "Red Slime", "Owl", "Robot", "Dragon", "Knight"};
    case Media::Contents: return {"Gold Coins"};
    case Media::Chest: return {"Oak Chest"};
    case Media::Decoration: return {"Torch", "Banner", "Painting", "Window", "Bookshelf", "Vines"};
    case Media::Lighting: return {"Dim"};
    default: return {};
    }
}

std::string firstName(Media media, const Maze& maze, const DataFolder* data) {
    const std::vector<std::string> names = namesFor(media, maze, data);
    return names.empty() ? "" : names.front();
}

Result<void> paintPassage(Maze& maze, std::size_t index, Direction wall, Door door) {
    const Room room = maze.rooms()[index];
    const Room* const behind = maze.find(room->target(wall));
    if (door == Door::None) {
        const auto back = behind != nullptr ? wayBack(room, wall, *behind) : std::nullopt;
        return (back ? clearPassage(maze, maze.indexOf(*behind), *back) : Result<void>()).and_then([&] {
            return clearPassage(maze, index, wall);
        });
    }
    Result<void> done;
    if (behind == nullptr) {
        done = drawPassage(maze, index, wall, room.position + offsetOf(wall));
    }
    RoomFile::Values values{{onWall(Entry::Passage, wall), std::string(wordOf(door))}};
    if (door == Door::Locked && room[Entry::UnlockSecret].empty() && !maze.secrets().empty()) {
        values.emplace_back(Entry::UnlockSecret, maze.secrets().back().name);
    }
    return done.and_then([&] { return setValues(maze, index, values); });
}

Result<void> paintOneWay(Maze& maze, std::size_t index, Direction wall) {
    const Door door = maze.rooms()[index]->door(wall);
    return paintPassage(maze, index, wall, door == Door::None ? Door::Open : door).and_then([&] {
        const Room& behind = *maze.find(maze.rooms()[index]->target(wall));
        const auto back = wayBack(maze.rooms()[index], wall, behind);
        return back ? clearPassage(maze, maze.indexOf(behind), *back) : Result<void>();
    });
}

/// A secret that waits for nothing else waits for the challenge of its own room, while that has one.
Result<void> tieSecretToChallenge(Maze& maze, std::size_t index) {
    const Room& room = maze.rooms()[index];
    const Secret* const secret = maze.findSecret(room->keptSecret());
    if (secret == nullptr) {
        return {};
    }
    const std::string key = secretKey(secret->index, "Challenges");
    const bool hasChallenge = room->challenge() != ChallengeKind::None;
    const Setting* const setting = maze.settings(SideFile::Secrets).find(key);
    if (hasChallenge && setting != nullptr && setting->line >= 0 && setting->value.empty()) {
        return setSetting(maze, SideFile::Secrets, key, valueFor(maze, room.number));
    }
    if (!hasChallenge && secret->challenges.size() == 1 && secret->challenges.front() == room.number) {
        return setSetting(maze, SideFile::Secrets, key, "");
    }
    return {};
}

Result<void> paintChallenge(Maze& maze, std::size_t index, std::string_view type) {
    constexpr std::string_view exampleSum = "NUM1 + NUM2 = ?";
    const Room& room = maze.rooms()[index];
    const bool hadChallenge = room->challenge() != ChallengeKind::None;
    RoomFile::Values values{{Entry::ChallengeType, std::string(type)}};
    const auto offer = [&](Entry entry, std::string_view example) {
        if (room[entry].empty() && room->has(entry)) {
            values.emplace_back(entry, example);
        }
    };
    const std::string_view question = room[Entry::ChallengeText];
    const bool isUnwritten = room->has(Entry::ChallengeText) &&
                             (question.empty() || question == exampleSum || question == exampleWordQuestion);
    if (challengeKindOf(type) == ChallengeKind::Number) {
        if (isUnwritten) {
            values.emplace_back(Entry::ChallengeText, exampleSum);
        }
        offer(Entry::Ranges, "1~9|1~9");
        offer(Entry::Formula, "NUM1|PLUS|NUM2");
    } else if (!type.empty() && isUnwritten) {
        values.emplace_back(Entry::ChallengeText, exampleWordQuestion);
        offer(Entry::WordAnswer, exampleWordAnswer);
    }
    if (!type.empty()) {
        offer(Entry::ChallengePoints, usualPoints);
    }
    return setValues(maze, index, values).and_then([&] {
        return hadChallenge == type.empty() ? tieSecretToChallenge(maze, index) : Result<void>();
    });
}

Result<void> paintSecret(Maze& maze, std::size_t index, std::string name, const DataFolder* data) {
    if (name == Brush::newSecret) {
        // A new one: a name of the Data folder that is still free, or else a numbered key.
        const std::vector<std::string> known =
            data != nullptr ? data->names(Media::Secret) : std::vector<std::string>();
        const auto free = std::ranges::find_if(
            known, [&](const std::string& each) { return maze.findSecret(each) == nullptr; });
        name = free != known.end() ? *free : "Key";
        for (int number = 2; maze.findSecret(name) != nullptr; ++number) {
            name = "Key " + std::to_string(number);
        }
    }
    const bool isNew = !name.empty() && maze.findSecret(name) == nullptr;
    Result<void> done = (isNew ? addSecret(maze, name) : Result<void>()).and_then([&] {
        return setValues(maze, index,
                         {{Entry::SecretName, name}, {Entry::SecretStatus, name.empty() ? "" : "Here"}});
    });
    if (done && isNew) {
        done = tieSecretToChallenge(maze, index);
    }
    // Doors that were locked before there was any key get this one.
    for (std::size_t other = 0; other < maze.rooms().size() && done && isNew; ++other) {
        const Room& room = maze.rooms()[other];
        const bool locked = std::ranges::any_of(
            allDirections, [&](Direction wall) { return room->door(wall) == Door::Locked; });
        if (locked && room[Entry::UnlockSecret].empty() && room->has(Entry::UnlockSecret)) {
            done = setValues(maze, other, {{Entry::UnlockSecret, name}});
        }
    }
    return done;
}

Result<void> paintExit(Maze& maze, std::size_t index, Brush::Kind kind) {
    if (maze.isExit(maze.rooms()[index].number)) {
        return setExit(maze, index, "");
    }
    if (const Room* const exit = firstExit(maze); exit != nullptr && kind == Brush::Kind::Exit) {
        return moveExit(maze, maze.indexOf(*exit), index);
    }
    for (const Setting& exit : maze.settings(SideFile::Finish).all()) {
        if (exit.line >= 0 && maze.find(roomNumberOf(exit.value)) == nullptr) {
            return setExit(maze, index, std::string(exit.key));
        }
    }
    return fail(Text::tr("All of the maze's exits are taken. Click one to make it an ordinary room again."));
}

Result<void> paintChest(Maze& maze, std::size_t index, Direction wall, const std::string& contents,
                        const DataFolder* data) {
    const std::string_view old = maze.rooms()[index][onWall(Entry::ChestType, wall)];
    std::string type;
    if (!contents.empty()) {
        type = old.empty() ? firstName(Media::Chest, maze, data) : std::string(old);
    }
    const auto listed = maze.settings(SideFile::Scoring).all();
    if (!contents.empty() && !sameWord(contents, "Empty") &&
        std::ranges::none_of(listed, [&](const Setting& each) { return sameWord(each.value, contents); })) {
        // Where the file has no free line, the chest is just worth nothing.
        static_cast<void>(addChestContents(maze, contents, "25"));
    }
    return setValues(
        maze, index,
        {{onWall(Entry::ChestContents, wall), contents}, {onWall(Entry::ChestType, wall), type}});
}

} // namespace

std::vector<std::string> namesFor(Media media, const Maze& maze, const DataFolder* data) {
    if (data != nullptr && data->knows(media)) {
        return data->names(media);
    }
    std::vector<std::string> names;
    std::set<std::string> seen{"", "empty"};
    const auto add = [&](std::string_view name) {
        if (!name.empty() && seen.insert(folded(name)).second) {
            names.emplace_back(name);
        }
    };
    for (const EntryInfo& info : entries()) {
        if (mediaOf(info.entry) != media) {
            continue;
        }
        for (const Room& room : maze.rooms()) {
            add(room[info.entry]);
        }
    }
    // Ours come first and in their own order, so that a palette does not shift as they are used.
    std::vector<std::string> used = std::exchange(names, {});
    std::ranges::sort(used);
    seen = {"empty"};
    std::ranges::for_each(ownNames(media), add);
    std::ranges::for_each(used, add);
    return names;
}

Result<void> paint(Maze& maze, const Brush& brush, std::size_t room, Direction wall, const DataFolder* data) {
    const Room& present = maze.rooms()[room];
    const Entry first = onWall(Entry::Decoration1, wall);
    const Entry second = onWall(Entry::Decoration2, wall);
    switch (brush.kind) {
    case Brush::Kind::Passage: return paintPassage(maze, room, wall, doorOf(brush.value));
    case Brush::Kind::OneWay: return paintOneWay(maze, room, wall);
    case Brush::Kind::PassageType:
        return setValues(maze, room, {{onWall(Entry::PassageType, wall), brush.value}});
    case Brush::Kind::Decoration:
        if (brush.value.empty()) {
            return setValues(maze, room, {{first, ""}, {second, ""}});
        }
        return setValues(maze, room,
                         {{present[first].empty() || sameWord(present[first], brush.value) ? first : second,
                           brush.value}});
    case Brush::Kind::Chest: return paintChest(maze, room, wall, brush.value, data);
    case Brush::Kind::RoomType: return setValues(maze, room, {{Entry::RoomType, brush.value}});
    case Brush::Kind::Challenge: return paintChallenge(maze, room, brush.value);
    case Brush::Kind::Challenger:
        return (present->challenge() == ChallengeKind::None ? paintChallenge(maze, room, "Word")
                                                            : Result<void>())
            .and_then([&] { return setValues(maze, room, {{Entry::Challenger, brush.value}}); });
    case Brush::Kind::Secret: return paintSecret(maze, room, brush.value, data);
    case Brush::Kind::Entrance: return renumber(maze, room, entrance);
    case Brush::Kind::Exit:
    case Brush::Kind::FurtherExit: return paintExit(maze, room, brush.kind);
    }
    return {};
}

} // namespace maze::challenge
