#include "libmaze/mcminos/solver/moves.h"

#include "libmaze/mcminos/play/motion.h"
#include "libmaze/mcminos/play/rules.h"

namespace maze::mcminos::solver {
namespace {

using Kind = Move::Kind;

/// The promise of a cell for what lies on it.
double lureOf(Tile ground) {
    switch (ground) {
    case Tile::Exit: return 100;
    case Tile::Key:
    case Tile::Dynamite:
    case Tile::Umbrella: return 6;
    case Tile::Bomb:
    case Tile::Mine:
    case Tile::Medicine:
    case Tile::Chocolate:
    case Tile::WarpHole: return 3;
    case Tile::Cookie:
    case Tile::Milk:
    case Tile::Mushroom:
    case Tile::KillAllPill:
    case Tile::KillAllField:
    case Tile::SpeedUp:
    case Tile::Life: return 1;
    default: return 0;
    }
}

class Lister {
public:
    Lister(const State& state, const Layout& layout, const Walks& walks, const Estimator& estimator)
        : state_(state), board_(state.board.values()), layout_(layout), walks_(walks), estimator_(estimator),
          here_(layout.indexOf(state.player.cell)), isLively_(isLively(state)) {
        for (const Ghost& ghost : state.ghosts) {
            isPressed_ = isPressed_ || movesBetween(state.topology(), ghost.cell, state.player.cell) <= 4;
        }
    }

    std::vector<Move> list() {
        addOnTheSpot();
        for (const Index index : walks_.cells()) {
            addWalk(index);
            if (walks_.canStay(state_, index)) {
                addBlasts(index);
                for (const Direction direction : allDirections) {
                    addWork(index, direction);
                    addClick(index, direction);
                }
            }
        }
        return std::move(moves_);
    }

private:
    void add(Move move) {
        constexpr double halvedAt = 12;
        move.promise /= 1 + (walks_.stepsTo(move.cell) / halvedAt);
        moves_.push_back(move);
    }

    void addOnTheSpot() {
        const double urgency = isPressed_ ? 2 : 0.2;
        if (isLively_ || !state_.fuses.empty() || state_.player.lastCell != state_.player.cell ||
            state_.tick == 0) {
            add({.kind = Kind::Pause, .cell = here_, .promise = urgency});
            add({.kind = Kind::Linger, .cell = here_, .promise = state_.fuses.empty() ? 1.0 : 10.0});
        }
        for (const Tool tool : {Tool::Chocolate, Tool::Mine, Tool::Umbrella, Tool::Medicine}) {
            if (state_.inventory[tool] > 0 && (tool != Tool::Medicine || state_.effects.drunk > 0)) {
                add({.kind = Kind::Use, .cell = here_, .tool = tool, .promise = urgency});
            }
        }
        const auto doors = doorsOnOffer(state_);
        for (const Direction direction : allDirections) {
            if (state_.inventory[Tool::Key] > 0 && doors[direction] &&
                state_.board[*doors[direction]].ground == Tile::OpenDoor) {
                add({Kind::Use, here_, direction, Tool::Key, urgency / 2});
            }
        }
        for (const Ghost& ghost : state_.ghosts) {
            if (const Index index = layout_.indexOf(ghost.cell);
                ghost.kind == GhostKind::JumpingPea && walks_.stepsTo(index) > 0) {
                add({.cell = index, .promise = 5});
            }
        }
    }

    void addWalk(Index index) {
        if (index == here_) {
            return;
        }
        const Square& square = board_[index];
        // All aimless walks together are about as likely as one with an aim.
        double promise = (isLively_ ? 4 : 0.5) / static_cast<double>(walks_.cells().size());
        if (walks_.stepsTo(index) == 1) {
            promise += isPressed_ || isHole(square.ground) || state_.effects.drunk > 0 ? 2 : 0.1;
        }
        if (square.pea) {
            ++peas_;
            promise += 30.0 / (peas_ * peas_);
        }
        promise += lureOf(square.ground) + (estimator_.isWanted(index) ? 1 : 0);
        add({.cell = index, .promise = promise});
    }

