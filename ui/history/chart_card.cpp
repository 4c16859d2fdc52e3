#include "ui/history/chart_card.h"

#include "ui/models/wording.h"

#include <QButtonGroup>

namespace puzzlebox::ui {
namespace {

/// Into `averageSizes`.
constexpr std::size_t chartedAverage = 1;

/// The ids of the tabs that follow the metrics' own.
constexpr int compareTab = 100;
constexpr int distributionTab = 101;

Label* makeLineKey() {
    auto* key = new Label({}, Label::Role::Caption);
    key->setElided();
    return key;
}

/// Without a name, it is not shown.
void nameLine(Label& key, const char* mark, const Message& name, Tone tone) {
    key.setMessage(Message::joined({Message(mark), name}, " "));
    key.setTone(tone);
    key.setHidden(name.isEmpty());
}

/// The first after the ranked metric that is better one way or the other.
std::optional<std::size_t> secondMetric(const GameInfo& info) {
    for (std::size_t index = 1; index < info.metrics.size(); ++index) {
        if (info.metrics[index].better != Better::Neither) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace

ChartCard::ChartCard(const HistoryModel& model)
    : model_(model),
      tabRow_(makeRow({}, 4)),
      tabs_(new QButtonGroup(this)),
      solidKey_(makeLineKey()),
      dashedKey_(makeLineKey()),
      chart_(named(new ScoreChart([this](int point) { return describe(point); }), "chart")) {
    auto* whole = named(new Button(PHRASE("history", "Show all"), Button::Role::Tab), "showAll");
    whole->hide();
    QHBoxLayout* top = makeRow({stretch, whole, solidKey_, dashedKey_});
    top->insertLayout(0, tabRow_);
    body()->addLayout(top);
    body()->addWidget(chart_, 1);

    connect(tabs_, &QButtonGroup::idClicked, this, &ChartCard::plot);
    connect(whole, &Button::clicked, chart_, &ScoreChart::showAll);
    connect(chart_, &ScoreChart::zoomChanged, whole, &QWidget::setVisible);
    connect(chart_, &ScoreChart::gameChosen, this,
            [this](int point) { emit gameChosen(model_.listed()[point]); });
}

void ChartCard::present(const GameInfo& info, bool comparable) {
    comparable_ = comparable;
    if (std::exchange(info_, &info) != &info) {
        makeTabs();
    }
    plot();
}

void ChartCard::makeTabs() {
    qDeleteAll(tabs_->buttons());
    const auto add = [this](const Phrase& label, std::string_view name, int id) {
        auto* tab = named(new Button(label, Button::Role::Tab), toQString(name));
        tab->setCheckable(true);
        tabs_->addButton(tab, id);
        tabRow_->addWidget(tab);
    };
    for (std::size_t index = 0; index < info_->metrics.size(); ++index) {
        if (const Metric& metric = info_->metrics[index]; metric.better != Better::Neither) {
            add(metric.label, metric.key, static_cast<int>(index));
        }
    }
    if (secondMetric(*info_)) {
        add(PHRASE("history", "Compare"), "compare", compareTab);
    }
    add(PHRASE("history", "Distribution"), "distribution", distributionTab);
    tabs_->buttons().front()->setChecked(true);
}

void ChartCard::plot() {
    const int tab = tabs_->checkedId();
    metric_ = tab < compareTab ? tab : 0;
    other_ = tab == compareTab ? secondMetric(*info_) : std::nullopt;
    ScoreChart::Scores scores{.unit = info_->metrics[metric_].unit,
                              .singles = valuesOf(metric_, true),
                              .uncounted = valuesOf(metric_, false),
                              .asDistribution = tab == distributionTab};
    Message solid;
    Message dashed;
    if (other_) {
        scores.trend = scores.singles;
        scores.otherUnit = info_->metrics[*other_].unit;
        scores.others = valuesOf(*other_, true);
        solid = info_->metrics[metric_].label;
        dashed = info_->metrics[*other_].label;
    } else if (comparable_ && !scores.asDistribution) {
        addTrends(scores);
        solid = averageName(averageSizes[chartedAverage]);
        dashed = PHRASE("history", "best so far");
    }
    nameLine(*solidKey_, "──", solid, Tone::Accent);
    nameLine(*dashedKey_, "- - -", dashed, other_ ? Tone::Warning : Tone::Good);
    chart_->setScores(std::move(scores));
}

std::vector<double> ChartCard::valuesOf(std::size_t metric, bool counted) const {
    std::vector<double> values;
    values.reserve(model_.listed().size());
    for (const int index : model_.listed()) {
        const Summary& game = model_.games()[index];
        values.push_back(isScored(game, info_->metrics[metric]) && counts(game) == counted
                             ? game.metrics[metric]
                             : noValue);
    }
    return values;
}

void ChartCard::addTrends(ScoreChart::Scores& scores) const {
    const Metric& metric = info_->metrics[metric_];
    std::optional<Scoreboard> own;
    const Scoreboard& averages =
        metric_ == 0 ? model_.scores() : own.emplace(*info_, model_.games(), metric_);
    double best = noValue;
    for (const int index : model_.listed()) {
        const Summary& game = model_.games()[index];
        const double value = game.metrics[metric_];
        if (counts(game, metric) && (!hasValue(best) || metric.beats(value, best))) {
            best = value;
        }
        scores.trend.push_back(averages.row(index).averages[chartedAverage]);
        scores.bests.push_back(best);
    }
}

QString ChartCard::describe(int point) const {
    const Summary& game = model_.games()[model_.listed()[point]];
    const auto valueOf = [&](std::size_t metric) {
        return valueWords(info_->metrics[metric].unit, game.metrics[metric]);
    };
    return Message::joined({Message("#" + std::to_string(point + 1)), valueOf(metric_),
                            other_ ? valueOf(*other_) : Message(), dateWords(game.date),
                            markWords(game)})
        .text();
}

} // namespace puzzlebox::ui
