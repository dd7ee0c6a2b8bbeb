#include "editor/games/game_ui.h"

#include "editor/games/mcminos/mcminos_ui.h"

namespace editor {

GameUis::GameUis() {
    uis_.push_back(mcminos::createUi());
}

GameUi& GameUis::of(const maze::Level& level) const {
    return **std::ranges::find(uis_, &level.game(), [](const auto& ui) { return &ui->game(); });
}

} // namespace editor
