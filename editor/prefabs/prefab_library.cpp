#include "editor/prefabs/prefab_library.h"

#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "editor/prefabs/shipped_prefabs.h"
#include "libmaze/core/file_names.h"
#include "libmaze/core/saving.h"
#include "libmaze/core/staging.h"

#include <QDir>
#include <QRegularExpression>

namespace editor {
namespace {

QFileInfoList prefabFilesIn(const QString& folder) {
    return QDir(folder).entryInfoList({QStringLiteral("*.json")}, QDir::Files, QDir::Name | QDir::IgnoreCase);
}

maze::Result<maze::Bytes> bytesOfPrefab(const QString& path) {
    if (!path.startsWith(u':')) {
        return maze::readFileUpTo(toPath(path), maze::largestPrefab);
    }
    QFile resource(path);
    return resource.open(QIODevice::ReadOnly) ? resource.readAll().toStdString() : maze::Bytes();
}

maze::Result<maze::Prefab> prefabAt(const QString& path) {
    auto prefab = bytesOfPrefab(path).and_then(maze::readPrefab);
    return prefab ? prefab : maze::failIn(toPath(path), prefab.error());
}

/// Nothing is written that could not be read.
maze::Result<void> writePrefab(const QString& path, const maze::Bytes& bytes) {
    if (const auto reread = maze::readPrefab(bytes); !reread) {
        return maze::wouldNotOpenAgain(toPath(path), reread.error().cause);
    }
    QDir().mkpath(QFileInfo(path).path());
    return maze::writeFile(toPath(path), bytes);
}

QString slotPath(std::string_view game, int slot) {
    return userDataFolder() + QStringLiteral("/slots/%1-%2").arg(toQString(game)).arg(slot) +
           toQString(maze::prefabSuffix);
}

QString fileStemFor(const std::string& name) {
    constexpr qsizetype longest = 60;
    static const QRegularExpression unsuitable(QStringLiteral("[^\\p{L}\\p{M}\\p{N}]+"));
    const QString stem =
        toQString(name).toLower().split(unsuitable, Qt::SkipEmptyParts).join(u'-').left(longest);
    return stem.isEmpty() || maze::whyNoNameOnWindows(stem.toStdString()) ? QStringLiteral("prefab") : stem;
}

} // namespace

QString PrefabLibrary::Entry::name() const {
    if (!prefab) {
        return QFileInfo(path).fileName();
    }
    return isShipped() ? wordsOfShippedPrefab(prefab->name) : toQString(prefab->name);
}

QString PrefabLibrary::Entry::about() const {
    if (!prefab) {
        return toQString(prefab.error().describe());
    }
    return isShipped() ? wordsOfShippedPrefab(prefab->about) : toQString(prefab->about);
}

QString PrefabLibrary::folder() {
    return userDataFolder() + QStringLiteral("/prefabs");
}

std::vector<PrefabLibrary::Entry> PrefabLibrary::entriesFor(const maze::Game& game) const {
    std::vector<Entry> entries;
    for (const QFileInfo& file :
         prefabFilesIn(folder()) + prefabFilesIn(QStringLiteral(":/prefabs/") + toQString(game.id()))) {
        Entry entry{file.filePath(), prefabAt(file.filePath())};
        if (!entry.prefab || entry.prefab->piece.game == game.id()) {
            entries.push_back(std::move(entry));
        }
    }
    return entries;
}

maze::Result<void> PrefabLibrary::addFile(const std::string& name, const maze::Bytes& bytes) {
    const QString stem = folder() + u'/' + fileStemFor(name);
    const QString suffix = toQString(maze::prefabSuffix);
    QString path = stem + suffix;
    for (int number = 2; pathExists(path) && bytesOfPrefab(path) != bytes; ++number) {
        path = stem + u'-' + QString::number(number) + suffix;
    }
    return writePrefab(path, bytes).map([this] { Q_EMIT changed(); });
}

maze::Result<void> PrefabLibrary::add(const maze::Prefab& prefab) {
    return addFile(prefab.name, maze::jsonFormOf(prefab));
}

maze::Result<maze::Prefab> PrefabLibrary::import(const QString& path) {
    return prefabAt(path).and_then([&](const maze::Prefab& prefab) {
        // Its own bytes, which may hold more than we understand.
        return bytesOfPrefab(path)
            .and_then([&](const maze::Bytes& bytes) { return addFile(prefab.name, bytes); })
            .map([&] { return prefab; });
    });
}

maze::Result<void> PrefabLibrary::remove(const QString& path) {
    return maze::removeFile(toPath(path)).map([this] { Q_EMIT changed(); });
}

maze::Result<void> PrefabLibrary::store(int slot, const maze::Fragment& piece) {
    return writePrefab(slotPath(piece.game, slot),
                       maze::jsonFormOf(maze::Prefab{std::to_string(slot), {}, piece}));
}

bool PrefabLibrary::hasStored(const maze::Game& game, int slot) {
    return pathExists(slotPath(game.id(), slot));
}

maze::Result<maze::Fragment> PrefabLibrary::recall(const maze::Game& game, int slot) {
    return prefabAt(slotPath(game.id(), slot)).map([](const maze::Prefab& prefab) { return prefab.piece; });
}

} // namespace editor
