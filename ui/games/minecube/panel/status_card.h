#pragma once

#include "ui/games/minecube/scene/scene.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui::minecube {

/// Lives, time and mines left, and the distance to a hidden exit.
class StatusCard : public Card {
    Q_OBJECT

public:
    explicit StatusCard(const Scene& scene);

private:
    void refresh();

    const Scene& scene_;
    QWidget* hearts_;
    Label* time_;
    Label* mines_;

    Label* distance_;
};

} // namespace puzzlebox::ui::minecube
