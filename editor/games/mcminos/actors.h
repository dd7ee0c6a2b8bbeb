#pragma once

#include "editor/art/sprites.h"
#include "libmaze/mcminos/play/state.h"

class QPainter;

namespace editor::mcminos {

/// Draws all that moves in or near `cells`. Animation goes by the tick, so a paused run stands still.
void drawActors(QPainter& painter, const maze::mcminos::State& state, maze::Area cells, Sprites& sprites,
                int tilePixels, Quality quality);

} // namespace editor::mcminos