    void addWork(Index index, Direction direction) {
        const Index next = layout_.next(index, direction);
        if (next == nowhere) {
            return;
        }
        const Square& square = board_[next];
        if (square.rock && openNeighbour(state_, layout_.cellOf(index), direction, Walker::Player)) {
            const int helpful = estimator_.helpfulPushes(next, direction);
            add({Kind::Step, index, direction, {}, helpful > 0 || estimator_.isWanted(next) ? 4.0 : 1.0});
            if (helpful > 1) {
                add({Kind::Shove, index, direction, {}, 6});
            }
        }
        // A key also reaches a door that is two cells away.
        const Index door = isDoor(square.ground) ? next : layout_.pushedTo(next, direction);
        if (state_.inventory[Tool::Key] > 0 && board_[door].ground == Tile::ClosedDoor &&
            (door == next || walks_.stepsTo(next) < 0)) {
            add({Kind::Use, index, direction, Tool::Key, estimator_.isWanted(door) ? 6 : 0.7});
        }
        if (state_.inventory[Tool::Umbrella] > 0 && square.ground == Tile::OpenHole && index != here_) {
            add({Kind::Use, index, {}, Tool::Umbrella, estimator_.isWanted(next) ? 4 : 0.2});
        }
    }

    void addClick(Index index, Direction direction) {
        if (state_.inventory[Tool::Key] == 0) {
            return;
        }
        const Index door = layout_.indexOf(diagonalOf(state_, layout_.cellOf(index), direction));
        if (board_[door].ground == Tile::ClosedDoor) {
            add({Kind::ClickDoor, index, direction, {}, estimator_.isWanted(door) ? 0.5 : 0.1});
        }
    }

    double promiseOfHit(Index index, Tool tool) const {
        const Square& square = board_[index];
        const bool breaks = tool == Tool::Dynamite &&
                            (isBreakableWall(square.ground) || isDoor(square.ground) || square.rock);
        const bool ignites = square.armedMines > 0 || isExplosive(square.ground);
        if (estimator_.isWanted(index) && (breaks || ignites || square.pea || isRotating(square.ground))) {
            return 2;
        }
        if (ignites && !estimator_.isFree(index)) {
            return 0.5;
        }
        return breaks || square.pea || isRotating(square.ground) ? 0.01 : 0;
    }

    void addBlasts(Index index) {
        for (const Tool tool : {Tool::Bomb, Tool::Dynamite, Tool::Mine}) {
            if (state_.inventory[tool] == 0) {
                continue;
            }
            double promise = 0;
            if (index == here_) {
                promise = isPressed_ ? 1 : 0.05;
            }
            layout_.forBlast(index, [&](Index hit) { promise += promiseOfHit(hit, tool); });
            if (promise > 0) {
                add({tool == Tool::Mine ? Kind::Use : Kind::Blast, index, {}, tool, promise});
            }
        }
    }

    const State& state_;
    std::span<const Square> board_;
    const Layout& layout_;
    const Walks& walks_;
    const Estimator& estimator_;
    Index here_;
    bool isLively_;
    bool isPressed_ = false;
    int peas_ = 0;
    std::vector<Move> moves_;
};

} // namespace

bool isLively(const State& state) {
    const Setup& setup = *state.setup;
    return !state.ghosts.empty() || state.effects.drunk > 0 || state.timeLeft ||
           std::ranges::any_of(allGhostKinds, [&](GhostKind kind) {
               return setup.releaseTicks[kind] > 0 && setup.settings.ghosts[kind].most > 0;
           });
}

std::vector<Move> movesFrom(const State& state, const Layout& layout, const Walks& walks,
                            const Estimator& estimator) {
    return Lister(state, layout, walks, estimator).list();
}

} // namespace maze::mcminos::solver
