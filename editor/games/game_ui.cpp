#include "editor/games/game_ui.h"

#include "editor/games/challenge/challenge_ui.h"
#include "editor/games/gruntz/gruntz_ui.h"
#include "editor/games/mcminos/mcminos_ui.h"
#include "libmaze/core/tile_map.h"

#include <map>
#include <set>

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

std::vector<std::vector<ToolInfo>> GameUis::toolGroups() const {
    std::map<ToolGroup, std::vector<ToolInfo>> byGroup;
    std::set<std::string> ids;
    for (const auto& ui : uis_) {
        for (const auto& tool : ui->tools()) {
            const ToolInfo& info = tool->info();
            const bool isNew = ids.insert(info.id).second;
            if (isNew && info.hasCommand) {
                byGroup[info.group].push_back(info);
            }
        }
    }
    std::vector<std::vector<ToolInfo>> groups;
    groups.reserve(byGroup.size());
    for (auto& [group, tools] : byGroup) {
        groups.push_back(std::move(tools));
    }
    return groups;
}

} // namespace editor
