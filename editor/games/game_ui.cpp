#include "editor/games/game_ui.h"

#include "editor/common/words.h"
#include "editor/games/mcminos/mcminos_ui.h"
#include "libmaze/games.h"

namespace editor {
namespace {

const maze::Game* gameOf(const std::unique_ptr<GameUi>& ui) {
    return &ui->game();
}

} // namespace

GameUis::GameUis() {
    uis_.push_back(mcminos::createUi());
}

maze::Result<std::unique_ptr<maze::Level>> GameUis::open(const QString& path) const {
    auto level = maze::openLevel(toPath(path));
    if (level && std::ranges::find(uis_, &(*level)->game(), gameOf) == uis_.end()) {
        return maze::failIn(
            toPath(path),
            {maze::Text::tr("the editor cannot show %1 levels, but mazetool can check and edit them")
                 .arg((*level)->game().name()),
             0,
             {}});
    }
    return level;
}

GameUi& GameUis::of(const maze::Level& level) const {
    return **std::ranges::find(uis_, &level.game(), gameOf);
}

} // namespace editor
