#include "editor/shell/folder_notices.h"

#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "libmaze/folders.h"

#include <QCoreApplication>
#include <QDir>
#include <QMessageBox>

namespace editor {
namespace {

struct FolderNotices {
    Q_DECLARE_TR_FUNCTIONS(editor::FolderNotices)
};

/// Lines that would not fit on a small screen go behind the dialog's button for details.
void showLines(QWidget* parent, const QString& heading, const QStringList& lines) {
    constexpr qsizetype mostShown = 6;
    if (lines.isEmpty()) {
        return;
    }
    QMessageBox box(QMessageBox::Information, QCoreApplication::applicationName(), {}, QMessageBox::Ok,
                    parent);
    box.setTextFormat(Qt::PlainText);
    QStringList shown = lines.mid(0, mostShown);
    if (lines.size() > mostShown) {
        shown << QStringLiteral("…");
        box.setDetailedText(lines.join(u'\n'));
    }
    box.setText(heading + QStringLiteral("\n\n") + shown.join(u'\n'));
    box.exec();
}

} // namespace

maze::Result<std::unique_ptr<Document>> openDocument(QWidget* parent, const QString& path) {
    QStringList report;
    for (const maze::Text& sentence : maze::rollBackInterruptedSave(toPath(path))) {
        report << toQString(sentence);
    }
    showLines(parent, QDir::toNativeSeparators(path), report);
    return Document::open(path);
}

void nameFilesLeftOut(QWidget* parent, const QString& source, std::span<const std::string> leftOut) {
    QStringList names;
    for (const std::string& name : leftOut) {
        names << toQString(name);
    }
    showLines(parent,
              FolderNotices::tr("The copy was saved without these files, which are still in %1:")
                  .arg(QDir::toNativeSeparators(source)),
              names);
}

} // namespace editor
