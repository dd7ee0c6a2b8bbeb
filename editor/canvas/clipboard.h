#pragma once

#include "libmaze/core/fragment.h"
#include "libmaze/core/level.h"

#include <QString>

namespace editor {

/// Exactly for Mazewright, and as `text` for other programs.
void copyToClipboard(const maze::Fragment& fragment, const QString& text);

/// None unless Mazewright has copied a piece of a level of this game.
std::optional<maze::Fragment> fragmentOnClipboard(const maze::Game& game);
std::string textOnClipboard();

} // namespace editor
