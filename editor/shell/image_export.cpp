#include "editor/shell/image_export.h"

#include "editor/common/file_questions.h"
#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "editor/shell/workspace.h"
#include "libmaze/core/saving.h"
#include "libmaze/core/tile_map.h"
#include "libmaze/games.h"
#include "libmaze/outputs.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>
#include <QInputDialog>

namespace editor {
namespace {

struct ImageExport {
    Q_DECLARE_TR_FUNCTIONS(editor::ImageExport)
};

maze::Result<void> writeImage(const GameUis& games, const maze::Level& level, const QString& imagePath,
                              int tilePixels) {
    if (const auto* const map = level.capability<maze::TileMap>()) {
        // About 400 MB while it is being drawn.
        constexpr qint64 mostMegapixels = 100;
        const maze::Size size = map->planes()[map->mainPlane()].tiles.size();
        if (qint64{size.width} * size.height * tilePixels * tilePixels > mostMegapixels * 1'000'000) {
            return maze::fail(
                maze::Text::tr("the image would have more than %1 million pixels; choose a smaller tile size")
                    .arg(mostMegapixels));
        }
    }
    QBuffer png;
    if (!games.of(level).render(level, tilePixels).save(&png, "PNG")) {
        return maze::fail(
            maze::Text::tr("it cannot be drawn: it has no valid size, or is too large at this tile size"));
    }
    return maze::writeFile(toPath(imagePath),
                           {png.data().constData(), static_cast<std::size_t>(png.data().size())});
}

} // namespace

maze::Result<void> exportImage(const QString& path, const QString& imagePath, int tilePixels, bool force) {
    Preferences preferences;
    const GameUis games(preferences);
    const auto level = maze::openLevel(toPath(path));
    if (!level) {
        return maze::fail(level.error());
    }
    if (isSameFile(imagePath, path)) {
        return maze::failIn(toPath(path),
                            {maze::Text::tr("the image would replace the level itself"), 0, {}});
    }
    if (const auto allowed = maze::checkPictureOutput(toPath(imagePath)); !allowed && !force) {
        return maze::failIn(
            toPath(imagePath),
            {maze::Text::tr("%1; --force replaces it anyway").arg(allowed.error().cause), 0, {}});
    }
    auto written = writeImage(games, **level, imagePath, tilePixels);
    return written || !written.error().file.empty() ? written : maze::failIn(toPath(path), written.error());
}

void askToExportImage(Workspace& workspace) {
    const Document& document = workspace.page()->document();
    const QString title = ImageExport::tr("Export as Image");
    bool chosen = false;
    const int tilePixels = QInputDialog::getInt(&workspace, title, ImageExport::tr("Pixels a tile"), 32, 1,
                                                largestExportTile, 1, &chosen);
    if (!chosen) {
        return;
    }
    const QString extension = QStringLiteral(".png");
    const QString path = askWhereToSave(&workspace, title, workspace.folder(),
                                        QFileInfo(document.fileName()).completeBaseName() + extension,
                                        {{ImageExport::tr("PNG images (*.png)"), extension}});
    if (path.isEmpty() || !mayReplace(&workspace, path, maze::checkPictureOutput(toPath(path)))) {
        return;
    }
    if (const auto written = writeImage(workspace.games(), document.level(), path, tilePixels); !written) {
        showError(&workspace, ImageExport::tr("The image was not written."),
                  toQString(written.error().describe()));
    }
}

} // namespace editor
