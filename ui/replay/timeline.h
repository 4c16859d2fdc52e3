#pragma once

#include "ui/replay/review_graph.h"
#include "ui/replay/transport.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui {

/// The foot of a replay: the graph or the phases, the verdict on the move, and the transport.
class Timeline : public Card {
    Q_OBJECT

public:
    /// `review` must outlive it; call `showReview` when it changes.
    Timeline(Page& page, const Review& review, ReplayController& replay,
             std::function<QColor(int)> splitColour);

    Transport& transport() const { return *transport_; }
    void showReview();

private:
    void showFrame();

    const Review& review_;
    ReplayController& replay_;
    Button* phasesTab_;
    Button* graphTab_;
    Label* graphTitle_;
    Label* verdict_;
    Button* leaveVariation_;
    ReviewGraph* graph_;
    Transport* transport_;
};

} // namespace puzzlebox::ui
