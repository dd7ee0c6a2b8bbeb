#include "editor/common/file_questions.h"

#include "editor/common/paths.h"
#include "editor/common/words.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>

namespace editor {
namespace {

struct FileQuestions {
    Q_DECLARE_TR_FUNCTIONS(editor::FileQuestions)
};

} // namespace

QString askWhereToSave(QWidget* parent, const QString& title, const QString& folder, const QString& name,
                       const QList<FileType>& types) {
    QStringList filters;
    for (const FileType& type : types) {
        filters << type.filter;
    }
    QFileDialog dialog(parent, title, folder);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(types.front().extension);
    dialog.selectFile(name);
    QString extension = types.front().extension;
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        extension = types.value(filters.indexOf(filter)).extension;
        dialog.setDefaultSuffix(extension);
    });
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    // The dialog adds none to a name such as "level 1.2", whose end it takes for an extension.
    const QString path = dialog.selectedFiles().value(0);
    const bool hasExtension = std::ranges::any_of(types, [&](const FileType& type) {
        return !type.extension.isEmpty() && path.endsWith(type.extension, Qt::CaseInsensitive);
    });
    return hasExtension || pathExists(path) ? path : path + extension;
}

bool mayReplace(QWidget* parent, const QString& path, const maze::Result<void>& sameKind) {
    if (!pathExists(path)) {
        return true;
    }
    QMessageBox box(QMessageBox::Warning, FileQuestions::tr("Replace File"), {},
                    QMessageBox::Yes | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Cancel);
    const QString shown = QDir::toNativeSeparators(path);
    if (sameKind) {
        box.setText(FileQuestions::tr("%1 exists. Replace it?").arg(shown));
    } else {
        box.setText(FileQuestions::tr("%1: %2.\n\nReplace it anyway? This cannot be undone.")
                        .arg(shown, toQString(sameKind.error().cause)));
    }
    return box.exec() == QMessageBox::Yes;
}

} // namespace editor
