#pragma once

#include <QLockFile>
#include <QObject>
#include <QTimer>

class QLocalServer;
class QLocalSocket;

namespace editor {

/// Lets a level that is double-clicked open in the editor that is already running. Of all editors with one
/// user, one screen and one data folder, the first receives; when that ends, the next to be used does.
class HandOver : public QObject {
    Q_OBJECT

public:
    /// Starts to receive, unless another editor does.
    HandOver();
    ~HandOver() override;

    /// False if there is no other editor, or it does not answer.
    bool giveToRunningEditor(const QStringList& paths);

Q_SIGNALS:
    /// Never while a dialog is open, which counts on the tabs as they are.
    void received(const QStringList& paths);

private:
    void tryToReceive();
    void read(QLocalSocket& socket);
    void deliver();

    QString address_;
    QLockFile lock_;
    QLocalServer* server_;
    QStringList waiting_;
    QTimer delivery_;
};

} // namespace editor
