#pragma once

#include "core/services/replay_controller.h"
#include "ui/actions/page.h"
#include "ui/widgets/controls.h"

namespace puzzlebox::ui {

/// A replay's buttons, speed, slider and clock.
class Transport : public QWidget {
    Q_OBJECT

public:
    /// The buttons run the actions of `page`.
    Transport(Page& page, ReplayController& replay);

    void stepSpeed(int step);

private:
    void showClock();

    ReplayController& replay_;
    Selector* speed_;
    Slider* slider_;
    Label* clock_;
};

} // namespace puzzlebox::ui
