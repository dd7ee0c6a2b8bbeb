#pragma once

#include "editor/games/challenge/maze_canvas.h"

namespace editor::challenge {

/// The context menu of a room that is selected. `position` is on the screen.
void showRoomMenu(MazeCanvas& canvas, std::size_t room, QPoint position);

} // namespace editor::challenge
