#include "libmaze/challenge/play/walk_search.h"

#include <deque>
#include <unordered_map>

namespace maze::challenge {
namespace {

class Search {
public:
    explicit Search(const Maze& maze) : maze_(maze), isDecisive_(maze.rooms().size()) {
        // Any other challenge only opens its own room's doors, and can be answered whenever the player is
        // there.
        const auto mark = [&](std::optional<RoomNumber> number) {
            if (const Room* const room = maze.find(number)) {
                isDecisive_[maze.indexOf(*room)] = true;
            }
        };
        for (const Secret& secret : maze.secrets()) {
            std::ranges::for_each(secret.challenges, mark);
        }
        for (const Room& room : maze.rooms()) {
            mark(room->keptSecret().empty() ? std::nullopt : std::optional(room.number));
            for (const AddedPassage& added : addedPassagesOf(room[Entry::PassagesToAdd])) {
                mark(added.room);
            }
        }
        std::ranges::copy_if(maze.rooms(), std::back_inserter(decisive_),
                             [&](const Room& room) { return isDecisive_[maze.indexOf(room)]; });
    }

    Finding run(const Walk& start, const SearchLimits& limits) {
        add(start, 0, {});
        for (std::size_t index = 0; !open_.empty() && limits.allow(index, weight_); ++index) {
            const Walk walk = std::move(open_.front());
            open_.pop_front();
            weight_ -= walk.weight();
            if (!situations_[index].isWon) {
                expand(walk, index);
            }
        }
        Finding finding = findingOf(situations_, maze_.rooms().size(), open_.empty());
        finding.metChance = metChance_;
        return finding;
    }

private:
    void expand(const Walk& walk, std::size_t index) {
        addAnswered(walk, index, std::nullopt);
        for (const Direction wall : allDirections) {
            if (const Passage way = walk.passage(walk.room(), wall);
                way.door == Door::Open && maze_.find(way.target) != nullptr) {
                Walk next = walk;
                next.go(wall);
                if (!addAnswered(next, index, wall) || isDecisive_[maze_.indexOf(*maze_.find(way.target))]) {
                    add(next, index, {wall, false});
                }
            }
        }
    }

    bool addAnswered(const Walk& walk, std::size_t parent, std::optional<Direction> wall) {
        const auto answer = walk.rightAnswer();
        if (!answer) {
            metChance_ = metChance_ || (walk.question() && walk.room()->challenge() == ChallengeKind::Number);
            return false;
        }
        Walk solved = walk;
        solved.answer(*answer);
        add(solved, parent, {wall, true});
        return true;
    }

    /// All that decides where the player can get to from here.
    std::string keyOf(const Walk& walk) const {
        std::string key =
            std::to_string(static_cast<int>(walk.room().number)) + (walk.question() ? '?' : ' ');
        for (const Room& theirs : decisive_) {
            const Room& room = *walk.maze().find(theirs.number);
            key += static_cast<char>('a' + (walk.isSolved(room) ? 1 : 0) + (walk.gaveSecret(room) ? 2 : 0));
            for (const Direction wall : allDirections) {
                const Passage way = walk.passage(room, wall);
                key += static_cast<char>('A' + static_cast<int>(way.door));
                key += way.target != room->target(wall)
                           ? std::to_string(static_cast<int>(way.target.value_or(RoomNumber{})))
                           : "";
            }
        }
        return key;
    }

    void add(const Walk& walk, std::size_t parent, Move move) {
        const auto [entry, isNew] = known_.try_emplace(keyOf(walk), situations_.size());
        if (isNew) {
            situations_.push_back(
                {walk.maze().indexOf(walk.room()), walk.outcome() == Outcome::Won, parent, move, {}});
            open_.push_back(walk);
            weight_ += walk.weight() + entry->first.size() + (4 * sizeof(Situation));
        }
        situations_[entry->second].sources.push_back(parent);
    }

    const Maze& maze_;
    std::vector<Situation> situations_;
    bool metChance_ = false;
    std::vector<bool> isDecisive_;
    std::vector<Room> decisive_;
    std::unordered_map<std::string, std::size_t> known_;
    std::deque<Walk> open_;
    std::size_t weight_ = 0;
};

} // namespace

Finding searchWalks(const Walk& start, const SearchLimits& limits) {
    return Search(start.maze()).run(start, limits);
}

} // namespace maze::challenge
