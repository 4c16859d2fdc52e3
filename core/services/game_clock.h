#pragma once

#include "core/model/metrics.h"

#include <QTimer>

#include <functional>
#include <optional>

namespace puzzlebox {

using Clock = std::function<Millis()>;

/// Ignores changes of the system's date, and runs on while the machine sleeps, so that a sleep
/// shows as a gap between two readings.
Millis steadyNow();

/// How long a puzzle has been shown: running, paused, or asleep.
class GameClock : public QObject {
    Q_OBJECT

public:
    explicit GameClock(Clock now);

    Millis elapsed() const { return noted_ + (running_ ? now_() - notedAt_ : 0); }
    /// It ticks on each whole second after `origin`, if there is one.
    void run(Millis elapsed, std::optional<Millis> origin);
    void stop(Millis elapsed);
    /// A tick is overdue by so much that the process cannot have been running.
    bool hasSlept() const;

signals:
    void ticked();

private:
    Clock now_;
    bool running_ = false;
    bool ticking_ = false;
    Millis noted_ = 0;
    Millis notedAt_ = 0;
    QTimer ticker_;
};

} // namespace puzzlebox
