#include "editor/shell/hand_over.h"

#include "editor/common/paths.h"

#include <QApplication>
#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QDir>
#include <QLocalServer>
#include <QLocalSocket>
#include <QStandardPaths>
#include <QThread>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace editor {
namespace {

/// Enough for an editor that was started in the same moment.
constexpr int answerMs = 8000;
constexpr int retryMs = 100;
constexpr qint64 largestRequest = 1 << 20;

QString addressOfThisDesktop() {
    QStringList parts{userDataFolder(),
                      QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation),
                      QGuiApplication::platformName()};
    for (const char* const screen : {"DISPLAY", "WAYLAND_DISPLAY", "SESSIONNAME"}) {
        parts << qEnvironmentVariable(screen);
    }
    const QByteArray digest = QCryptographicHash::hash(parts.join(u'\n').toUtf8(), QCryptographicHash::Sha1);
    const QString name = QStringLiteral("mazewright-") + QString::fromLatin1(digest.toHex().left(16));
#ifdef Q_OS_WIN
    return name;
#else
    return QDir(QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation)).filePath(name);
#endif
}

} // namespace

HandOver::HandOver()
    : address_(addressOfThisDesktop()), lock_(QDir::temp().filePath(address_) + QStringLiteral(".lock")),
      server_(new QLocalServer(this)) {
    // However old it is, the lock holds while its process lives.
    lock_.setStaleLockTime(0);
    server_->setSocketOptions(QLocalServer::UserAccessOption);
    connect(server_, &QLocalServer::newConnection, this, [this] {
        while (QLocalSocket* const socket = server_->nextPendingConnection()) {
            socket->setReadBufferSize(largestRequest);
            connect(socket, &QLocalSocket::readyRead, this, [this, socket] { read(*socket); });
            connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
            read(*socket);
        }
    });
    delivery_.setSingleShot(true);
    connect(&delivery_, &QTimer::timeout, this, &HandOver::deliver);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &HandOver::tryToReceive);
    tryToReceive();
}

HandOver::~HandOver() {
    // Before the lock goes, or this would remove the next editor's socket.
    server_->close();
}

void HandOver::tryToReceive() {
    if (!lock_.isLocked() && lock_.tryLock()) {
        // An editor that was killed has left its socket behind.
        QLocalServer::removeServer(address_);
        if (!server_->listen(address_)) {
            lock_.unlock();
        }
    }
}

bool HandOver::giveToRunningEditor(const QStringList& paths) {
    const QDeadlineTimer deadline(answerMs);
    QLocalSocket socket;
    while (socket.state() != QLocalSocket::ConnectedState) {
        tryToReceive();
        if (lock_.error() != QLockFile::LockFailedError || deadline.hasExpired()) {
            return false;
        }
        socket.connectToServer(address_);
        if (!socket.waitForConnected(retryMs)) {
            QThread::msleep(retryMs);
        }
    }
#ifdef Q_OS_WIN
    // Only the program that the designer has just started may bring a window to the front.
    AllowSetForegroundWindow(ASFW_ANY);
#endif
    // One line, with each path in hexadecimal.
    QByteArrayList request;
    for (const QString& path : paths) {
        request << absolutePath(path).toUtf8().toHex();
    }
    socket.write(request.join(' ') + '\n');
    return socket.waitForReadyRead(answerMs);
}

void HandOver::read(QLocalSocket& socket) {
    if (!socket.canReadLine()) {
        return;
    }
    for (const QByteArray& path : socket.readLine().trimmed().split(' ')) {
        waiting_ << QString::fromUtf8(QByteArray::fromHex(path));
    }
    socket.write("\n");
    socket.flush();
    delivery_.start(0);
}

void HandOver::deliver() {
    if (QWidget* const dialog = QApplication::activeModalWidget()) {
        QApplication::alert(dialog);
        delivery_.start(retryMs);
        return;
    }
    Q_EMIT received(std::exchange(waiting_, {}));
}

} // namespace editor
