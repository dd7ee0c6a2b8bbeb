#include "editor/games/game_ui.h"

#include "editor/games/challenge/challenge_ui.h"
#include "editor/games/gruntz/gruntz_ui.h"
#include "editor/games/mcminos/mcminos_ui.h"
#include "libmaze/core/tile_map.h"

namespace editor {

QImage GameUi::thumbnail(const maze::Level& level, QSize room) {
    const maze::TileMap& map = *level.capability<maze::TileMap>();
    const maze::Size size = map.planes()[map.mainPlane()].tiles.size();
    if (size.empty()) {
        return {};
    }
    const int tilePixels = std::min(room.width() / size.width, room.height() / size.height);
    return tilePixels > 0 ? render(level, tilePixels) : render(level, 1).scaled(room, Qt::KeepAspectRatio);
}

GameUis::GameUis(Preferences& preferences) {
    uis_.push_back(mcminos::createUi(preferences));
    uis_.push_back(gruntz::createUi(preferences));
    uis_.push_back(challenge::createUi(preferences));
}

GameUi& GameUis::of(const maze::Game& game) const {
    return **std::ranges::find(uis_, &game, [](const std::unique_ptr<GameUi>& ui) { return &ui->game(); });
}

} // namespace editor
