#pragma once

#include "editor/games/challenge/maze_art.h"
#include "libmaze/challenge/level.h"

class QPagedPaintDevice;

namespace editor::challenge {

/// What is printed of a maze. Each part starts a page, so that the key can be kept back.
struct Handout {
    QString title;
    /// The key's way out.
    maze::Solution solution;
    bool hasMap = true;
    bool hasQuestions = true;
    bool hasKey = true;

    void print(const maze::challenge::Level& level, MazeArt& art, QPagedPaintDevice& device) const;
    QByteArray pdfOf(const maze::challenge::Level& level, MazeArt& art) const;
};

} // namespace editor::challenge
