#include "editor/shell/dialogs/open_dialog.h"

#include "editor/common/paths.h"
#include "libmaze/games.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace editor {
namespace {

bool isLevelFolder(const QString& folder) {
    const auto level = maze::openLevel(toPath(folder));
    // A lone 2024.txt among someone's notes looks like a room.
    return level && (*level)->objectCount() > 1;
}

/// No system's dialog takes both files and folders, but each tells which folder it has entered.
class OpenDialog final : public QFileDialog {
    Q_DECLARE_TR_FUNCTIONS(editor::OpenDialog)

public:
    OpenDialog(QWidget* parent, const QString& folder, const QString& filters)
        : QFileDialog(parent, tr("Open Level"), folder, filters) {
        setFileMode(ExistingFiles);
        connect(this, &QFileDialog::directoryEntered, this, &OpenDialog::takeFolder);
    }

    QStringList ask() { return exec() == Accepted ? selectedFiles() : chosenFolder_; }

protected:
    /// A folder whose name is typed is entered without the signal.
    void accept() override {
        const QString typed = selectedFiles().value(0);
        if (!QFileInfo(typed).isDir() || !takeFolder(typed)) {
            QFileDialog::accept();
        }
    }

private:
    bool takeFolder(const QString& folder) {
        if (!isLevelFolder(folder)) {
            return false;
        }
        chosenFolder_ = {folder};
        reject();
        return true;
    }

    QStringList chosenFolder_;
};

} // namespace

QStringList askForLevels(QWidget* parent, const QString& folder, const QString& filters) {
    return OpenDialog(parent, folder, filters).ask();
}

} // namespace editor
