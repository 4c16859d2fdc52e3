#include "core/services/game_clock.h"

#include <Qt>

#include <chrono>
#include <ctime>

namespace puzzlebox {

Millis steadyNow() {
#if defined(Q_OS_LINUX) || defined(Q_OS_MACOS)
    // std::chrono::steady_clock stands still during sleep on both.
#ifdef Q_OS_LINUX
    constexpr clockid_t source = CLOCK_BOOTTIME;
#else
    constexpr clockid_t source = CLOCK_MONOTONIC;
#endif
    timespec now{};
    clock_gettime(source, &now);
    return Millis{now.tv_sec} * 1000 + now.tv_nsec / 1'000'000;
#else
    return std::chrono::duration_cast<std::chrono::milliseconds>(
               std::chrono::steady_clock::now().time_since_epoch())
        .count();
#endif
}

GameClock::GameClock(Clock now) : now_(std::move(now)) {
    ticker_.setSingleShot(true);
    ticker_.setTimerType(Qt::PreciseTimer);
    connect(&ticker_, &QTimer::timeout, this, &GameClock::ticked);
}

void GameClock::run(Millis elapsed, std::optional<Millis> origin) {
    constexpr Millis second = 1000;
    // The time since `elapsed` was read, such as that of a save, still counts.
    notedAt_ = running_ ? notedAt_ + elapsed - noted_ : now_();
    noted_ = elapsed;
    running_ = true;
    ticking_ = origin.has_value();
    if (origin) {
        ticker_.start(static_cast<int>(second - (elapsed - *origin) % second));
    }
}

void GameClock::stop(Millis elapsed) {
    noted_ = elapsed;
    running_ = ticking_ = false;
    ticker_.stop();
}

bool GameClock::hasSlept() const {
    constexpr Millis sleepGap = 4000;
    return ticking_ && now_() - notedAt_ > sleepGap;
}

} // namespace puzzlebox
