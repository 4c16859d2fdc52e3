#pragma once

#include "ui/games/minecube/scene/pilot.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui::minecube {

/// What is known of the selected cell, and the buttons that move the selection and act on it.
class InspectorCard : public Card {
    Q_OBJECT

public:
    InspectorCard(Scene& scene, Pilot& pilot);

private:
    void refresh();

    Scene& scene_;
    Pilot& pilot_;
    Label* title_;
    Label* detail_;
    Button* mark_;
    Button* walk_;
};

} // namespace puzzlebox::ui::minecube
