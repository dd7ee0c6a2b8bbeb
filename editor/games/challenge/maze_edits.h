#pragma once

#include "editor/document/document.h"
#include "libmaze/challenge/level.h"

namespace editor::challenge {

using MazeOperation = std::function<maze::Result<void>(maze::challenge::Maze&)>;

/// One undo step. False if it changed nothing.
bool editMaze(Document& document, const QString& label, const MazeOperation& operation,
              bool selectsAdded = false);
/// The same, but a refusal is left to the caller to tell.
maze::Result<void> tryEditingMaze(Document& document, const QString& label, const MazeOperation& operation);

} // namespace editor::challenge
