#include "libmaze/mcminos/solver/rocks/push_search.h"

#include "libmaze/mcminos/solver/packed.h"

#include <bit>

namespace maze::mcminos::solver {

PushSearch::PushSearch(const Yard& yard, Way way, int caution)
    : yard_(yard), way_(way), caution_(caution), goals_(way == Way::Pushing ? yard.targets : yard.rocks),
      distances_(distancesToGoals()),
      packingOrder_(way == Way::Pushing ? yard.packingOrder() : std::vector(1, goals_)), isGoal_(yard.size()),
      rockKeys_(yard.size()), position_(yard, deadSpots()),
      rocks_(way == Way::Pushing ? yard.rocks : yard.targets) {
    for (const Spot goal : goals_) {
        isGoal_[goal] = 1;
    }
    std::ranges::generate(rockKeys_, [random = Random()]() mutable { return random.next(); });
    addRoots();
}

std::vector<std::vector<int>> PushSearch::distancesToGoals() const {
    std::vector<std::vector<int>> distances;
    distances.reserve(goals_.size());
    for (const Spot goal : goals_) {
        distances.push_back(way_ == Way::Pushing ? yard_.pushesTo(goal) : yard_.pushesFrom(goal));
    }
    return distances;
}

std::vector<std::uint8_t> PushSearch::deadSpots() const {
    std::vector<std::uint8_t> dead(yard_.size());
    for (std::size_t spot = 0; spot < dead.size(); ++spot) {
        const auto isCutOff = [spot](const std::vector<int>& pushes) { return pushes[spot] == Yard::never; };
        dead[spot] = std::ranges::all_of(distances_, isCutOff) ? 1 : 0;
    }
    return dead;
}

void PushSearch::addRoots() {
    position_.setRocks(rocks_);
    if (way_ == Way::Pulling) {
        // He may end anywhere.
        for (Spot spot = 1; spot < yard_.size(); ++spot) {
            if (position_.isFree(spot)) {
                add({.parent = static_cast<NodeId>(nodes_.size()), .move = {}, .player = spot}, 0);
            }
        }
        return;
    }
    Node root{.move = {}, .player = yard_.player};
    position_.survey(yard_.player);
    for (const Spot pea : yard_.peas) {
        if (!position_.canWalkTo(pea) && hiddenPeas_.size() < std::numeric_limits<std::uint32_t>::digits) {
            root.peasLeft |= 1U << hiddenPeas_.size();
            hiddenPeas_.push_back(pea);
        }
    }
    add(root, 0);
}

std::size_t PushSearch::weight() const {
    constexpr std::size_t upkeep = 64;
    return (nodes_.capacity() * sizeof(Node)) + (allRocks_.capacity() * sizeof(Spot)) +
           (nodes_.size() * upkeep);
}

PushSearch::NodeId PushSearch::pick() {
    auto shelf = shelves_.upper_bound(lastShelf_);
    if (shelf == shelves_.end()) {
        shelf = shelves_.begin();
    }
    lastShelf_ = shelf->first;
    const NodeId node = ~shelf->second.top().second;
    shelf->second.pop();
    if (shelf->second.empty()) {
        shelves_.erase(shelf);
    }
    return node;
}

std::optional<int> PushSearch::match() {
    const std::size_t rows = goals_.size();
    const std::size_t columns = rocks_.size();
    costs_.resize(rows * columns);
    for (std::size_t column = 0; column < columns; ++column) {
        cluster_.clear();
        // Without spare rocks, such a position is never kept.
        const bool isFrozen = yard_.spareRocks() > 0 && position_.isFrozen(rocks_[column], cluster_);
        for (std::size_t row = 0; row < rows; ++row) {
            const int pushes = distances_[row][rocks_[column]];
            costs_[(row * columns) + column] = isFrozen && pushes > 0 ? Yard::never : pushes;
        }
    }
    goalOf_ = assignment_.solve(costs_, rows, columns);
    int total = 0;
    for (std::size_t column = 0; column < columns; ++column) {
        total += goalOf_[column] < rows ? costs_[(goalOf_[column] * columns) + column] : 0;
    }
    return total < Yard::never ? std::optional(total) : std::nullopt;
}

std::vector<Push> PushSearch::movesOf(const Node& node) {
    const bool hasSpares = yard_.spareRocks() > 0;
    if (position_.survey(node.player).regions > 1 && way_ == Way::Pushing) {
        wanted_ = isGoal_;
        for (const Spot rock : rocks_) {
            wanted_[rock] = isGoal_[rock] == 0 && !hasSpares ? 1 : 0;
        }
        for (std::uint32_t left = node.peasLeft; left != 0; left &= left - 1) {
            wanted_[hiddenPeas_[static_cast<std::size_t>(std::countr_zero(left))]] = 1;
        }
        if (auto pushes = position_.pushesIntoCorral(wanted_, hasSpares)) {
            return std::move(*pushes);
        }
    }
    std::vector<Push> moves;
    for (const Spot rock : rocks_) {
        for (const Direction direction : allDirections) {
            const Spot to = yard_.next(rock, direction);
            const bool isOpen =
                way_ == Way::Pushing
                    ? position_.isFree(to) && position_.canWalkTo(yard_.next(rock, opposite(direction)))
                    : position_.canWalkTo(to) && position_.isFree(yard_.next(to, direction));
            if (isOpen && (hasSpares || !position_.isDead(to))) {
                moves.push_back({rock, direction});
            }
        }
    }
    return moves;
}

bool PushSearch::freezesOffTarget(Spot rock) {
    cluster_.clear();
    return way_ == Way::Pushing && yard_.spareRocks() == 0 && position_.isFrozen(rock, cluster_) &&
           std::ranges::any_of(cluster_, [this](Spot each) { return isGoal_[each] == 0; });
}

int PushSearch::packed() const {
    int total = 0;
    for (const std::vector<Spot>& group : packingOrder_) {
        const auto filled =
            std::ranges::count_if(group, [this](Spot spot) { return position_.hasRock(spot); });
        total += static_cast<int>(filled);
        if (filled < std::ssize(group)) {
            break;
        }
    }
    return total;
}

std::optional<std::uint64_t> PushSearch::add(Node node, int pushesLeft) {
    ++surveys_;
    const auto [home, regions] = position_.survey(node.player);
    for (std::size_t pea = 0; pea < hiddenPeas_.size(); ++pea) {
        if (position_.canWalkTo(hiddenPeas_[pea])) {
            node.peasLeft &= ~(1U << pea);
        }
    }
    std::uint64_t key = mixed(node.peasLeft, home);
    for (const Spot rock : rocks_) {
        key ^= rockKeys_[rock];
    }
    const auto id = static_cast<NodeId>(nodes_.size());
    if (!known_.emplace(key, id).second) {
        return std::nullopt;
    }
    nodes_.push_back(node);
    allRocks_.insert(allRocks_.end(), rocks_.begin(), rocks_.end());
    shelves_[{packed() - std::popcount(node.peasLeft), regions}].emplace(
        (4 * pushesLeft) + (caution_ * node.depth), ~id);
    return key;
}

std::optional<std::vector<Push>> PushSearch::tryMove(NodeId parent, Push move, int pushesLeft,
                                                     const PushSearch* other) {
    const auto rock = std::ranges::find(rocks_, move.rock);
    const Spot to = yard_.next(move.rock, move.direction);
    if (const std::size_t goal = goalOf_[static_cast<std::size_t>(rock - rocks_.begin())];
        goal < goals_.size()) {
        pushesLeft += std::min(2, distances_[goal][to] - distances_[goal][move.rock]);
    }
    const Node node{parent, nodes_[parent].peasLeft, move,
                    way_ == Way::Pushing ? move.rock : yard_.next(to, move.direction),
                    static_cast<std::uint16_t>(nodes_[parent].depth + 1)};
    *rock = to;
    position_.moveRock(move.rock, to);
    const auto key = freezesOffTarget(to) ? std::nullopt : add(node, pushesLeft);
    const bool isSolved =
        key && way_ == Way::Pushing && nodes_.back().peasLeft == 0 && packed() == std::ssize(goals_);
    position_.moveRock(to, move.rock);
    *rock = move.rock;

    const auto newest = static_cast<NodeId>(nodes_.size() - 1);
    if (isSolved) {
        return pushesOf(newest);
    }
    if (!key || other == nullptr || !other->known_.contains(*key)) {
        return std::nullopt;
    }
    std::vector<Push> first = pushesOf(newest);
    std::vector<Push> second = other->pushesOf(other->known_.at(*key));
    if (way_ == Way::Pulling) {
        std::swap(first, second);
    }
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// From the start to the node, or from the node to the end.
std::vector<Push> PushSearch::pushesOf(NodeId node) const {
    std::vector<Push> pushes;
    for (; nodes_[node].parent != node; node = nodes_[node].parent) {
        const Push move = nodes_[node].move;
        pushes.push_back(way_ == Way::Pushing
                             ? move
                             : Push{yard_.next(move.rock, move.direction), opposite(move.direction)});
    }
    if (way_ == Way::Pushing) {
        std::ranges::reverse(pushes);
    }
    return pushes;
}

std::optional<std::vector<Push>> PushSearch::advance(const PushSearch* other) {
    const NodeId node = pick();
    std::ranges::copy(std::span(allRocks_).subspan(node * rocks_.size(), rocks_.size()), rocks_.begin());
    position_.setRocks(rocks_);
    const auto pushesLeft = match();
    if (!pushesLeft) {
        return std::nullopt;
    }
    for (const Push move : movesOf(nodes_[node])) {
        if (auto pushes = tryMove(node, move, *pushesLeft, other)) {
            return pushes;
        }
    }
    return std::nullopt;
}

} // namespace maze::mcminos::solver
