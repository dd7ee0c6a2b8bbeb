#include "libmaze/challenge/play/key_maze.h"

#include "libmaze/core/random.h"

#include <set>

namespace maze::challenge {
namespace {

bool canBeAnswered(const RoomFile& room, Random& random) {
    switch (room.challenge()) {
    case ChallengeKind::None: return true;
    case ChallengeKind::Number: return room.numberChallenge().draw(random, 1).has_value();
    case ChallengeKind::Word:
        return std::ranges::any_of(itemsOf(room[Entry::WordAnswer]),
                                   [](const std::string& answer) { return !answer.empty(); });
    }
    return false;
}

/// The rooms whose challenges reveal a secret; none if it stays hidden for ever.
std::optional<std::vector<std::size_t>> revealersOf(const Maze& maze, const Secret& secret) {
    std::set<std::size_t> rooms;
    for (const std::optional<RoomNumber> number : secret.challenges) {
        const Room* const room = maze.find(number);
        if (room == nullptr || (*room)->challenge() == ChallengeKind::None) {
            return std::nullopt;
        }
        rooms.insert(maze.indexOf(*room));
    }
    return std::vector(rooms.begin(), rooms.end());
}

} // namespace

std::optional<KeyMaze> KeyMaze::of(const Maze& maze, std::uint64_t seed) {
    Random random(seed);
    const bool isSound = std::ranges::all_of(maze.rooms(), [&](const Room& room) {
        return room->lines() && (maze.isExit(room.number) || canBeAnswered(*room.file, random));
    });
    if (!isSound || maze.find(entrance) == nullptr || maze.isExit(entrance)) {
        return std::nullopt;
    }
    KeyMaze keys(maze);
    if (!keys.addPassages(maze)) {
        return std::nullopt;
    }
    keys.placeSecrets(maze);
    return keys;
}

KeyMaze::KeyMaze(const Maze& maze)
    : spots_(maze.rooms().size()), start_(maze.indexOf(*maze.find(entrance))),
      challenges_(maze.secrets().size()), keepers_(maze.secrets().size()) {
    for (const Room& room : maze.rooms()) {
        if (maze.isExit(room.number)) {
            spots_[maze.indexOf(room)].isExit = true;
        } else {
            addDoors(maze, room);
        }
    }
}

void KeyMaze::addDoors(const Maze& maze, const Room& room) {
    const std::size_t index = maze.indexOf(room);
    const Secret* const key = maze.findSecret(room[Entry::UnlockSecret]);
    for (const Direction wall : allDirections) {
        const Room* const target = maze.find(room->target(wall));
        if (target == nullptr) {
            continue;
        }
        const std::size_t to = maze.indexOf(*target);
        const Door door = room->door(wall);
        if (door == Door::Open) {
            spots_[index].ways.push_back({wall, to, std::nullopt});
        } else if (door == Door::Locked && key != nullptr) {
            spots_[index].ways.push_back({wall, to, held(maze.indexOf(*key))});
        } else if (door != Door::Locked && room->challenge() != ChallengeKind::None) {
            spots_[index].ways.push_back({wall, to, solved(index)});
        }
    }
}

bool KeyMaze::addPassages(const Maze& maze) {
    std::map<std::pair<RoomNumber, Direction>, RoomNumber> targets;
    for (const Room& keeper : maze.rooms()) {
        if (maze.findSecret(keeper->keptSecret()) == nullptr) {
            continue;
        }
        for (const AddedPassage& added : addedPassagesOf(keeper[Entry::PassagesToAdd])) {
            const Room* const from = maze.find(added.room);
            if (from == nullptr || maze.isExit(added.room)) {
                continue;
            }
            const Room* const to = maze.find(added.target);
            const auto first =
                targets
                    .try_emplace({added.room, added.wall}, (*from)->target(added.wall).value_or(added.target))
                    .first;
            if (added.door != Door::Open || to == nullptr || first->second != added.target) {
                return false;
            }
            spots_[maze.indexOf(*from)].ways.push_back(
                {added.wall, maze.indexOf(*to), gave(maze.indexOf(keeper))});
        }
    }
    return true;
}

KeyMaze::Facts KeyMaze::neededFacts() const {
    Facts isNeeded = noFacts();
    for (const Spot& spot : spots_) {
        for (const Way& way : spot.ways) {
            if (way.needs) {
                isNeeded[*way.needs] = true;
            }
        }
    }
    return isNeeded;
}

void KeyMaze::placeSecrets(const Maze& maze) {
    const Facts isNeeded = neededFacts();
    for (std::size_t room = 0; room < size(); ++room) {
        const Secret* const secret = maze.findSecret(maze.rooms()[room]->keptSecret());
        if (secret != nullptr && !spots_[room].isExit &&
            (isNeeded[gave(room)] || isNeeded[held(maze.indexOf(*secret))])) {
            keepers_[maze.indexOf(*secret)].push_back(room);
        }
    }
    for (std::size_t secret = 0; secret < keepers_.size(); ++secret) {
        auto revealers = revealersOf(maze, maze.secrets()[secret]);
        if (keepers_[secret].empty() || !revealers) {
            continue;
        }
        challenges_[secret] = std::move(*revealers);
        for (const std::size_t room : keepers_[secret]) {
            spots_[room].secret = secret;
        }
        for (const std::size_t room : challenges_[secret]) {
            spots_[room].reveals.push_back(secret);
        }
    }
    for (std::size_t room = 0; room < size(); ++room) {
        for (Way& way : spots_[room].ways) {
            if (way.needs == solved(room) && spots_[room].reveals.empty()) {
                way.needs.reset();
            }
        }
    }
}

std::vector<KeyMaze::Fact> KeyMaze::gainsIn(std::size_t room, const Facts& facts, bool answers) const {
    const Spot& spot = spots_[room];
    std::vector<Fact> gains;
    if (answers && !spot.isExit && !spot.reveals.empty() && !facts[solved(room)]) {
        gains.push_back(solved(room));
    }
    const auto isSolved = [&](std::size_t other) {
        return facts[solved(other)] || (answers && other == room);
    };
    if (spot.secret && !facts[gave(room)] && std::ranges::all_of(challenges_[*spot.secret], isSolved)) {
        gains.push_back(gave(room));
        gains.push_back(held(*spot.secret));
    }
    return gains;
}

} // namespace maze::challenge
