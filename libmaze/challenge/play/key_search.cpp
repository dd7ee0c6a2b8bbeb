#include "libmaze/challenge/play/key_search.h"

#include "libmaze/challenge/play/key_tour.h"

#include <unordered_map>

namespace maze::challenge {
namespace {

/// Goes through all situations, breadth first. Those with the same facts share them.
class KeySearch {
public:
    explicit KeySearch(const KeyMaze& maze) : maze_(maze) {}

    Finding run(const SearchLimits& limits, bool endsAtExit) {
        enter(maze_.start(), numberOf(maze_.noFacts()), 0, {});
        std::size_t index = 0;
        for (; index < situations_.size() && limits.allow(index, weight_); ++index) {
            if (endsAtExit && situations_[index].isWon) {
                break;
            }
            expand(index);
        }
        Finding finding = findingOf(situations_, maze_.size(), index == situations_.size());
        // The doors that a challenge opens in the first room count as open.
        finding.moves.insert(finding.moves.begin(), {std::nullopt, true});
        return finding;
    }

private:
    void expand(std::size_t index) {
        const std::size_t room = situations_[index].room;
        const std::size_t facts = factsOf_[index];
        if (!maze_[room].reveals.empty() && !maze_[room].isExit) {
            enter(room, facts, index, {std::nullopt, true});
        }
        for (const KeyMaze::Way& way : maze_[room].ways) {
            if (!KeyMaze::isOpen(way, *facts_[facts])) {
                continue;
            }
            enter(way.to, facts, index, {way.wall, true});
            if (!maze_[way.to].reveals.empty() && !(*facts_[facts])[KeyMaze::solved(way.to)]) {
                enter(way.to, facts, index, {way.wall, false});
            }
        }
    }

    std::size_t numberOf(KeyMaze::Facts facts) {
        const auto [entry, isNew] = numbers_.try_emplace(std::move(facts), facts_.size());
        if (isNew) {
            facts_.push_back(&entry->first);
            weight_ += (entry->first.size() / 8) + (2 * sizeof(*entry));
        }
        return entry->second;
    }

    void enter(std::size_t room, std::size_t facts, std::size_t parent, Move move) {
        if (const auto gains = maze_.gainsIn(room, *facts_[facts], move.answers); !gains.empty()) {
            KeyMaze::Facts more = *facts_[facts];
            for (const KeyMaze::Fact fact : gains) {
                more[fact] = true;
            }
            facts = numberOf(std::move(more));
        }
        const auto [entry, isNew] =
            known_.try_emplace((std::uint64_t{facts} * maze_.size()) + room, situations_.size());
        if (isNew) {
            situations_.push_back({room, maze_[room].isExit, parent, move, {}});
            factsOf_.push_back(facts);
            weight_ += 4 * sizeof(Situation);
        }
        situations_[entry->second].sources.push_back(parent);
    }

    const KeyMaze& maze_;
    std::vector<Situation> situations_;
    /// For each situation, the number of its facts.
    std::vector<std::size_t> factsOf_;
    std::unordered_map<KeyMaze::Facts, std::size_t> numbers_;
    std::vector<const KeyMaze::Facts*> facts_;
    std::unordered_map<std::uint64_t, std::size_t> known_;
    std::size_t weight_ = 0;
};

} // namespace

Finding searchKeys(const KeyMaze& maze, const SearchLimits& limits) {
    Finding tour = tourOf(maze, limits);
    if (tour.isComplete && (tour.isShortest || !tour.exit)) {
        return tour;
    }
    if (!tour.isComplete) {
        const Finding all = KeySearch(maze).run(limits, false);
        return all.exit || !tour.exit ? all : tour;
    }
    // Only a shorter walk is left to find, which is not worth a long wait.
    constexpr std::size_t mostForShorter = 300'000;
    SearchLimits brief = limits;
    brief.mostSituations = std::min(limits.mostSituations, mostForShorter);
    if (Finding shortest = KeySearch(maze).run(brief, true); shortest.exit) {
        tour.moves = std::move(shortest.moves);
        tour.exit = shortest.exit;
        tour.isShortest = true;
    }
    return tour;
}

} // namespace maze::challenge
