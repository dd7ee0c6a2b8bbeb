#include "libmaze/mcminos/solver/matching.h"
#include "libmaze/mcminos/solver/assignment.h"

#include <queue>

namespace maze::mcminos::solver {
namespace {

constexpr int never = 10'000;

int tollOf(Tile ground, bool hasDynamite) {
    constexpr int blasting = 6;
    if (isWall(ground)) {
        return hasDynamite && isBreakableWall(ground) ? blasting : never;
    }
    return ground == Tile::ClosedDoor ? 2 : 0;
}

} // namespace

RockMatching::RockMatching(const Layout& layout, const State& start) : layout_(layout) {
    // A huge level has only its first targets matched.
    const std::size_t most = std::min<std::size_t>(48, 1'000'000 / layout.count());
    const auto board = start.board.values();
    const bool hasDynamite = std::ranges::find(board, Tile::Dynamite, &Square::ground) != board.end();
    for (Index index = 0; index < layout.count() && targets_.size() < most; ++index) {
        if (board[index].ground == Tile::RockTarget) {
            targets_.push_back(index);
            ways_.push_back(waysTo(index, board, hasDynamite));
        }
    }
}

RockMatching::Ways RockMatching::waysTo(Index target, std::span<const Square> board, bool hasDynamite) const {
    std::vector<int> distances(layout_.count(), never);
    std::vector<Direction> firstPushes(layout_.count());
    std::priority_queue<std::pair<int, Index>, std::vector<std::pair<int, Index>>, std::greater<>> open;
    distances[target] = 0;
    open.emplace(0, target);
    while (!open.empty()) {
        const auto [distance, to] = open.top();
        open.pop();
        for (const Direction direction : allDirections) {
            const Index from = layout_.pushedTo(to, opposite(direction));
            const Index stand = layout_.next(from, opposite(direction));
            if (stand == nowhere || isHole(board[from].ground)) {
                continue;
            }
            // An arrow that rotates will point the right way in the end.
            const Tile underfoot = board[stand].ground;
            if (!isRotating(underfoot) && arrowOf(underfoot).value_or(direction) != direction) {
                continue;
            }
            const int total = distance + 1 + tollOf(board[from].ground, hasDynamite) +
                              tollOf(board[stand].ground, hasDynamite);
            if (total < distances[from]) {
                distances[from] = total;
                firstPushes[from] = direction;
                open.emplace(total, from);
            }
        }
    }
    return {std::move(distances), std::move(firstPushes)};
}

void RockMatching::findObstacles(std::span<const Square> board, Pair pair,
                                 std::vector<Index>& obstacles) const {
    const auto check = [&](Index index) {
        const Square& square = board[index];
        if (isWall(square.ground) || square.ground == Tile::ClosedDoor ||
            (square.rock && index != pair.rock)) {
            obstacles.push_back(index);
        }
    };
    std::optional<Direction> last;
    for (Index rock = pair.rock; rock != targets_[pair.target];) {
        const Direction direction = ways_[pair.target].firstPushes[rock];
        if (std::exchange(last, direction) != direction) {
            check(layout_.next(rock, opposite(direction)));
        }
        rock = layout_.pushedTo(rock, direction);
        check(rock);
    }
}

bool RockMatching::isFrozen(std::span<const Square> board, Index rock, std::vector<Index>& assumed) const {
    constexpr std::size_t deepest = 5;
    if (assumed.size() >= deepest) {
        return false;
    }
    assumed.push_back(rock);
    const auto blocks = [&](Direction direction) {
        const Index next = layout_.pushedTo(rock, direction);
        return isWall(board[next].ground) ||
               (board[next].rock &&
                (std::ranges::find(assumed, next) != assumed.end() || isFrozen(board, next, assumed)));
    };
    const bool frozen = (blocks(Direction::Up) || blocks(Direction::Down)) &&
                        (blocks(Direction::Left) || blocks(Direction::Right));
    assumed.pop_back();
    return frozen;
}

const RockMatching::Outcome& RockMatching::match(const State& state, const std::vector<Index>& rocks,
                                                 bool hasDynamite) {
    if (targets_.empty() || (asked_ && asked_->first == rocks && asked_->second == hasDynamite)) {
        return outcome_;
    }
    asked_ = {rocks, hasDynamite};
    const std::size_t rows = targets_.size();
    const std::size_t columns = std::max(rows, rocks.size());
    std::vector<int> costs(rows * columns, never);
    std::vector<Index> assumed;
    for (std::size_t column = 0; column < rocks.size(); ++column) {
        const bool frozen = !hasDynamite && isFrozen(state.board.values(), rocks[column], assumed);
        for (std::size_t row = 0; row < rows; ++row) {
            const int distance = pushesTo(row, rocks[column]);
            costs[(row * columns) + column] = frozen && distance > 0 ? never : distance;
        }
    }
    Assignment assignment;
    const auto rowOf = assignment.solve(costs, rows, columns);
    outcome_ = {};
    for (std::size_t column = 0; column < columns; ++column) {
        const std::size_t row = rowOf[column];
        const int cost = row < rows ? costs[(row * columns) + column] : 0;
        if (cost >= never) {
            ++outcome_.lost;
        } else if (cost > 0) {
            outcome_.pushes += cost;
            outcome_.pairs.push_back({rocks[column], row});
        }
    }
    return outcome_;
}

} // namespace maze::mcminos::solver
