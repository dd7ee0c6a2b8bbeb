#include "libmaze/challenge/edit/copying.h"

#include "libmaze/challenge/edit/rooms.h"
#include "libmaze/challenge/format/json_form.h"
#include "libmaze/challenge/game.h"
#include "libmaze/core/json.h"

namespace maze::challenge {
namespace {

int firstFreeColumn(const Maze& maze) {
    return maze.bounds().last().x + 1;
}

} // namespace

Fragment fragmentOf(const Maze& excerpt) {
    return {.game = std::string(game().id()), .contents = std::make_shared<const Json>(toJsonForm(excerpt))};
}

Result<Maze> excerptIn(const Fragment& fragment) {
    return fragment.contents ? fromJsonForm(*fragment.contents) : Maze();
}

Result<void> pasteRooms(Maze& maze, const Maze& excerpt, std::optional<Cell> wanted) {
    const bool isFree = wanted && maze.roomAt(*wanted) == nullptr;
    const Cell corner = isFree ? *wanted : Cell{firstFreeColumn(maze), maze.bounds().origin.y};
    return paste(maze, excerpt, corner - excerpt.bounds().origin);
}

Result<void> duplicateRooms(Maze& maze, std::span<const std::size_t> rooms) {
    const Maze excerpt = excerptOf(maze, rooms);
    return paste(maze, excerpt, {firstFreeColumn(maze) - excerpt.bounds().origin.x, 0});
}

} // namespace maze::challenge
