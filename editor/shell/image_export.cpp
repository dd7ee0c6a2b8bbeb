#include "editor/shell/image_export.h"

#include "editor/common/words.h"
#include "editor/games/game_ui.h"
#include "libmaze/core/saving.h"
#include "libmaze/core/tile_map.h"
#include "libmaze/games.h"

#include <QBuffer>
#include <QFileInfo>

namespace editor {

maze::Result<void> exportImage(const QString& path, const QString& imagePath, int tilePixels) {
    Preferences preferences;
    const GameUis games(preferences);
    const auto level = maze::openLevel(toPath(path));
    if (!level) {
        return maze::fail(level.error());
    }
    const auto refuse = [&](maze::Text cause) {
        return maze::failIn(toPath(path), {std::move(cause), 0, {}});
    };
    if (QFileInfo(imagePath) == QFileInfo(path)) {
        return refuse(maze::Text::tr("the image would replace the level itself"));
    }
    if (const maze::TileMap* const map = (*level)->tileMap()) {
        // About 400 MB while it is being drawn.
        constexpr qint64 mostMegapixels = 100;
        const maze::Size size = map->planes()[map->mainPlane()].tiles.size();
        if (qint64{size.width} * size.height * tilePixels * tilePixels > mostMegapixels * 1'000'000) {
            return refuse(
                maze::Text::tr("the image would have more than %1 million pixels; choose a smaller tile size")
                    .arg(mostMegapixels));
        }
    }
    QBuffer png;
    if (!games.of(**level).render(**level, tilePixels).save(&png, "PNG")) {
        return refuse(
            maze::Text::tr("it cannot be drawn: it has no valid size, or is too large at this tile size"));
    }
    return maze::writeFile(toPath(imagePath),
                           {png.data().constData(), static_cast<std::size_t>(png.data().size())});
}

} // namespace editor
