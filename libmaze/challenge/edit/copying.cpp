#include "libmaze/challenge/edit/copying.h"

#include "libmaze/challenge/edit/rooms.h"
#include "libmaze/challenge/format/json_form.h"
#include "libmaze/challenge/game.h"
#include "libmaze/core/json.h"
#include "libmaze/core/painting.h"

namespace maze::challenge {
namespace {

int firstFreeColumn(const Maze& maze) {
    return maze.bounds().last().x + 1;
}

RoomFile::Values turnedValues(const RoomFile& room, Transform transform, std::size_t width) {
    RoomFile::Values values;
    for (const EntryInfo& info : entries()) {
        if (info.wall) {
            values.emplace_back(onWall(info.family, transformed(*info.wall, transform)), room[info.entry]);
        }
    }
    std::vector<std::string> walls = itemsOf(room[Entry::SolvedDecorationWalls]);
    for (std::string& word : walls) {
        if (const auto wall = wallOf(word)) {
            word = wordOf(transformed(*wall, transform));
        }
    }
    values.emplace_back(Entry::SolvedDecorationWalls, joined(walls));
    std::vector<std::string> passages = itemsOf(room[Entry::PassagesToAdd]);
    for (std::string& item : passages) {
        if (auto passage = addedPassageOf(item)) {
            passage->wall = transformed(passage->wall, transform);
            item = textOf(*passage, width);
        }
    }
    values.emplace_back(Entry::PassagesToAdd, joined(passages));
    return values;
}

} // namespace

Result<Maze> transformed(const Maze& excerpt, Transform transform) {
    const Area bounds = excerpt.bounds();
    const std::size_t width = excerpt.valueWidth();
    Maze turned = excerpt;
    for (const Room& room : excerpt.rooms()) {
        const std::size_t index = excerpt.indexOf(room);
        turned.setPosition(index, bounds.origin +
                                      transformedCell(room.position - bounds.origin, bounds.size, transform));
        if (const auto set = setValues(turned, index, turnedValues(*room.file, transform, width)); !set) {
            return fail(set.error());
        }
    }
    return turned;
}

Fragment fragmentOf(const Maze& excerpt) {
    return {.game = std::string(game().id()), .contents = std::make_shared<const Json>(toJsonForm(excerpt))};
}

Result<Maze> excerptIn(const Fragment& fragment) {
    return fragment.contents ? fromJsonForm(*fragment.contents) : Maze();
}

Cell offsetFor(const Maze& maze, const Maze& excerpt, std::optional<Cell> wanted) {
    const bool isFree = wanted && maze.roomAt(*wanted) == nullptr;
    const Cell corner = isFree ? *wanted : Cell{firstFreeColumn(maze), maze.bounds().origin.y};
    return corner - excerpt.bounds().origin;
}

Result<void> pasteRooms(Maze& maze, const Maze& excerpt, std::optional<Cell> wanted) {
    return paste(maze, excerpt, offsetFor(maze, excerpt, wanted));
}

Result<void> duplicateRooms(Maze& maze, std::span<const std::size_t> rooms) {
    const Maze excerpt = excerptOf(maze, rooms);
    return paste(maze, excerpt, {firstFreeColumn(maze) - excerpt.bounds().origin.x, 0});
}

} // namespace maze::challenge
