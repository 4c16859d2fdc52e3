#pragma once

#include "ui/games/minecube/board/layer_map.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui::minecube {

/// One layer seen from above, with the two that its numbers also count. It follows the player, and
/// the selected cell.
class RadarCard : public Card {
    Q_OBJECT

public:
    RadarCard(Scene& scene, PlayerInput& input);

    void stepLayer(int step) { showLayer(layer_ + step); }

    /// In a short side panel, the layers above and below give way to the inspector.
    void fitInto(int height);

private:
    struct Neighbour {
        Label* title;
        LayerMap* map;
    };

    void showLayer(int layer);

    Scene& scene_;
    Label* title_;
    LayerMap* map_;
    std::array<Neighbour, 2> neighbours_{};
    QWidget* neighbourRow_ = nullptr;
    Button* lower_;
    Button* higher_;
    int layer_ = 0;
    Cell cursor_;
};

} // namespace puzzlebox::ui::minecube
