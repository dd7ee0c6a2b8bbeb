#include "libmaze/challenge/checks/report.h"
#include "libmaze/core/strings.h"

#include <set>

namespace maze::challenge {
namespace {

/// All that a player could ever reach, if nothing is ever taken away and no one-way passage strands him.
class Progress {
public:
    explicit Progress(const Maze& maze)
        : maze_(maze), rooms_(maze.rooms().size()), solvedFor_(maze.secrets().size()) {
        for (const Room& room : maze.rooms()) {
            for (const Direction wall : allDirections) {
                stateOf(room).passages.emplace_back(room->door(wall), room->target(wall));
            }
        }
        reach(maze.find(entrance));
        while (!pending_.empty()) {
            const Room* const room = pending_.back();
            pending_.pop_back();
            visit(*room);
        }
    }

    bool isReached(const Room& room) const { return rooms_[maze_.indexOf(room)].reached; }
    bool isRecovered(std::string_view secret) const { return recovered_.contains(folded(secret)); }

    bool isSolved(std::optional<RoomNumber> number) const {
        const Room* const room = maze_.find(number);
        return room != nullptr && isReached(*room) && !maze_.isExit(room->number) &&
               (*room)->challenge() != ChallengeKind::None;
    }

    bool isRevealed(const Secret& secret) const {
        return solvedFor_[maze_.indexOf(secret)] == secret.challenges.size();
    }

private:
    struct State {
        bool reached = false;
        bool gaveSecret = false;
        std::vector<std::pair<Door, std::optional<RoomNumber>>> passages;
    };

    State& stateOf(const Room& room) { return rooms_[maze_.indexOf(room)]; }

    void reach(const Room* room) {
        if (room != nullptr && !std::exchange(stateOf(*room).reached, true)) {
            pending_.push_back(room);
            for (const Secret* const secret : maze_.secretsAwaiting(room->number)) {
                countSolved(*secret);
            }
        }
    }

    void countSolved(const Secret& secret) {
        std::size_t& solved = solvedFor_[maze_.indexOf(secret)];
        while (solved < secret.challenges.size() && isSolved(secret.challenges[solved])) {
            ++solved;
        }
        if (isRevealed(secret)) {
            wake(secret.name);
        }
    }

    void wake(std::string_view secret) {
        if (const auto waiting = waiting_.extract(folded(secret))) {
            pending_.insert(pending_.end(), waiting.mapped().begin(), waiting.mapped().end());
        }
    }

    void recover(const Room& room, const Secret& secret) {
        stateOf(room).gaveSecret = true;
        recovered_.insert(folded(secret.name));
        wake(secret.name);
        pending_.push_back(&room);
        for (const AddedPassage& added : addedPassagesOf(room[Entry::PassagesToAdd])) {
            if (const Room* const changed = maze_.find(added.room)) {
                stateOf(*changed).passages.emplace_back(added.door, added.target);
                if (isReached(*changed)) {
                    pending_.push_back(changed);
                }
            }
        }
    }

    void visit(const Room& room) {
        if (maze_.isExit(room.number)) {
            return;
        }
        const Secret* const secret =
            stateOf(room).gaveSecret ? nullptr : maze_.findSecret(room->keptSecret());
        if (secret != nullptr && isRevealed(*secret)) {
            recover(room, *secret);
        } else if (secret != nullptr) {
            waiting_[folded(secret->name)].insert(&room);
        }
        for (const auto& [door, target] : stateOf(room).passages) {
            if (door == Door::Locked && !isRecovered(room[Entry::UnlockSecret])) {
                waiting_[folded(room[Entry::UnlockSecret])].insert(&room);
            } else if (door == Door::Open || door == Door::Locked ||
                       (door != Door::None && room->challenge() != ChallengeKind::None)) {
                reach(maze_.find(target));
            }
        }
    }

