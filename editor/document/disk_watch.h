#pragma once

#include <QByteArray>
#include <QFileSystemWatcher>
#include <QTimer>

namespace editor {

/// A digest of what is stored at a level's path. Empty if nothing is. Recovery files keep it, so it must stay
/// the same from release to release.
QByteArray fingerprintOf(const QString& path);

/// Says when a level's file, folder or winning run may have changed, also if it is replaced, deleted or made
/// again.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    DiskWatch();

    void watch(const QString& path);
    /// Signals again in a moment.
    void signalSoon() { quietTimer_.start(); }

Q_SIGNALS:
    /// Once things have been quiet for a moment, since programs save in several steps.
    void changed();

private:
    void arm();

    QString path_;
    QFileSystemWatcher watcher_;
    QTimer quietTimer_;
};

} // namespace editor
