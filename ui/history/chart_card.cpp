#include "ui/history/chart_card.h"

#include "ui/history/chart/series.h"
#include "ui/models/wording.h"
#include "ui/theme/watch.h"

#include <QButtonGroup>
#include <Qt>

namespace puzzlebox::ui {

namespace {

/// The ids of the tabs that follow the figures' own.
enum Tab { PhasesTab = 100, CompareTab, DistributionTab };

class LineSample final : public QWidget {
public:
    explicit LineSample(QPen pen) : pen_(std::move(pen)) { setFixedSize(20, 16); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setPen(pen_);
        painter.drawLine(0, height() / 2, width(), height() / 2);
    }

private:
    QPen pen_;
};

} // namespace

ChartCard::ChartCard(const HistoryModel& model)
    : Card(12),
      model_(model),
      tabRow_(makeRow({}, 2)),
      tabs_(new QButtonGroup(this)),
      keys_(makeRow({}, 4)),
      axis_(named(new Selector({PHRASE("history", "By game"), PHRASE("history", "By date")}),
                  "axis")),
      chart_(named(new ScoreChart([this](int point) { return describe(point); }), "chart")) {
    auto* whole = named(new Button(PHRASE("history", "Show all"), Button::Role::Tab), "showAll");
    whole->hide();
    withLanguage(axis_, [this] { axis_->setAccessibleDescription(tr("Axis")); });
    QHBoxLayout* top = makeRow({stretch, whole, axis_});
    top->insertLayout(0, tabRow_);
    body()->setSpacing(0);
    body()->addLayout(top);
    body()->addWidget(chart_, 1);
    body()->addLayout(keys_);
    connect(tabs_, &QButtonGroup::idClicked, this, &ChartCard::plot);
    connect(axis_, &Selector::activated, this, &ChartCard::plot);
    connect(whole, &Button::clicked, chart_, &ScoreChart::showAll);
    connect(chart_, &ScoreChart::zoomChanged, whole, &QWidget::setVisible);
    connect(chart_, &ScoreChart::gameChosen, this,
            [this](int point) { emit gameChosen(model_.listed()[point]); });
    withTheme(this, [this] {
        if (game_ != nullptr) {
            plot();
        }
    });
}

void ChartCard::present() {
    if (std::exchange(game_, &model_.game()) != game_) {
        makeTabs();
    }
    plot();
}

void ChartCard::followDigests() {
    if (tabs_->checkedId() == PhasesTab || shown_.kind == HistoryModel::Kind::Judged) {
        plot();
    }
}

void ChartCard::makeTabs() {
    qDeleteAll(tabs_->buttons());
    const auto add = [this](const Phrase& label, std::string_view name, int id) {
        auto* tab = named(new Button(label, Button::Role::Tab), toQString(name));
        tab->setCheckable(true);
        tabs_->addButton(tab, id);
        tabRow_->addWidget(tab);
    };
    figures_.clear();
    for (const Column& column : model_.columns()) {
        const Metric& metric = model_.metricOf(column);
        if ((column.kind == HistoryModel::Kind::Metric ||
             column.kind == HistoryModel::Kind::Judged) &&
            metric.levels.empty()) {
            add(metric.label, metric.key, static_cast<int>(figures_.size()));
            figures_.push_back(column);
        }
    }
    if (game_->info().speedSolved) {
        add(PHRASE("history", "Phases"), "phases", PhasesTab);
    }
    if (figures_.size() > 1) {
        add(PHRASE("history", "Compare"), "compare", CompareTab);
    }
    add(PHRASE("history", "Distribution"), "distribution", DistributionTab);
    tabs_->buttons().front()->setChecked(true);
}

void ChartCard::plot() {
    const int tab = tabs_->checkedId();
    shown_ = figures_[tab < PhasesTab ? tab : 0];
    other_ = tab == CompareTab ? std::optional(figures_[1]) : std::nullopt;
    const Metric& metric = model_.metricOf(shown_);
    ScoreChart::Scores scores{.unit = metric.unit,
                              .better = metric.better,
                              .places = places(),
                              .byDate = axis_->currentIndex() == 1,
                              .asDistribution = tab == DistributionTab};
    clearLayout(keys_);
    keys_->addStretch();
    if (tab == PhasesTab) {
        addPhases(scores);
    } else {
        scores.singles = valuesOf(shown_, true);
        scores.uncounted = valuesOf(shown_, false);
    }
    if (other_) {
        scores.trend = scores.singles;
        scores.otherUnit = model_.metricOf(*other_).unit;
        scores.others = valuesOf(*other_, true);
        addKey({theme().accent, 2}, metric.label);
        addKey({theme().warning, 2, Qt::DashLine}, model_.titleOf(*other_));
    } else if (model_.view().comparable && tab < PhasesTab) {
        addTrends(scores);
    }
    axis_->setEnabled(!scores.asDistribution);
    chart_->setScores(std::move(scores));
}

void ChartCard::addKey(const QPen& pen, const Message& name) {
    auto* label = new Label(name, Label::Role::Caption);
    label->setElided();
    keys_->addSpacing(gap::small);
    keys_->addWidget(new LineSample(pen));
    keys_->addWidget(label);
}

std::vector<double> ChartCard::places() const {
    if (axis_->currentIndex() == 1) {
        std::vector<Date> dates;
        std::ranges::transform(model_.listed(), std::back_inserter(dates),
                               [this](int game) { return model_.games()[game].date; });
        return placesByDay(dates);
    }
    std::vector<double> numbers;
    std::ranges::transform(model_.listed(), std::back_inserter(numbers),
                           [this](int game) { return model_.numberOf(game); });
    return numbers;
}

std::vector<double> ChartCard::valuesOf(const Column& column, bool counted) const {
    std::vector<double> values;
    values.reserve(model_.listed().size());
    for (const int index : model_.listed()) {
        const Summary& game = model_.games()[index];
        values.push_back(isScored(game, model_.metricOf(column)) && counts(game) == counted
                             ? model_.value(index, column)
                             : noValue);
    }
    return values;
}

void ChartCard::addTrends(ScoreChart::Scores& scores) {
    const Metric& metric = model_.metricOf(shown_);
    // Among many games, a short average is only noise.
    const std::size_t kind = model_.listed().size() > 400 ? 3 : 1;
    if (shown_ == Column{HistoryModel::Kind::Metric, 0}) {
        for (const int game : model_.listed()) {
            const double average = model_.scores().row(game).averages[kind];
            scores.trend.push_back(average == didNotFinish ? noValue : average);
        }
        addKey({theme().accent, 2}, averageName(averageSizes[kind]));
    } else {
        scores.trend = runningMeans(scores.singles, averageSizes[kind]);
        addKey({theme().accent, 2}, {PHRASE("history", "mean of the last %1"), averageSizes[kind]});
    }
    if (metric.better == Better::Neither) {
        return;
    }
    double best = noValue;
    for (const double value : scores.singles) {
        best = !hasValue(best) || metric.beats(value, best) ? value : best;
        scores.bests.push_back(best);
    }
    addKey({theme().good, 2, Qt::DashLine}, PHRASE("history", "best so far"));
}

void ChartCard::addPhases(ScoreChart::Scores& scores) {
    const std::size_t smoothing = std::clamp<std::size_t>(model_.listed().size() / 15, 1, 100);
    for (std::size_t phase = 0; phase < model_.phases().size(); ++phase) {
        const Column column{HistoryModel::Kind::Phase, phase};
        scores.phases.push_back(runningMeans(valuesOf(column, true), smoothing));
        addKey(phasePen(phase), model_.titleOf(column));
    }
}

QString ChartCard::describe(int point) const {
    const int index = model_.listed()[point];
    const Summary& game = model_.games()[index];
    return Message::joined({Message("#" + std::to_string(model_.numberOf(index))),
                            model_.words(index, shown_),
                            other_ ? model_.words(index, *other_) : Message(), dateWords(game.date),
                            markWords(game)})
        .text();
}

} // namespace puzzlebox::ui
