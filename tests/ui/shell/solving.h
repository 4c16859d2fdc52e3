#pragma once

#include "core/coaching/coach.h"
#include "tests/ui/support/test_window.h"

namespace puzzlebox::testing {

/// Plays the engine's solution, `pace` apart.
inline void solve(TestWindow& app, Millis pace) {
    Budget budget;
    const Solution solution =
        must(app.controller().game().coach()->solve(app.session(), {budget, {}}));
    for (const std::string& move : solution.moves.value()) {
        app.advanceClock(pace);
        app.controller().play({move});
    }
}

} // namespace puzzlebox::testing
