#pragma once

#include "editor/games/challenge/maze_canvas.h"
#include "editor/panels/palette.h"

namespace editor::challenge {

/// What can be painted onto rooms and walls, with the names that the maze and its Data folder have.
class MazePalette : public Palette {
    Q_OBJECT

public:
    MazePalette(MazeCanvas& canvas, std::shared_ptr<MazeArt> art);

private:
    void refill();
    void follow();

    MazeCanvas& canvas_;
    std::shared_ptr<MazeArt> art_;
    std::vector<Brush> brushes_;
};

} // namespace editor::challenge
