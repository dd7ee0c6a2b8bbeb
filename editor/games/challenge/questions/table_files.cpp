#include "editor/games/challenge/questions/table_files.h"

#include "editor/common/file_questions.h"
#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "libmaze/core/saving.h"
#include "libmaze/outputs.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QStandardPaths>

namespace editor::challenge {
namespace {

struct TableFiles {
    Q_DECLARE_TR_FUNCTIONS(editor::challenge::TableFiles)
};

} // namespace

QString documentsFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
}

bool askToSaveTable(QWidget* parent, const QString& title, const QString& name,
                    const std::function<std::string(char separator)>& format) {
    const QString extension = QStringLiteral(".csv");
    const QString path = askWhereToSave(parent, title, documentsFolder(), name + extension,
                                        {{TableFiles::tr("Tables (*.csv)"), extension}});
    if (path.isEmpty() || !mayReplace(parent, path, maze::checkTableOutput(toPath(path)))) {
        return false;
    }
    // Excel takes a file for UTF-8 only by its mark, and splits at semicolons where numbers have commas.
    const char separator = QLocale().decimalPoint() == u"," ? ';' : ',';
    const auto written = maze::writeFile(toPath(path), "\xEF\xBB\xBF" + format(separator));
    if (!written) {
        showError(parent, TableFiles::tr("The table was not saved."), toQString(written.error().describe()));
    }
    return written.has_value();
}

QString askForTable(QWidget* parent, const QString& title) {
    return QFileDialog::getOpenFileName(parent, title, documentsFolder(),
                                        TableFiles::tr("Tables (*.csv *.tsv *.txt);;All files (*)"));
}

} // namespace editor::challenge
