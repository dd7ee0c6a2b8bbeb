#include "libmaze/mcminos/solver/estimate.h"

namespace maze::mcminos::solver {
namespace {

/// Tolls add up to no more than this.
constexpr int dearest = 60;
constexpr int barred = 1000;
constexpr int blasting = 3;
/// For a pea or a target that seems out of reach for good.
constexpr std::int64_t lostCost = 5000;

constexpr PerTool<int> toolWorth{{1, 2, 1, 2, 1, 2, 1}};

} // namespace

Estimator::Estimator(const Layout& layout, const State& start)
    : layout_(layout), matching_(layout, start), entries_(layout.count()), cameFrom_(layout.count()),
      byToll_(dearest + 1) {
    for (Index index = 0; index < layout.count(); ++index) {
        const Tile ground = start.board.values()[index].ground;
        if (ground != Tile::Floor && !isWall(ground) && !isHole(ground)) {
            furnished_.push_back(index);
        }
    }
}

void Estimator::takeStock(const State& state) {
    for (auto* const list : {&peas_, &rocks_, &items_, &exits_}) {
        list->clear();
    }
    for (const Tool tool : allTools) {
        has_[tool] = state.inventory[tool] > 0;
    }
    for (const Fuse& fuse : state.fuses) {
        has_[fuse.charge == Charge::Heavy ? Tool::Dynamite : Tool::Bomb] = true;
    }
    isSheltered_ = state.effects.umbrella > 0;
    const auto board = state.board.values();
    for (const Index index : furnished_) {
        const Tile ground = board[index].ground;
        if (ground == Tile::Exit) {
            exits_.push_back(index);
        }
        if (const auto tool = std::ranges::find(toolTiles.values, ground); tool != toolTiles.values.end()) {
            has_[static_cast<Tool>(tool - toolTiles.values.begin())] = true;
            items_.push_back(index);
        }
    }
    for (const Tile tile : {Tile::IndestructibleWall, Tile::SkullField, Tile::Wall, Tile::InvisibleWall,
                            Tile::ClosedDoor, Tile::OpenHole, Tile::Skull, Tile::Poison}) {
        tileTolls_.at(characterOf(tile)) = tollOf(tile);
    }
    for (Index index = 0; index < board.size(); ++index) {
        const Square& square = board[index];
        entries_[index] =
            tileTolls_[characterOf(square.ground) & 0xFFU] + (square.armedMines > 0 ? blasting : 0);
        if (square.pea) {
            peas_.push_back(index);
        }
        if (square.rock) {
            rocks_.push_back(index);
        }
    }
    for (const Ghost& ghost : state.ghosts) {
        if (ghost.kind == GhostKind::JumpingPea) {
            peas_.push_back(layout_.indexOf(ghost.cell));
        }
    }
}

int Estimator::tollOf(Tile ground) const {
    constexpr int dying = 5;
    const int breaking = has_[Tool::Dynamite] ? blasting : barred;
    switch (ground) {
    case Tile::IndestructibleWall:
    case Tile::SkullField: return barred;
    case Tile::Wall:
    case Tile::InvisibleWall: return breaking;
    case Tile::ClosedDoor: return has_[Tool::Key] ? 2 : breaking;
    case Tile::OpenHole:
        if (isSheltered_) {
            return 0;
        }
        return has_[Tool::Umbrella] ? 1 : barred;
    case Tile::Skull: return dying;
    case Tile::Poison: return has_[Tool::Medicine] ? 1 : dying;
    default: return 0;
    }
}

int Estimator::rockToll(std::span<const Square> board, Index rock, Direction direction) const {
    const Square& beyond = board[layout_.pushedTo(rock, direction)];
    if (isWall(beyond.ground)) {
        return has_[Tool::Dynamite] ? blasting : barred;
    }
    return beyond.rock || beyond.ground == Tile::ClosedDoor ? 4 : 1;
}

inline void Estimator::offer(Index index, Index from, int toll) {
    if (toll < barred && std::min(toll, dearest) < tolls_[index]) {
        tolls_[index] = std::min(toll, dearest);
        cameFrom_[index] = from;
        byToll_[static_cast<std::size_t>(tolls_[index])].push_back(index);
    }
}

inline void Estimator::leave(const State& state, Index from) {
    const auto board = state.board.values();
    if (const Tile ground = board[from].ground;
        ground != Tile::Floor && ground != Tile::OpenHole && !isWall(ground)) {
        leaveSpecial(state, from);
        return;
    }
    const int here = tolls_[from];
    for (const Direction direction : allDirections) {
        // Most neighbours have as cheap a way already.
        if (const Index next = layout_.next(from, direction);
            next != nowhere && here + entries_[next] < tolls_[next]) {
            offer(next, from,
                  here + entries_[next] + (board[next].rock ? rockToll(board, next, direction) : 0));
        }
    }
}

void Estimator::leaveSpecial(const State& state, Index from) {
    const auto board = state.board.values();
    const Tile ground = board[from].ground;
    const auto arrow = arrowOf(ground);
    const int here = tolls_[from];
    for (const Direction direction : allDirections) {
        const Index next = layout_.next(from, direction);
        if (next == nowhere || tolls_[next] <= here) {
            continue;
        }
        int toll = here + entries_[next];
        if (arrow && arrow != direction) {
            toll += isRotating(ground) ? 1 : barred;
        }
        offer(next, from, board[next].rock ? toll + rockToll(board, next, direction) : toll);
    }
    if (ground == Tile::WarpHole && !std::exchange(hasWarped_, true)) {
        for (const Cell exit : state.setup->warpHoles) {
            offer(layout_.indexOf(exit), from, here + (state.board[exit].rock ? 2 : 0));
        }
    }
}

void Estimator::spread(const State& state) {
    tolls_.assign(layout_.count(), barred);
    hasWarped_ = false;
    offer(layout_.indexOf(state.player.cell), nowhere, 0);
    for (int toll = 0; toll <= dearest; ++toll) {
        auto& open = byToll_[static_cast<std::size_t>(toll)];
        // `open` grows meanwhile, so this cannot be a range loop.
        for (std::size_t next = 0; next != open.size();) {
            if (const Index index = open[next++]; tolls_[index] == toll) {
                leave(state, index);
            }
        }
        open.clear();
    }
}

int Estimator::peaToll(Index pea) const {
    int toll = tolls_[pea];
    if (toll > blasting && (has_[Tool::Bomb] || has_[Tool::Dynamite] || has_[Tool::Mine])) {
        layout_.forBlast(pea, [&](Index hit) { toll = std::min(toll, tolls_[hit] + blasting); });
    }
    return toll;
}

std::int64_t Estimator::toolValue(const State& state) const {
    std::int64_t value = 0;
    for (const Tool tool : allTools) {
        value += std::int64_t{2} * toolWorth[tool] * state.inventory[tool];
    }
    for (const Index item : items_) {
        const Tile tile = state.board.values()[item].ground;
        const Tool tool = *std::ranges::find(allTools, tile, [](Tool each) { return toolTiles[each]; });
        value += tolls_[item] == 0 ? toolWorth[tool] : 0;
    }
    return value;
}

std::int64_t Estimator::judge(const State& state, const Weights& weights) {
    takeStock(state);
    spread(state);
    matched_ = &matching_.match(state, rocks_, has_[Tool::Dynamite]);
    std::int64_t cost = (std::int64_t{weights.openTarget} * state.openTargets) +
                        (std::int64_t{weights.push} * matched_->pushes) + (lostCost * matched_->lost);
    const auto pay = [&](int toll) { cost += toll >= barred ? lostCost : std::int64_t{weights.toll} * toll; };
    for (const Index pea : peas_) {
        cost += weights.pea;
        pay(peaToll(pea));
    }
    for (const Index item : items_) {
        constexpr int furthest = 12;
        cost += std::int64_t{weights.wayToTool} * std::min(tolls_[item], furthest);
    }
    obstacles_.clear();
    for (const RockMatching::Pair& pair : matched_->pairs) {
        pay(tolls_[pair.rock]);
        matching_.findObstacles(state.board.values(), pair, obstacles_);
    }
    cost += std::int64_t{blasting} * weights.push * std::ssize(obstacles_);
    for (const Index exit : exits_) {
        if (weights.seeksExit && tolls_[exit] < barred) {
            cost = std::min(cost, std::int64_t{weights.pea} * tolls_[exit]);
        }
    }
    looseGhosts_ = std::ranges::count_if(
        state.ghosts, [this](const Ghost& ghost) { return isFree(layout_.indexOf(ghost.cell)); });
    hasOpenCastle_ = std::ranges::any_of(state.setup->castles,
                                         [this](Cell castle) { return isFree(layout_.indexOf(castle)); });
    return cost + (weights.looseGhost * looseGhosts_) + (std::int64_t{weights.death} * state.deaths) -
           (weights.tool * toolValue(state) / 2);
}

void Estimator::markWays() {
    wanted_.assign(layout_.count(), 0);
    const auto mark = [&](Index index) {
        while (index != nowhere && wanted_[index] == 0 && tolls_[index] > 0) {
            wanted_[index] = 1;
            index = tolls_[index] < barred ? cameFrom_[index] : nowhere;
        }
    };
    std::ranges::for_each(peas_, mark);
    std::ranges::for_each(exits_, mark);
    for (const Index obstacle : obstacles_) {
        mark(obstacle);
        wanted_[obstacle] = 1;
    }
    for (const RockMatching::Pair& pair : matched_->pairs) {
        mark(tolls_[pair.rock] < barred ? cameFrom_[pair.rock] : pair.rock);
    }
}

int Estimator::helpfulPushes(Index rock, Direction direction) const {
    const auto pair = std::ranges::find(matched_->pairs, rock, &RockMatching::Pair::rock);
    int pushes = 0;
    while (pair != matched_->pairs.end() &&
           matching_.pushesTo(pair->target, layout_.pushedTo(rock, direction)) <
               matching_.pushesTo(pair->target, rock)) {
        rock = layout_.pushedTo(rock, direction);
        ++pushes;
    }
    return pushes;
}

} // namespace maze::mcminos::solver
