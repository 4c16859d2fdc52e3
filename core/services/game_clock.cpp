#include "core/services/game_clock.h"

#include <QtGlobal>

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

} // namespace puzzlebox
