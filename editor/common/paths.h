#pragma once

#include <QString>

#include <filesystem>

class QUrl;

/// Between the system's paths and Qt's strings.
///
/// On Unix a file's name is bytes, which need not be UTF-8. Qt would lose those, so in our strings each of
/// them stands as a character for private use. Such a string survives settings and recovery files, and
/// `QFileInfo` can take it apart. But only `toPath` leads back to the file: ask the disk through that.
namespace editor {

QString fromPath(const std::filesystem::path& path);
std::filesystem::path toPath(const QString& path);
QString pathOfUrl(const QUrl& localFile);

/// Where the editor keeps what is the user's and no level: `MAZEWRIGHT_DATA` if that is set.
QString userDataFolder();

/// Without `.`, `..` or a slash at the end.
QString absolutePath(const QString& path);
bool pathExists(const QString& path);
bool isPlainFile(const QString& path);
/// Whether both exist and lead to one place, through whatever links.
bool isSameFile(const QString& one, const QString& other);

} // namespace editor
