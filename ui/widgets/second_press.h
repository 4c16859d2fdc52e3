#pragma once

#include <QDeadlineTimer>

#include <utility>

namespace puzzlebox::ui {

/// Confirms an action by its being asked for twice, where a dialog would pause a speed solve and so
/// spoil it.
class SecondPress {
public:
    /// Counts a press, and says whether it came soon after a first one.
    bool confirms() {
        const bool again = !until_.hasExpired();
        until_ = again ? QDeadlineTimer() : QDeadlineTimer(4000);
        return again;
    }

private:
    QDeadlineTimer until_;
};

} // namespace puzzlebox::ui
