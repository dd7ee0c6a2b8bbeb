#include "libmaze/mcminos/play/start.h"

#include "libmaze/core/painting.h"
#include "libmaze/mcminos/format/source.h"
#include "libmaze/mcminos/play/rules.h"

namespace maze::mcminos {
namespace {

Square squareFor(Tile tile) {
    switch (tile) {
    case Tile::Player:
    case Tile::Hanky:
    case Tile::Perry:
    case Tile::Zarathustra:
    case Tile::JumpingPea: return {};
    case Tile::Pea: return {.pea = true};
    case Tile::Rock: return {.rock = true};
    case Tile::RockOnTarget: return {.ground = Tile::RockTarget, .rock = true};
    case Tile::ArmedMine: return {.armedMines = 1};
    default: return {.ground = kindOf(tile) == nullptr || isDeprecated(tile) ? Tile::Floor : tile};
    }
}

Result<Cell> startCell(const Source& source, const PlayOptions& options) {
    const auto start = options.start ? options.start : source.playerStart();
    if (!start) {
        return fail(Text::tr("There is nobody to play: the level has no McMinos."));
    }
    if (source.plane().tiles.contains(*start)) {
        if (const Square square = squareFor(source.tileAt(*start));
            !isWall(square.ground) && square.ground != Tile::ClosedDoor && !square.rock) {
            return *start;
        }
    }
    return fail(Text::tr("McMinos cannot stand at %1, %2.").arg(start->x).arg(start->y));
}

Setup makeSetup(const Source& source, Reading reading, Cell start) {
    Setup setup;
    setup.settings = source.settings();
    setup.rules = rulesOf(reading);
    setup.plane = source.plane();
    setup.start = start;
    setup.castles = cellsWith(setup.plane.tiles, idOf(Tile::Castle));
    setup.warpHoles = cellsWith(setup.plane.tiles, idOf(Tile::WarpHole));
    setup.playerStep = 2 * roundedSpeed(setup.settings.playerSpeed);
    for (const GhostKind kind : allGhostKinds) {
        const GhostSettings& ghost = setup.settings.ghosts[kind];
        setup.ghostSteps[kind] = 2 * roundedSpeed(ghost.speed);
        const Tick delay = std::max(0, ghost.releaseDelay.value_or(setup.rules.releaseDelay));
        setup.releaseTicks[kind] = setup.castles.empty() ? 0 : delay * ticksPerSecond;
    }
    return setup;
}

} // namespace

void addPlacedGhosts(State& state) {
    for (const GhostKind kind : allGhostKinds) {
        for (const Cell cell : cellsWith(state.setup->plane.tiles, idOf(ghostTiles[kind]))) {
            addGhost(state, kind, cell);
        }
    }
}

void buildLevel(State& state) {
    const TileGrid& tiles = state.setup->plane.tiles;
    state.board = Grid<Square>(tiles.size());
    state.peasOnBoard = 0;
    state.openTargets = 0;
    for (const Cell cell : tiles.cells()) {
        const Tile tile = tileOf(tiles[cell]);
        state.board[cell] = squareFor(tile);
        state.peasOnBoard += tile == Tile::Pea ? 1 : 0;
        state.openTargets += tile == Tile::RockTarget ? 1 : 0;
    }
    state.peaStock = state.setup->settings.peaStock;
    state.player = Mover::at(state.setup->start);
    state.inventory = {};
    state.rocks.clear();
    state.blasts.clear();
    state.ghosts.clear();
    state.ghostCounts = {};
    addPlacedGhosts(state);
}

void beginLife(State& state) {
    const Setup& setup = *state.setup;
    endPower(state);
    state.effects = {.mirrored = setup.rules.startsMirrored && setup.settings.mirrored};
    state.fuses.clear();
    if (setup.rules.timeLimit && setup.settings.timeLimit > 0) {
        state.timeLeft = Tick{setup.settings.timeLimit} * ticksPerSecond;
    }
    state.status = Status::Playing;
}

Result<State> startRun(const Source& source, const PlayOptions& options) {
    return startCell(source, options).map([&](Cell start) {
        State state;
        state.setup = std::make_shared<const Setup>(makeSetup(source, options.reading, start));
        state.random = Random(options.seed);
        state.castleClocks = state.setup->releaseTicks;
        buildLevel(state);
        beginLife(state);
        return state;
    });
}

} // namespace maze::mcminos
