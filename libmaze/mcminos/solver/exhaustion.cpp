#include "libmaze/mcminos/play/motion.h"
#include "libmaze/mcminos/solver/moves.h"
#include "libmaze/mcminos/solver/packed.h"
#include "libmaze/mcminos/solver/proofs.h"

#include <unordered_set>

namespace maze::mcminos::solver {
namespace {

/// Whether no timer runs and no lot is drawn, so that only the order of what McMinos does matters.
bool isTimeless(const State& start) {
    const auto startsTimer = [](const Square& square) {
        constexpr std::array timed{Tile::Bomb,      Tile::Dynamite, Tile::Mine, Tile::Umbrella, Tile::Whisky,
                                   Tile::Chocolate, Tile::Cookie,   Tile::Milk, Tile::Mushroom, Tile::Poison};
        return std::ranges::find(timed, square.ground) != timed.end();
    };
    return !isLively(start) && start.setup->warpHoles.size() <= 2 &&
           std::ranges::none_of(start.board.values(), startsTimer);
}

/// Exact, unlike a hash, since a collision would make a false proof.
std::u32string keyOf(const State& state) {
    std::u32string key;
    const auto add = [&](std::initializer_list<int> values) {
        for (const int value : values) {
            key += static_cast<char32_t>(value);
        }
    };
    const auto addMover = [&](const Mover& mover) {
        add({mover.position.x, mover.position.y, mover.cell.x, mover.cell.y});
    };
    for (const Square& square : state.board.values()) {
        add({(static_cast<int>(square.ground) * 8) + (square.pea ? 4 : 0) + (square.rock ? 2 : 0) +
             square.armedMines});
    }
    addMover(state.player);
    add({state.player.lastCell.x, state.player.lastCell.y, static_cast<int>(state.status),
         state.inventory[Tool::Key], state.effects.mirrored ? 1 : 0, state.effects.boosted ? 1 : 0});
    for (const Rock& rock : state.rocks) {
        if (rock.direction) {
            addMover(rock);
        }
    }
    return key;
}

/// It stops wherever an input can matter: on a cell, once on the way to the next while he has a key, and at
/// the last tick of a death. Lives never run out. The restart command only leads back to the start.
class Exhaustion {
public:
    explicit Exhaustion(const State& start) : first_(start.board), closest_(start) { add(start); }

    /// True if every state was seen and none is won.
    bool run(const StopTest& mustStop) {
        constexpr std::size_t mostStates = 60'000;
        constexpr std::size_t mostCells = 12'000'000;
        while (!open_.empty() && !isWon_) {
            if (known_.size() > std::min(mostStates, mostCells / first_.values().size()) || mustStop()) {
                return false;
            }
            const State state = open_.back().unpacked(first_);
            open_.pop_back();
            expand(state);
        }
        return !isWon_;
    }

    /// What is left to do where that is least.
    std::vector<Cell> leftOver() const {
        std::vector<Cell> cells;
        for (const Cell cell : closest_.board.cells()) {
            if (const Square& square = closest_.board[cell];
                square.pea || (square.ground == Tile::RockTarget && !square.rock)) {
                cells.push_back(cell);
            }
        }
        return cells;
    }

private:
    void add(State state) {
        state.lives = 2;
        isWon_ = isWon_ || state.status == Status::Won;
        if (state.peasLeft() + state.openTargets < closest_.peasLeft() + closest_.openTargets) {
            closest_ = state;
        }
        if (known_.insert(keyOf(state)).second) {
            open_.emplace_back(std::move(state), first_);
        }
    }

    void hold(State state, DirectionSet held) {
        const bool mayPause = state.player.position.aligned();
        state.held = held;
        step(state);
        while (state.status == Status::Playing && !state.player.position.aligned() &&
               (!mayPause || state.inventory[Tool::Key] == 0)) {
            step(state);
        }
        while (!state.over() && state.status != Status::Playing && state.tick + 1 < state.restartAt) {
            step(state);
        }
        add(std::move(state));
    }

    /// With the mouse, the game turns a key in any door within two moves, whatever lies between.
    void clickDoors(const State& state) {
        for (const Cell cell : state.board.cells()) {
            if (!isDoorInReach(state, cell)) {
                continue;
            }
            if (State next = state; useKeyOn(next, cell)) {
                add(std::move(next));
            }
        }
    }

    void expand(const State& state) {
        hold(state, {});
        if (state.status == Status::Playing && state.inventory[Tool::Key] > 0) {
            clickDoors(state);
        }
        for (const Direction direction : allDirections) {
            // Several directions at once act as one of them, or as none.
            if (state.player.position.aligned()) {
                DirectionSet held;
                held.set(direction);
                hold(state, held);
            }
            if (state.inventory[Tool::Key] > 0) {
                if (State next = state; useTool(next, Tool::Key, direction)) {
                    add(std::move(next));
                }
            }
        }
    }

    const Grid<Square>& first_;
    State closest_;
    std::unordered_set<std::u32string> known_;
    std::vector<Packed> open_;
    bool isWon_ = false;
};

} // namespace

std::optional<Solution> proveByExhaustion(const State& start, const StopTest& mustStop) {
    if (!isTimeless(start)) {
        return std::nullopt;
    }
    Exhaustion exhaustion(start);
    if (!exhaustion.run(mustStop)) {
        return std::nullopt;
    }
    return Solution{
        Verdict::Unsolvable,
        Text::tr("Every way to play was tried, and none wins. The best leaves the marked cells undone."),
        std::nullopt, exhaustion.leftOver()};
}

} // namespace maze::mcminos::solver
