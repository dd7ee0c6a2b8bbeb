#include "libmaze/mcminos/play/snapshot.h"

#include "libmaze/core/encoding.h"
#include "libmaze/core/json.h"

namespace maze::mcminos {
namespace {

constexpr PerGhost<const char*> ghostNames{{"hanky", "perry", "zarathustra", "jumpingPea"}};
constexpr EnumArray<Status, const char*, 5> statusNames{{"playing", "dying", "falling", "won", "lost"}};

Json withPlace(Json json, const Mover& mover) {
    json["x"] = mover.cell.x;
    json["y"] = mover.cell.y;
    json["px"] = mover.position.x;
    json["py"] = mover.position.y;
    return json;
}

Json fusesOf(const State& state) {
    std::vector<Fuse> fuses = state.fuses;
    std::ranges::sort(fuses, {},
                      [](const Fuse& fuse) { return std::tuple(fuse.cell, fuse.due, fuse.charge); });
    Json list = Json::array();
    for (const Fuse& fuse : fuses) {
        list.push_back({{"kind", nameOf(fuse.charge == Charge::Light ? Tool::Bomb : Tool::Dynamite)},
                        {"x", fuse.cell.x},
                        {"y", fuse.cell.y},
                        {"ticksLeft", fuse.due - state.tick}});
    }
    return list;
}

Json gridOf(const State& state) {
    Json rows = Json::array();
    for (int y = 0; y < state.board.height(); ++y) {
        std::u32string row;
        for (int x = 0; x < state.board.width(); ++x) {
            row += characterOf(topTile(state.board[{x, y}]));
        }
        rows.push_back(toUtf8(row));
    }
    return rows;
}

} // namespace

std::string_view nameOf(Tool tool) {
    return kindOf(toolTiles[tool])->name;
}

Tile topTile(const Square& square) {
    if (square.rock) {
        return square.ground == Tile::RockTarget ? Tile::RockOnTarget : Tile::Rock;
    }
    if (isWall(square.ground) || square.ground == Tile::ClosedDoor) {
        return isBreakableWall(square.ground) ? Tile::Wall : square.ground;
    }
    if (square.armedMines > 0) {
        return Tile::ArmedMine;
    }
    return square.pea ? Tile::Pea : square.ground;
}

Json snapshotOf(const State& state) {
    Json inventory;
    for (const Tool tool : allTools) {
        inventory[std::string(nameOf(tool))] = state.inventory[tool];
    }
    Json ghosts = Json::array();
    for (const Ghost& ghost : state.ghosts) {
        ghosts.push_back(withPlace({{"kind", ghostNames[ghost.kind]}}, ghost));
    }
    Json counts;
    for (const GhostKind kind : allGhostKinds) {
        counts[ghostNames[kind]] = state.ghostCounts[kind];
    }
    const Effects& effects = state.effects;
    return {{"tick", state.tick},
            {"status", statusNames[state.status]},
            {"player", withPlace({}, state.player)},
            {"score", state.score},
            {"lives", state.lives},
            {"peasLeft", state.peasLeft()},
            {"rockMesLeft", state.openTargets},
            {"inventory", std::move(inventory)},
            {"effects",
             {{"power", effects.power},
              {"umbrella", effects.umbrella},
              {"poison", effects.poison},
              {"drunk", effects.drunk},
              {"mirrored", effects.mirrored},
              {"boosted", effects.boosted}}},
            {"ghosts", std::move(ghosts)},
            {"ghostCount", std::move(counts)},
            {"fuses", fusesOf(state)},
            {"grid", gridOf(state)},
            {"timeLeft", state.timeLeft ? Json(*state.timeLeft) : Json()}};
}

} // namespace maze::mcminos
