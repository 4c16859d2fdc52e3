#pragma once

#include "ui/games/minecube/scene/player_input.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui::minecube {

/// What is known of the selected cell, and the buttons that move the selection and act on it.
class InspectorCard : public Card {
    Q_OBJECT

public:
    InspectorCard(Scene& scene, PlayerInput& input);

private:
    void refresh();

    Scene& scene_;
    PlayerInput& input_;
    Label* title_;
    Label* detail_;
    Button* mark_;
    Button* walk_;
};

} // namespace puzzlebox::ui::minecube
