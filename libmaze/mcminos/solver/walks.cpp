#include "libmaze/mcminos/solver/walks.h"

#include "libmaze/mcminos/play/motion.h"
#include "libmaze/mcminos/play/rules.h"

#include <ranges>

namespace maze::mcminos::solver {

bool Walks::canStay(const State& state, Index index) const {
    if (steps_[index] == 0) {
        return true;
    }
    const Square& square = state.board.values()[index];
    switch (square.ground) {
    case Tile::Skull:
    case Tile::SkullField:
    case Tile::WarpHole: return false;
    case Tile::Poison: return state.inventory[Tool::Medicine] > 0;
    case Tile::OpenHole: return state.effects.umbrella > steps_[index] * unitsPerCell / playerStep(state);
    default: return square.armedMines == 0;
    }
}

void Walks::leave(const State& state, Index from, int firstTurn) {
    const auto board = state.board.values();
    for (const Direction each : allDirections) {
        const Direction direction = turnedClockwise(each, firstTurn);
        const Index next = layout_.next(from, direction);
        if (next != nowhere && steps_[next] < 0 && !board[next].rock && !isWall(board[next].ground) &&
            openNeighbour(state, layout_.cellOf(from), direction, Walker::Player)) {
            steps_[next] = steps_[from] + 1;
            last_[next] = direction;
            cells_.push_back(next);
        }
    }
}

void Walks::survey(const State& state, Limits limits, Random& random) {
    for (auto* const list : {&cells_, &shunned_}) {
        for (const Index index : *list) {
            steps_[index] = -1;
        }
        list->clear();
    }
    for (const Ghost& ghost : state.ghosts) {
        constexpr int closeBy = 7;
        if (limits.shunsGhosts && hunts(state, ghost) &&
            movesBetween(state.topology(), ghost.cell, state.player.cell) <= closeBy) {
            shunned_.push_back(layout_.indexOf(ghost.cell));
            steps_[shunned_.back()] = 0;
        }
    }
    cells_.push_back(layout_.indexOf(state.player.cell));
    steps_[cells_.front()] = 0;
    const int firstTurn = static_cast<int>(random.below(allDirections.size()));
    for (std::size_t next = 0; next < cells_.size() && (next < limits.cells || limits.needsPea); ++next) {
        const Index index = cells_[next];
        if (index == limits.goal) {
            break;
        }
        limits.needsPea = limits.needsPea && !state.board.values()[index].pea;
        if (canStay(state, index) &&
            (next == 0 || !limits.staysOnPlain || isPlain(state.board.values()[index]))) {
            leave(state, index, firstTurn);
        }
    }
}

Actions Walks::to(Index index) const {
    Actions actions(static_cast<std::size_t>(steps_[index]));
    for (Action& action : std::views::reverse(actions)) {
        action = Action::go(last_[index]);
        index = layout_.next(index, opposite(last_[index]));
    }
    return actions;
}

} // namespace maze::mcminos::solver
