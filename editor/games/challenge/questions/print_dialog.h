#pragma once

#include "editor/document/document.h"
#include "editor/games/challenge/maze_art.h"

namespace editor::challenge {

/// Asks for a title and the parts, and prints them or saves them as a PDF file.
void askToPrint(QWidget* parent, const Document& document, MazeArt& art);

/// A maze's name without the extension of its JSON form.
QString titleFromFileName(const QString& name);

} // namespace editor::challenge