    const Maze& maze_;
    std::vector<State> rooms_;
    /// For each secret, how many of its challenges are solved, counted from the first.
    std::vector<std::size_t> solvedFor_;
    std::set<std::string> recovered_;
    std::vector<const Room*> pending_;
    /// The rooms to look at again when a secret is revealed or recovered.
    std::map<std::string, std::set<const Room*>> waiting_;
};

/// `rooms` are those that name the secret as theirs.
void checkSecret(Report& report, const Progress& progress, const Secret& secret,
                 std::span<const Room* const> rooms) {
    const Maze& maze = report.maze;
    const Room* best = nullptr;
    const auto merit = [&](const Room& room) {
        return std::pair(progress.isReached(room) && !maze.isExit(room.number), !room->keptSecret().empty());
    };
    for (const Room* const room : rooms) {
        if (best == nullptr || merit(*room) > merit(*best)) {
            best = room;
        }
    }
    const Text message = Text::tr("The secret \"%1\" can never be recovered: %2").arg(excerpt(secret.name));
    if (best == nullptr) {
        report.add(kinds::secretUnobtainable, message.arg(Text::tr("it is in no room")),
                   report.placeOf(SideFile::Secrets, secretKey(secret.index)));
    } else if (!merit(*best).first) {
        report.add(kinds::secretUnobtainable,
                   message.arg(Text::tr("its room is an exit or cannot be reached")),
                   report.placeOf(*best, Entry::SecretName));
    } else if (!progress.isRevealed(secret)) {
        const auto unsolved = *std::ranges::find_if(
            secret.challenges, [&](std::optional<RoomNumber> number) { return !progress.isSolved(number); });
        report.add(kinds::secretUnobtainable,
                   message.arg(
                       unsolved ? Text::tr("it waits for room %1, which has no challenge that can be reached")
                                      .arg(padded(*unsolved, maze.nameWidth()))
                                : Text::tr("its list of challenges holds more than room numbers")),
                   report.placeOf(SideFile::Secrets, secretKey(secret.index, "Challenges")));
    } else {
        report.add(kinds::secretUnobtainable, message.arg(Text::tr("its room does not say that it is here")),
                   report.placeOf(*best, Entry::SecretStatus),
                   {report.valuesFix(Text::tr("Put it here"), *best, {{Entry::SecretStatus, "Here"}})});
    }
}

void checkDoors(Report& report) {
    std::set<std::pair<RoomNumber, Direction>> setBySecrets;
    for (const Room& room : report.maze.rooms()) {
        for (const AddedPassage& added : addedPassagesOf(room[Entry::PassagesToAdd])) {
            setBySecrets.emplace(added.room, added.wall);
        }
    }
    for (const Room& room : report.maze.rooms()) {
        for (const Direction wall : allDirections) {
            const Door door = room->door(wall);
            const bool stuck = door == Door::Locked
                                   ? room[Entry::UnlockSecret].empty()
                                   : door > Door::Open && room->challenge() == ChallengeKind::None;
            if (stuck && !setBySecrets.contains({room.number, wall})) {
                report.add(kinds::passageNeverOpens,
                           (door == Door::Locked
                                ? Text::tr("%1 passage: it is locked, but no secret unlocks this room")
                                : Text::tr("%1 passage: only a challenge opens it, and this room has none"))
                               .arg(nameOf(wall)),
                           report.placeOf(room, onWall(Entry::Passage, wall)),
                           {report.valuesFix(Text::tr("Make it open"), room,
                                             {{onWall(Entry::Passage, wall), "Open"}})});
            }
        }
    }
}

} // namespace

void checkProgress(Report& report) {
    const Maze& maze = report.maze;
    const Progress progress(maze);
    std::map<std::string, std::vector<const Room*>> roomsBySecret;
    std::vector<bool> reached;
    for (const Room& room : maze.rooms()) {
        roomsBySecret[folded(room[Entry::SecretName])].push_back(&room);
        reached.push_back(progress.isReached(room));
    }
    reportUnreached(report, reached);
    std::set<std::string> seen;
    for (const Secret& secret : maze.secrets()) {
        if (seen.insert(folded(secret.name)).second && !progress.isRecovered(secret.name)) {
            checkSecret(report, progress, secret, roomsBySecret[folded(secret.name)]);
        }
    }
    std::vector<const Setting*> exits;
    for (const Setting& exit : maze.settings(SideFile::Finish).all()) {
        if (maze.find(roomNumberOf(exit.value)) != nullptr) {
            exits.push_back(&exit);
        }
    }
    if (!exits.empty() && std::ranges::none_of(exits, [&](const Setting* exit) {
            return progress.isReached(*maze.find(roomNumberOf(exit->value)));
        })) {
        report.add(kinds::exitUnreachable, Text::tr("No exit can be reached"),
                   report.placeOf(SideFile::Finish, exits.front()->key));
    }
    checkDoors(report);
}

} // namespace maze::challenge
