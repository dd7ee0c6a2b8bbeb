#include "editor/shell/dialogs/open_dialog.h"

#include "editor/common/paths.h"
#include "libmaze/games.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace editor {
namespace {

struct OpenDialog {
    Q_DECLARE_TR_FUNCTIONS(editor::OpenDialog)
};

bool isLevelFolder(const QString& folder) {
    const auto level = maze::openLevel(toPath(folder));
    // A lone 2024.txt among someone's notes looks like a room.
    return level && (*level)->objectCount() > 1;
}

} // namespace

QStringList askForLevels(QWidget* parent, const QString& folder, const QString& filters) {
    QFileDialog dialog(parent, OpenDialog::tr("Open Level"), folder, filters);
    dialog.setFileMode(QFileDialog::ExistingFiles);
    // No system's dialog takes both files and folders, but each tells which folder it has entered.
    QStringList chosen;
    QObject::connect(&dialog, &QFileDialog::directoryEntered, &dialog, [&](const QString& entered) {
        if (isLevelFolder(entered)) {
            chosen = {entered};
            dialog.reject();
        }
    });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles() : chosen;
}

} // namespace editor
