#include "editor/games/challenge/maze_edits.h"

namespace editor::challenge {

using maze::challenge::Level;
using maze::challenge::Maze;

bool editMaze(Document& document, const QString& label, const MazeOperation& operation, bool selectsAdded) {
    const auto keepingPlaces = [&](Maze& edited) {
        const std::size_t rooms = edited.rooms().size();
        return operation(edited).map([&] {
            // Otherwise the next opening would lay the changed maze out in another way.
            if (edited.rooms().size() != rooms) {
                edited.keepPositions();
            }
        });
    };
    return document.apply(
        {.label = label,
         .operation = [&](maze::Level& whole) { return Level::of(whole).edit(keepingPlaces); },
         .selectsAdded = selectsAdded});
}

maze::Result<void> tryEditingMaze(Document& document, const QString& label, const MazeOperation& operation) {
    Maze result = Level::of(document.level()).maze();
    return operation(result).map([&] {
        editMaze(document, label, [&](Maze& edited) {
            edited = result;
            return maze::Result<void>();
        });
    });
}

} // namespace editor::challenge
