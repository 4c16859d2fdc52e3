#pragma once

#include "ui/games/minecube/scene/scene.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui::minecube {

/// What the number under the pointer still needs, or how it overlaps with the pinned one.
class NumbersCard : public Card {
    Q_OBJECT

public:
    explicit NumbersCard(const Scene& scene);

private:
    void refresh();

    const Scene& scene_;
    Label* title_;
    Label* needs_;
    /// Only A, shared, only B.
    std::array<Label*, 3> regions_{};
    Label* advice_;
};

} // namespace puzzlebox::ui::minecube
