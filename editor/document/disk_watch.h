#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include <functional>

namespace editor {

/// Says when some files and folders may have changed, also if they are replaced, deleted or made again.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    /// `paths` tells what to watch. It is asked by `rearm`, and again after every change.
    explicit DiskWatch(std::function<QStringList()> paths);

    /// Starts watching, or watches the paths as they are now.
    void rearm();
    /// Signals in a moment, as if there had been a change.
    void signalSoon() { quietTimer_.start(); }

Q_SIGNALS:
    /// Once things have been quiet for a moment, since programs save in several steps.
    void changed();

private:
    std::function<QStringList()> paths_;
    QFileSystemWatcher watcher_;
    QTimer quietTimer_;
};

} // namespace editor
