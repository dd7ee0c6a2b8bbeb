#include "editor/common/paths.h"

#include "libmaze/core/files.h"
#include "libmaze/core/strings.h"
#include "libmaze/core/system/system.h"

#include <QDir>
#include <QStandardPaths>
#include <QUrl>

namespace fs = std::filesystem;

namespace editor {
namespace {

/// Added to a byte that is not ASCII, it gives the character that stands for that byte.
constexpr char32_t byteEscape = 0xEF00;
constexpr char32_t firstHighByte = 0x80;
constexpr char32_t lastByte = 0xFF;

QString escapedName(std::string_view name) {
    QString escaped;
    for (const char character : name) {
        const char32_t byte = static_cast<unsigned char>(character);
        escaped += QChar(static_cast<char16_t>(byte < firstHighByte ? byte : byteEscape + byte));
    }
    return escaped;
}

} // namespace

QString fromPath(const fs::path& path) {
    const std::string bytes = maze::utf8Of(path);
    QStringList names;
    for (const std::string_view name : maze::split(bytes, '/')) {
        names << (maze::isUtf8(name) ? QString::fromStdString(std::string(name)) : escapedName(name));
    }
    return QDir::fromNativeSeparators(names.join(u'/'));
}

fs::path toPath(const QString& path) {
    std::string bytes;
    for (const char32_t character : path.toStdU32String()) {
        if (character >= byteEscape + firstHighByte && character <= byteEscape + lastByte) {
            bytes += static_cast<char>(character - byteEscape);
        } else {
            bytes += maze::toUtf8(character);
        }
    }
    return maze::pathFromUtf8(bytes);
}

QString pathOfUrl(const QUrl& localFile) {
    const std::string bytes =
        QByteArray::fromPercentEncoding(localFile.path(QUrl::FullyEncoded).toUtf8()).toStdString();
    return maze::isUtf8(bytes) ? localFile.toLocalFile() : fromPath(bytes);
}

QString userDataFolder() {
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    return QDir::fromNativeSeparators(
        qEnvironmentVariable("MAZEWRIGHT_DATA", usual + QStringLiteral("/Mazewright")));
}

QString absolutePath(const QString& path) {
    std::error_code ignored;
    return QDir::cleanPath(fromPath(fs::absolute(toPath(path), ignored)));
}

bool pathExists(const QString& path) {
    std::error_code ignored;
    return fs::exists(toPath(path), ignored);
}

bool isPlainFile(const QString& path) {
    std::error_code ignored;
    return fs::is_regular_file(toPath(path), ignored);
}

bool isSameFile(const QString& one, const QString& other) {
    return pathExists(one) && maze::realPathOf(toPath(one)) == maze::realPathOf(toPath(other));
}

} // namespace editor
