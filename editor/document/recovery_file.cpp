#include "editor/document/recovery_file.h"

#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "libmaze/core/saving.h"
#include "libmaze/games.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace editor {
namespace {

using maze::Text;

constexpr QLatin1StringView formatName("mazewright-recovery");
constexpr int formatVersion = 1;

QJsonObject readHeading(QFile& file) {
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readLine()).object() : QJsonObject();
}

maze::Result<RecoveryFile> readFrom(QFile& file) {
    const QJsonObject heading = readHeading(file);
    if (heading[u"format"] != formatName || heading[u"version"] != formatVersion) {
        return maze::fail(Text::tr("not a recovery file of version %1").arg(formatVersion));
    }
    RecoveryFile kept{heading[u"name"].toString(), heading[u"path"].toString(),
                      heading[u"fingerprint"].toString().toLatin1(), nullptr};
    if (!heading.contains(u"game")) {
        return kept;
    }
    maze::FileSet files;
    const QJsonArray entries = heading[u"files"].toArray();
    for (const QJsonValue entry : entries) {
        const std::string name = entry[u"name"].toString().toStdString();
        const qint64 size = entry[u"size"].toInteger(-1);
        // The name of an empty folder ends in a slash.
        const bool isInner = name.empty() || maze::isInnerName(name.ends_with('/') ? name + 'x' : name);
        if (size < 0 || size > file.bytesAvailable() || !isInner) {
            return maze::fail(Text::tr("the recovery file is damaged"));
        }
        files[name] = file.read(size).toStdString();
    }
    const auto game =
        std::ranges::find(maze::games(), heading[u"game"].toString().toStdString(), &maze::Game::id);
    if (game == maze::games().end() || files.contains("") == (*game)->extension().empty()) {
        return maze::fail(Text::tr("the recovery file is damaged"));
    }
    return (*game)->read(std::move(files)).map([&](std::unique_ptr<maze::Level> level) {
        kept.level = std::move(level);
        return kept;
    });
}

} // namespace

maze::Result<void> RecoveryFile::write(const QString& file) const {
    QJsonObject heading{{"format", formatName},
                        {"version", formatVersion},
                        {"name", name},
                        {"path", path},
                        {"fingerprint", QString::fromLatin1(fingerprint)}};
    maze::Bytes contents;
    if (level) {
        QJsonArray entries;
        for (const auto& [fileName, bytes] : level->files()) {
            entries << QJsonObject{{"name", toQString(fileName)},
                                   {"size", static_cast<qint64>(bytes.size())}};
            contents += bytes;
        }
        heading[u"game"] = toQString(level->game().id());
        heading[u"files"] = entries;
    }
    return maze::writeFile(toPath(file), QJsonDocument(heading).toJson(QJsonDocument::Compact).toStdString() +
                                             '\n' + contents);
}

maze::Result<RecoveryFile> RecoveryFile::read(const QString& file) {
    QFile source(file);
    auto kept = readFrom(source);
    return kept ? kept : maze::failIn(toPath(file), kept.error());
}

bool RecoveryFile::isOfLaterRelease(const QString& file) {
    QFile source(file);
    return readHeading(source).value(u"version").toInt() > formatVersion;
}

} // namespace editor
