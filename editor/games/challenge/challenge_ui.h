#pragma once

#include "editor/games/game_ui.h"

namespace editor::challenge {

std::unique_ptr<GameUi> createUi(Preferences& preferences);

} // namespace editor::challenge
