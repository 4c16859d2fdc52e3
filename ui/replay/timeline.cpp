#include "ui/replay/timeline.h"

#include <QButtonGroup>
#include <Qt>

namespace puzzlebox::ui {

Timeline::Timeline(Page& page, const Review& review, ReplayController& replay,
                   std::function<QColor(int)> splitColour)
    : Card(12),
      review_(review),
      replay_(replay),
      phasesTab_(named(new Button(PHRASE("history", "Phases"), Button::Role::Tab), "phasesView")),
      graphTab_(named(new Button({}, Button::Role::Tab), "graphView")),
      graphTitle_(new Label({}, Label::Role::Caption)),
      verdict_(named(new Label({}, Label::Role::Caption), "verdict")),
      leaveVariation_(
          named(new Button(PHRASE("replay", "Back to the game as played"), Button::Role::Tab),
                "leaveVariation")),
      graph_(new ReviewGraph(review, replay, std::move(splitColour))),
      transport_(new Transport(page, replay)) {
    verdict_->setElided();
    verdict_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    // In a narrow window, the title gives way to the verdict.
    graphTitle_->setElided();
    graphTitle_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    verdict_->setMinimumHeight(24);
    leaveVariation_->setCheckable(true);
    auto* views = new QButtonGroup(this);
    for (Button* tab : {phasesTab_, graphTab_}) {
        tab->setCheckable(true);
        views->addButton(tab);
    }
    phasesTab_->setChecked(true);
    QHBoxLayout* captions =
        makeRow({phasesTab_, graphTab_, graphTitle_, verdict_, leaveVariation_});
    captions->setStretchFactor(graphTitle_, 1);
    body()->setSpacing(0);
    body()->addLayout(captions);
    body()->addWidget(graph_, 1);
    body()->addWidget(transport_);
    setMaximumHeight(200);
    connect(views, &QButtonGroup::buttonClicked, this, &Timeline::showReview);
    connect(leaveVariation_, &Button::clicked, &replay, &ReplayController::leaveVariation);
    connect(&replay, &Position::changed, this, &Timeline::showFrame);
    showReview();
}

void Timeline::showReview() {
    const bool hasPhases = !review_.method.key.empty();
    phasesTab_->setVisible(hasPhases);
    graphTab_->setVisible(hasPhases);
    graphTab_->setMessage(review_.graphTitle);
    graphTitle_->setMessage(hasPhases ? Message() : Message(review_.graphTitle));
    graph_->setShowsPhases(hasPhases && phasesTab_->isChecked());
    showFrame();
}

void Timeline::showFrame() {
    const int frame = replay_.playedFrame();
    const bool varied = replay_.isWatchingVariation();
    leaveVariation_->setVisible(varied);
    leaveVariation_->setChecked(true);
    Message verdict = frame < std::ssize(review_.verdicts) ? review_.verdicts[frame] : Message();
    if (frame > 0 && !verdict.isEmpty()) {
        // It tells of the move just made, while a key moment points at the next.
        verdict = {PHRASE("replay", "Move %1: %2"), frame, verdict};
    }
    verdict_->setMessage(varied ? PHRASE("replay", "These are the engine's moves.") : verdict);
}

} // namespace puzzlebox::ui
