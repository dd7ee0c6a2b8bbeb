#include "editor/shell/sheet_export.h"

#include "editor/common/paths.h"
#include "editor/games/game_ui.h"
#include "libmaze/core/saving.h"
#include "libmaze/games.h"
#include "libmaze/outputs.h"

#include <QDir>
#include <QFileInfo>

namespace editor {

QString nameOfLevelAt(const QString& path) {
    return QFileInfo(QDir::cleanPath(absolutePath(fromPath(maze::levelPathOf(toPath(path)))))).fileName();
}

maze::Result<void> exportSheet(const QString& path, const QString& sheetPath, bool force) {
    const auto level = maze::openLevel(toPath(path));
    if (!level) {
        return maze::fail(level.error());
    }
    if (isSameFile(sheetPath, path)) {
        return maze::failIn(toPath(path), {maze::Text::tr("the sheet would replace the maze itself"), 0, {}});
    }
    if (const auto allowed = maze::checkPdfOutput(toPath(sheetPath)); !allowed && !force) {
        return maze::failIn(
            toPath(sheetPath),
            {maze::Text::tr("%1; --force replaces it anyway").arg(allowed.error().cause), 0, {}});
    }
    Preferences preferences;
    const auto pdf = GameUis(preferences).of(**level).sheetOf(**level, nameOfLevelAt(path));
    return pdf ? maze::writeFile(toPath(sheetPath), pdf->toStdString())
               : maze::failIn(toPath(path), pdf.error());
}

} // namespace editor
