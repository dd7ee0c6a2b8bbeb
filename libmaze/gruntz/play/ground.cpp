#include "libmaze/gruntz/play/ground.h"
#include "libmaze/gruntz/play/rules.h"

namespace maze::gruntz {
namespace {

constexpr int firstBrickTile = 303;
constexpr int firstColouredTile = 306;

struct Stack {
    std::size_t height = 0;
    /// Which brick is the coloured one, from the bottom.
    std::size_t coloured = 0;

    friend bool operator==(Stack, Stack) = default;
};
/// The tiles that each colour has, in the order of their numbers.
constexpr std::array<Stack, 6> colouredStacks{{
    {.height = 1, .coloured = 0},
    {.height = 2, .coloured = 0},
    {.height = 2, .coloured = 1},
    {.height = 3, .coloured = 0},
    {.height = 3, .coloured = 1},
    {.height = 3, .coloured = 2},
}};
constexpr int tilesPerColour = static_cast<int>(colouredStacks.size());

} // namespace

TileId tileSeen(const State& state, int team, Cell cell) {
    const TileId tile = state.tiles[cell];
    if (!isBrick(numberOf(tile))) {
        return tile;
    }
    const unsigned* const teams = state.knownBricks.find(cell);
    const bool isKnown = teams != nullptr && (*teams & (1U << static_cast<unsigned>(team))) != 0;
    return isKnown ? tile : tileOfBricks(std::vector(bricksOf(tile).size(), item::brownBrick));
}

bool isShunned(const State& state, const Grunt& grunt, Cell cell) {
    if (state.isPlayers(grunt)) {
        return state.isComputers(grunt.team) && isShunnedByComputer(state, grunt, cell);
    }
    const auto threatens = [cell](const Hazard& hazard) {
        return hazard.path.to == cell && (hazard.kind == Hazard::Kind::Ball || hazard.isBursting());
    };
    const Attribute ground = state.attributeAt(cell);
    const int tool = grunt.activeTool();
    const bool isSafeWithTool =
        (tool == item::gravityBoots && ground == Attribute::Spikes) || (tool == item::wings && isGap(ground));
    const bool leavesPost = grunt.mind.behaviour == Conduct::Defender &&
                            distanceBetween(cell, grunt.mind.post) > grunt.mind.sense;
    return (isTrap(ground) && !isSafeWithTool) || leavesPost || std::ranges::any_of(state.hazards, threatens);
}

std::vector<int> bricksOf(TileId tile) {
    const int number = numberOf(tile);
    if (!isBrick(number)) {
        return {};
    }
    if (number < firstColouredTile) {
        const int height = number - firstBrickTile + 1;
        return std::vector<int>(static_cast<std::size_t>(height), item::brownBrick);
    }
    const Stack stack =
        colouredStacks[static_cast<std::size_t>((number - firstColouredTile) % tilesPerColour)];
    std::vector<int> bricks(stack.height, item::brownBrick);
    bricks[stack.coloured] = item::redBrick + ((number - firstColouredTile) / tilesPerColour);
    return bricks;
}

TileId tileOfBricks(std::span<const int> bricks) {
    const auto coloured = std::ranges::find_if(bricks, [](int brick) { return brick != item::brownBrick; });
    if (coloured == bricks.end()) {
        return bricks.empty() ? tile::brickPad : static_cast<TileId>(firstBrickTile + std::ssize(bricks) - 1);
    }
    const auto shape = std::ranges::find(
        colouredStacks, Stack{bricks.size(), static_cast<std::size_t>(coloured - bricks.begin())});
    return static_cast<TileId>(firstColouredTile + (tilesPerColour * (*coloured - item::redBrick)) +
                               static_cast<int>(shape - colouredStacks.begin()));
}

} // namespace maze::gruntz
