#include "ui/games/sliding/solve_cards.h"

#include "core/games/sliding/rules/rules.h"
#include "core/model/playthrough.h"
#include "core/scores/scoreboard.h"
#include "ui/models/wording.h"

#include <QGridLayout>

namespace puzzlebox::ui::sliding {

using puzzlebox::sliding::Sliding;

TimerCard::TimerCard(const GameController& controller)
    : controller_(controller),
      time_(named(new Label({}, Label::Role::Timer), "time")),
      figures_(named(new FigureGrid(2, Label::Role::Heading), "live")) {
    // A fixed size spares the side panel a new layout at every tick.
    time_->setShrinking();
    time_->setFixedSize(sidePanelWidth - 3 * gap::medium, 56);
    body()->addWidget(time_);
    body()->addWidget(figures_);
    ticker_.setSingleShot(true);
    connect(&ticker_, &QTimer::timeout, this, &TimerCard::refresh);
    connect(&controller, &Position::clockChanged, this, &TimerCard::refresh);
    refresh();
}

void TimerCard::refresh() {
    const Session& session = controller_.session();
    const auto& play = Playthrough<Sliding>::of(session);
    const Millis observation = session.hasMoves() ? session.frames()[1].time : 0;
    const MetricValues values =
        Sliding::metrics(play.puzzle(), play.state(), {controller_.clock(), observation});
    const auto entry = [&](Sliding::MetricRow row, bool known) {
        const Metric& metric = session.info().metrics[row];
        return FigureGrid::Entry{metric.label,
                                 valueWords(metric.unit, known ? values[row] : noValue)};
    };
    time_->setMessage(Message(preciseTime(controller_.clock())));
    // Over a few milliseconds, a rate is only noise.
    figures_->setEntries(
        {entry(Sliding::Moves, true), entry(Sliding::Tps, controller_.clock() >= 200),
         entry(Sliding::Observation, session.hasMoves()), entry(Sliding::Manhattan, true)});

    // A solve that was walked away from ticks only once a second, with the controller.
    constexpr Millis attention = 10'000;
    if (controller_.isClockRunning() &&
        controller_.elapsed() - session.frames().back().time < attention) {
        ticker_.start(43);
    }
}

AveragesCard::AveragesCard(const GameController& controller, Services& services)
    : controller_(controller),
      services_(services),
      figures_(named(new FigureGrid(3, Label::Role::Strong), "averages")) {
    constexpr int perRow = 4;
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(0);
    for (int index = 0; index < std::ssize(times_); ++index) {
        times_[index] = new Label;
        grid->addWidget(times_[index], index / perRow, index % perRow);
        grid->setColumnStretch(index % perRow, 1);
    }
    body()->setSpacing(gap::small);
    body()->addWidget(figures_);
    body()->addWidget(named(asWidget(grid), "lastTimes"));
    connect(&controller, &Position::sessionChanged, this, &AveragesCard::refresh);
    connect(&services.launcher, &GameLauncher::groupChanged, this, &AveragesCard::refresh);
    // Queued, so that the last move is painted first.
    connect(&services.store, &GameStore::changed, this, &AveragesCard::refresh,
            Qt::QueuedConnection);
}

void AveragesCard::showEvent(QShowEvent* event) {
    refresh();
    Card::showEvent(event);
}

void AveragesCard::refresh() {
    if (!isVisible()) {
        return;
    }
    const GameInfo& info = Sliding::info();
    const Selection selection{controller_.session().record().settings, false,
                              services_.launcher.group(controller_.game())};
    const Scoreboard& scores = services_.store.scores(controller_.game(), selection);
    showTimes(selection);
    const Metric& time = info.metrics[Sliding::Time];

    std::vector<FigureGrid::Entry> entries{
        {PHRASE("sliding", "Solves"), Message(scores.wins())},
        {time.bestLabel, valueWords(Unit::Time, scores.spread(Sliding::Time).best), Tone::Good},
        {time.meanLabel, averageWords(Unit::Time, scores.spread(Sliding::Time).mean)}};
    for (std::size_t index = 0; index < averageSizes.size(); ++index) {
        const double now = scores.latestAverages()[index];
        const double best = scores.bestAverages()[index];
        if (index < 2 || hasValue(best)) {
            entries.push_back({.label = averageName(averageSizes[index]),
                               .value = averageWords(Unit::Time, now),
                               .starred = now == best});
        }
    }
    figures_->setEntries(entries);
}

void AveragesCard::showTimes(const Selection& selection) {
    const std::vector<Summary>& games = services_.store.finished(controller_.game());
    std::vector<double> latest;
    for (auto game = games.rbegin(); game != games.rend() && latest.size() < times_.size();
         ++game) {
        if (selection.takes(*game) && hasValue(averagedValue(Sliding::info(), *game))) {
            latest.push_back(averagedValue(Sliding::info(), *game));
        }
    }
    for (std::size_t index = 0; index < times_.size(); ++index) {
        times_[index]->setVisible(index < latest.size());
        if (index < latest.size()) {
            const double time = latest[index];
            times_[index]->setMessage(time == didNotFinish ? averageWords(Unit::Time, time)
                                                           : valueWords(Unit::Time, time));
            times_[index]->setTone(index == 0 ? Tone::Accent : Tone::Muted);
        }
    }
}

} // namespace puzzlebox::ui::sliding
