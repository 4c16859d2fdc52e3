#pragma once

#include <QLockFile>
#include <QObject>

namespace puzzlebox::ui {

/// What a launch was asked to open. Any part may be empty.
struct LaunchRequest {
    QString game;
    QString file;
    /// A share code.
    QString text;
    /// From the desktop that started it.
    QByteArray activationToken;
};

inline constexpr const char* activationVariable = "XDG_ACTIVATION_TOKEN";

/// Keeps to one window for each data folder, so that two cannot play the same unfinished game.
class SingleInstance : public QObject {
    Q_OBJECT

public:
    explicit SingleInstance(const QString& folder);

    /// Returns false if another instance is running; it has then been handed the request. A lock
    /// that a dead process left does not count.
    bool claim(const LaunchRequest& request);

signals:
    void requested(const puzzlebox::ui::LaunchRequest& request);

private:
    void listen();
    bool handOver(const LaunchRequest& request) const;

    QString serverName_;
    QLockFile lock_;
};

} // namespace puzzlebox::ui
