#include "libmaze/challenge/checks/report.h"
#include "libmaze/challenge/edit/onward.h"
#include "libmaze/challenge/play/key_maze.h"

namespace maze::challenge {
namespace {

/// Plays a maze as a pupil who answers every question but one.
class Truant {
public:
    explicit Truant(const KeyMaze& keys) : keys_(keys) {}

    /// Counting rooms gives the same notes on every machine.
    bool isExhausted() const { return visits_ > mostVisits; }

    /// `isShut` says which walls of that room wait for its answer.
    bool getsOutWithout(std::size_t skipped, const std::function<bool(Direction)>& isShut) {
        KeyMaze::Facts facts = keys_.noFacts();
        std::vector<bool> reached(keys_.size());
        std::vector<std::size_t> rooms{keys_.start()};
        reached[keys_.start()] = true;
        // A key or an answer may open a way in a room that was seen before.
        for (bool hasNews = true; hasNews && !isExhausted();) {
            hasNews = false;
            for (std::size_t next = 0; next < rooms.size(); ++next, ++visits_) {
                const std::size_t room = rooms[next];
                if (keys_[room].isExit) {
                    return true;
                }
                for (const KeyMaze::Fact fact : keys_.gainsIn(room, facts, room != skipped)) {
                    facts[fact] = true;
                    hasNews = true;
                }
                for (const KeyMaze::Way& way : keys_[room].ways) {
                    const bool waits = room == skipped && isShut(way.wall) && !isAdded(way);
                    if (!waits && !reached[way.to] && KeyMaze::isOpen(way, facts)) {
                        reached[way.to] = true;
                        rooms.push_back(way.to);
                    }
                }
            }
        }
        return false;
    }

private:
    static constexpr std::size_t mostVisits = 5'000'000;

    bool isAdded(const KeyMaze::Way& way) const { return way.needs && *way.needs >= keys_.gave(0); }

    const KeyMaze& keys_;
    std::size_t visits_ = 0;
};

} // namespace

void checkSkipping(Report& report) {
    const Maze& maze = report.maze;
    const auto keys = KeyMaze::of(maze, 1);
    if (!keys) {
        return;
    }
    const Onward onward(maze);
    Truant truant(*keys);
    for (const Room& room : maze.rooms()) {
        if (room->challenge() == ChallengeKind::None || maze.isExit(room.number) ||
            !onward.distanceOf(room) || truant.isExhausted()) {
            continue;
        }
        const auto isShut = [&](Direction wall) {
            return room->door(wall) == Door::Closed || room->door(wall) == Door::Hidden;
        };
        const auto wouldBeShut = [&](Direction wall) {
            return isShut(wall) || (room->door(wall) == Door::Open && onward.leadsOn(room, wall));
        };
        if (!truant.getsOutWithout(maze.indexOf(room), isShut)) {
            continue;
        }
        const Place place = report.placeOf(room, Entry::ChallengeType);
        if (truant.getsOutWithout(maze.indexOf(room), wouldBeShut)) {
            report.add(kinds::challengeSkippable,
                       Text::tr("The question can be skipped: an exit can be reached without this room"),
                       place);
        } else {
            report.add(
                kinds::challengeSkippable, Text::tr("The question can be skipped: the way on is open"), place,
                {report.valuesFix(Text::tr("Close the doors that lead on"), room, onward.closing(room))});
        }
    }
}

} // namespace maze::challenge
