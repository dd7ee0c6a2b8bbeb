#include "editor/document/disk_watch.h"

namespace editor {

DiskWatch::DiskWatch(std::function<QStringList()> paths) : paths_(std::move(paths)) {
    constexpr int quietMs = 200;
    quietTimer_.setSingleShot(true);
    quietTimer_.setInterval(quietMs);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &DiskWatch::signalSoon);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &DiskWatch::signalSoon);
    connect(&quietTimer_, &QTimer::timeout, this, [this] {
        // The watch of a file ends when another file takes its name.
        rearm();
        Q_EMIT changed();
    });
}

void DiskWatch::rearm() {
    const QStringList old = watcher_.files() + watcher_.directories();
    if (!old.isEmpty()) {
        watcher_.removePaths(old);
    }
    const QStringList paths = paths_();
    if (!paths.isEmpty()) {
        watcher_.addPaths(paths);
    }
}

} // namespace editor
