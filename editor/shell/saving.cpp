#include "editor/shell/saving.h"

#include "editor/common/file_questions.h"
#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "editor/document/document_file.h"
#include "editor/shell/folder_notices.h"
#include "editor/shell/workspace.h"
#include "libmaze/folders.h"
#include "libmaze/games.h"
#include "libmaze/outputs.h"

#include <QCoreApplication>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>

namespace editor {
namespace {

struct Saving {
    Q_DECLARE_TR_FUNCTIONS(editor::Saving)
};

QList<FileType> fileTypesOf(const maze::Game& game) {
    const QString name = toQString(game.name());
    const QString extension = toQString(game.extension());
    const QString filter = extension.isEmpty() ? Saving::tr("%1 folder (*)").arg(name)
                                               : Saving::tr("%1 levels (*%2)").arg(name, extension);
    return {{.filter = filter, .extension = extension},
            {.filter = Saving::tr("Mazewright's JSON form (*.json)"), .extension = QStringLiteral(".json")}};
}

void showNotSaved(QWidget* parent, const QString& why) {
    showError(parent, Saving::tr("The level was not saved. Your changes are still here."), why);
}

bool write(Workspace& workspace, DocumentFile& file, const QString& path) {
    if (const auto saved = file.saveAs(path); !saved) {
        showNotSaved(&workspace, toQString(saved.error().describe()));
        return false;
    }
    workspace.preferences().addRecentFile(file.path());
    return true;
}

bool mayOverwrite(QWidget* parent, DocumentFile& file) {
    file.refresh();
    if (file.state() == DocumentFile::State::AsSeen || file.state() == DocumentFile::State::Gone) {
        return true;
    }
    QMessageBox box(QMessageBox::Warning, Saving::tr("Changed by Another Program"), {}, QMessageBox::Cancel,
                    parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(
        Saving::tr("Another program has changed “%1”. Saving would replace that version with yours. To keep "
                   "both, cancel and use Save As.")
            .arg(file.name()));
    const QPushButton* const overwrite =
        box.addButton(Saving::tr("&Overwrite"), QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == overwrite;
}

bool mayDropRefusedInput(Workspace& workspace, LevelPage& page) {
    const QString refusal = page.showRefusedInput();
    if (refusal.isEmpty()) {
        return true;
    }
    workspace.setCurrentWidget(&page);
    QMessageBox box(QMessageBox::Question, Saving::tr("Unsaved Changes"), {},
                    QMessageBox::Discard | QMessageBox::Cancel, &workspace);
    box.setTextFormat(Qt::PlainText);
    box.setText(Saving::tr("Something that you have typed is not in “%1” yet, and will be lost.")
                    .arg(page.document().fileName()) +
                QStringLiteral("\n\n") + refusal);
    box.button(QMessageBox::Discard)->setText(Saving::tr("Close &Anyway"));
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Discard;
}

} // namespace

bool save(Workspace& workspace, LevelPage& page) {
    DocumentFile& file = page.document().file();
    if (file.path().isEmpty()) {
        return saveAs(workspace, page);
    }
    return mayOverwrite(&workspace, file) && write(workspace, file, file.path());
}

bool saveAs(Workspace& workspace, LevelPage& page) {
    const maze::Level& level = page.document().level();
    DocumentFile& file = page.document().file();
    const QString path = askWhereToSave(&workspace, Saving::tr("Save Level"), workspace.folder(), file.name(),
                                        fileTypesOf(level.game()));
    if (path.isEmpty()) {
        return false;
    }
    // One of a folder's files stands for the folder.
    const LevelPage* const holder = workspace.pageFor(fromPath(maze::levelPathOf(toPath(path))));
    if (holder == &page) {
        return save(workspace, page);
    }
    if (holder != nullptr) {
        showNotSaved(&workspace, Saving::tr("%1 is open in another tab. Close that tab first.")
                                     .arg(QDir::toNativeSeparators(path)));
        return false;
    }
    const QString source = file.path();
    // Asked first, since the copy may be made inside the folder that it comes from.
    const std::vector<std::string> leftOut = maze::filesLeftOutOfCopy(level, toPath(source));
    if (!mayReplace(&workspace, path, maze::checkLevelOutput(level, toPath(path))) ||
        !write(workspace, file, path)) {
        return false;
    }
    nameFilesLeftOut(&workspace, source, leftOut);
    return true;
}

bool confirmSave(Workspace& workspace, LevelPage& page) {
    page.commitFields();
    if (!mayDropRefusedInput(workspace, page)) {
        return false;
    }
    const bool isModified = page.document().isModified();
    if (!isModified && !page.runs().hasPlayedWinToStore()) {
        return true;
    }
    workspace.setCurrentWidget(&page);
    QMessageBox box(QMessageBox::Question, Saving::tr("Unsaved Changes"), {},
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &workspace);
    box.setTextFormat(Qt::PlainText);
    const QString question = isModified ? Saving::tr("Save the changes to “%1”?")
                                        : Saving::tr("Save “%1” with the win that you have played?");
    box.setText(question.arg(page.document().fileName()));
    box.button(QMessageBox::Discard)->setText(Saving::tr("&Don't Save"));
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    if (answer == QMessageBox::Save) {
        return save(workspace, page);
    }
    return answer == QMessageBox::Discard;
}

bool confirmAllSaves(Workspace& workspace) {
    return std::ranges::all_of(workspace.pages(),
                               [&](LevelPage* page) { return confirmSave(workspace, *page); });
}

} // namespace editor
