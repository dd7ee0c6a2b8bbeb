#include "tests/support/files.h"

#include "libmaze/core/files.h"
#include "libmaze/core/saving.h"

#include <QTemporaryDir>

#include <algorithm>

namespace fs = std::filesystem;

namespace testing {

fs::path sourceFolder() {
    return maze::pathFromUtf8(SOURCE_FOLDER);
}

fs::path releasedFolder() {
    return sourceFolder() / "tests/data/released/0.1.0";
}

fs::path sharedFolder() {
    const QString chosen = qEnvironmentVariable("MAZEWRIGHT_SHARED");
    return chosen.isEmpty() ? sourceFolder().parent_path() / "shared"
                            : maze::pathFromUtf8(chosen.toStdString());
}

std::vector<fs::path> filesIn(const fs::path& folder, std::string_view extension) {
    std::vector<fs::path> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (maze::hasExtension(entry.path(), extension)) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

std::string contentsOf(const fs::path& path) {
    return maze::readFile(path).value();
}

std::string contentsOf(const QString& path) {
    return contentsOf(maze::pathFromUtf8(path.toStdString()));
}

void setVariable(const char* name, const QString& value) {
#ifdef Q_OS_WIN
    _wputenv_s(QString::fromLatin1(name).toStdWString().c_str(), value.toStdWString().c_str());
#else
    qputenv(name, value.toUtf8());
#endif
}

QString writeInto(const QTemporaryDir& folder, const QString& name, std::string_view bytes) {
    const QString path = folder.filePath(name);
    const fs::path file = maze::pathFromUtf8(path.toStdString());
    fs::create_directories(file.parent_path());
    if (!maze::writeFile(file, bytes)) {
        qFatal("cannot write %s", qPrintable(path));
    }
    return path;
}

} // namespace testing
