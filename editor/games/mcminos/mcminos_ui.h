#pragma once

#include "editor/games/game_ui.h"

namespace editor::mcminos {

std::unique_ptr<GameUi> createUi(Preferences& preferences);

} // namespace editor::mcminos
