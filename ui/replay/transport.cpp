#include "ui/replay/transport.h"

#include "ui/replay/commands.h"
#include "ui/replay/review_graph.h"
#include "ui/theme/icons.h"
#include "ui/theme/watch.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/speech.h"

namespace puzzlebox::ui {
namespace {

constexpr int sliderSteps = 10'000;

Selector* makeSpeedSelector() {
    constexpr auto& speeds = ReplayController::speeds;
    std::vector<Message> labels;
    labels.reserve(speeds.size());
    for (const double speed : speeds) {
        labels.emplace_back(QString::number(speed) + "×");
    }
    return new Selector(labels, static_cast<int>(std::ranges::find(speeds, 1.0) - speeds.begin()));
}

} // namespace

Transport::Transport(Page& page, ReplayController& replay)
    : replay_(replay),
      speed_(spokenAs(PHRASE("replay", "Speed"), named(makeSpeedSelector(), "speed"))),
      slider_(
          named(new Slider(PHRASE("replay", "Position in the replay"), 0, sliderSteps), "seek")),
      clock_(named(new Label, "replayClock")) {
    Button* play = page.buttonFor(replay::play, iconOnAccent("play"), Button::Role::Primary);
    withLanguage(speed_, [this] { speed_->setAccessibleDescription(tr("Speed")); });
    clock_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    clock_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    slider_->setSingleStep(sliderSteps / 100);
    slider_->setPageStep(sliderSteps / 10);
    QHBoxLayout* buttons = makeRow({page.buttonFor(replay::first, icon("first")),
                                    page.buttonFor(replay::previous, icon("previous")), play,
                                    page.buttonFor(replay::next, icon("next")),
                                    page.buttonFor(replay::last, icon("last")), speed_, clock_});
    buttons->setStretchFactor(clock_, 1);
    // The middle of the handle runs under the graph's cursor.
    constexpr int halfHandle = 8;
    QHBoxLayout* axis = makeRow({slider_});
    axis->setContentsMargins(ReviewGraph::axisMargins - QMargins(halfHandle, 0, halfHandle, 0));
    QVBoxLayout* column = makeColumn({}, 2);
    column->addLayout(axis);
    column->addLayout(buttons);
    setLayout(column);

    connect(&replay, &ReplayController::playingChanged, play,
            [this, play] { play->setIcon(iconOnAccent(replay_.isPlaying() ? "pause" : "play")); });
    connect(speed_, &Selector::activated, this, [this] { stepSpeed(0); });
    connect(slider_, &Slider::valueChanged, this,
            [this](int value) { replay_.seekShare(static_cast<double>(value) / sliderSteps); });
    connect(&replay, &Position::clockChanged, this, &Transport::showClock);
    showClock();
}

void Transport::stepSpeed(int step) {
    speed_->setCurrentIndex(
        std::clamp<int>(speed_->currentIndex() + step, 0, ReplayController::speeds.size() - 1));
    replay_.setSpeed(ReplayController::speeds[speed_->currentIndex()]);
}

void Transport::showClock() {
    const Session& session = replay_.session();
    const QSignalBlocker quiet(slider_);
    slider_->setValue(qRound(replay_.share() * sliderSteps));
    clock_->setMessage({PHRASE("replay", "%1 / %2 · move %3"), preciseTime(replay_.clock()),
                        preciseTime(session.clock()), session.status(replay_.frame()).length});
}

} // namespace puzzlebox::ui
