#include "ui/shell/single_instance.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>
#include <QLocalServer>
#include <QLocalSocket>
#include <QSysInfo>

namespace puzzlebox::ui {

SingleInstance::SingleInstance(const QString& folder) : lock_(folder + "/window.lock") {
    QDir().mkpath(folder);
    const QByteArray place = QDir(folder).canonicalPath().toUtf8();
    serverName_ =
        "puzzlebox-" + QCryptographicHash::hash(place, QCryptographicHash::Sha1).toHex().left(16);
    // A lock is stale when its process is gone, however old it is.
    lock_.setStaleLockTime(0);
}

bool SingleInstance::claim(const LaunchRequest& request) {
    // The holder may be starting and not listen yet, or be on its way out.
    constexpr int attempts = 20;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        // In a folder that cannot be written to there is nothing to guard.
        if (lock_.tryLock(attempt < 2 ? 0 : 100) || lock_.error() != QLockFile::LockFailedError) {
            break;
        }
        if (handOver(request)) {
            return false;
        }
        // Qt cannot tell whether an empty lock, or another computer's, is stale. The system refuses
        // to remove one that is held.
        qint64 process = 0;
        QString host;
        if (!lock_.getLockInfo(&process, &host, nullptr) || host != QSysInfo::machineHostName()) {
            lock_.removeStaleLockFile();
        }
    }
    listen();
    return true;
}

bool SingleInstance::handOver(const LaunchRequest& request) const {
    constexpr int patience = 1000;
    QLocalSocket socket;
    socket.connectToServer(serverName_);
    if (!socket.waitForConnected(patience)) {
        return false;
    }
    QDataStream stream(&socket);
    stream << request.game << request.file << request.text << request.activationToken;
    // Windows sends each write by itself, and drops what is unsent when the socket is destroyed.
    while (socket.bytesToWrite() > 0) {
        if (!socket.waitForBytesWritten(patience)) {
            return false;
        }
    }
    return true;
}

void SingleInstance::listen() {
    auto* server = new QLocalServer(this);
    server->setSocketOptions(QLocalServer::UserAccessOption);
    QLocalServer::removeServer(serverName_);
    server->listen(serverName_);
    connect(server, &QLocalServer::newConnection, this, [this, server] {
        QLocalSocket* socket = server->nextPendingConnection();
        connect(socket, &QLocalSocket::disconnected, this, [this, socket] {
            LaunchRequest request;
            QDataStream stream(socket);
            stream >> request.game >> request.file >> request.text >> request.activationToken;
            socket->deleteLater();
            emit requested(request);
        });
    });
}

} // namespace puzzlebox::ui
