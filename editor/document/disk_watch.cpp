#include "editor/document/disk_watch.h"

#include "editor/common/paths.h"
#include "editor/common/words.h"
#include "libmaze/core/wins.h"
#include "libmaze/games.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QGuiApplication>

namespace editor {

QByteArray fingerprintOf(const QString& path) {
    if (!pathExists(path)) {
        return {};
    }
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const auto& [name, bytes] : maze::storedFiles(toPath(path)).value_or(maze::FileSet())) {
        hash.addData(QByteArray::fromStdString(name + '\n' + std::to_string(bytes.size()) + '\n'));
        hash.addData(QByteArrayView(bytes.data(), std::ssize(bytes)));
    }
    return hash.result().toHex();
}

DiskWatch::DiskWatch() {
    constexpr int quietMs = 200;
    quietTimer_.setSingleShot(true);
    quietTimer_.setInterval(quietMs);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &DiskWatch::signalSoon);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &DiskWatch::signalSoon);
    // Network drives tell nobody of changes, and whoever made one by hand has just come from another window.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive && !path_.isEmpty()) {
            signalSoon();
        }
    });
    connect(&quietTimer_, &QTimer::timeout, this, [this] {
        arm();
        Q_EMIT changed();
    });
}

void DiskWatch::watch(const QString& path) {
    path_ = path;
    arm();
}

void DiskWatch::arm() {
    // The system's watches are few, and one of a file ends when another file takes its name.
    constexpr qsizetype mostWatches = 1500;
    if (const QStringList old = watcher_.files() + watcher_.directories(); !old.isEmpty()) {
        watcher_.removePaths(old);
    }
    if (path_.isEmpty()) {
        return;
    }
    QStringList paths;
    for (QFileInfo place : {QFileInfo(path_), QFileInfo(QFileInfo(path_).symLinkTarget())}) {
        if (place.exists()) {
            paths << place.filePath();
        }
        // The nearest folder that exists will tell when the level is back.
        while (!place.filePath().isEmpty() && place.path() != place.filePath() && !place.dir().exists()) {
            place = QFileInfo(place.path());
        }
        if (!place.filePath().isEmpty()) {
            paths << place.path();
        }
    }
    if (maze::hasWinBeside(toPath(path_))) {
        paths << fromPath(maze::winPathOf(toPath(path_)));
    }
    for (QDirIterator inner(path_, QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
         inner.hasNext() && paths.size() < mostWatches;) {
        paths << inner.next();
    }
    paths.removeDuplicates();
    watcher_.addPaths(paths);
}

} // namespace editor
