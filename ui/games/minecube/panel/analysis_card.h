#pragma once

#include "ui/games/minecube/scene/analysis.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui::minecube {

/// What analysis mode has found, how far it can be trusted, and the overlap of the focused clues.
class AnalysisCard : public Card {
    Q_OBJECT

public:
    AnalysisCard(Scene& scene, const Analysis& analysis);

private:
    void refresh();
    Message overlapWords() const;

    Scene& scene_;
    const Analysis& analysis_;
    Label* certainty_;
    Label* findings_;
    Label* overlap_;
    QWidget* focusTools_;
};

} // namespace puzzlebox::ui::minecube
