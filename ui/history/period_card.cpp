#include "ui/history/period_card.h"

#include "ui/models/wording.h"

#include <QButtonGroup>

namespace puzzlebox::ui {

namespace {

struct PeriodWords {
    const char* name;
    Phrase label;
    Phrase comparison;
};

/// In the order of Period.
constexpr std::array periodWords{
    PeriodWords{"sitting", PHRASE("history", "This sitting"),
                PHRASE("history", "Changes are from the sitting before")},
    PeriodWords{"today", PHRASE("history", "Today"),
                PHRASE("history", "Changes are from yesterday")},
    PeriodWords{"week", PHRASE("history", "7 days"),
                PHRASE("history", "Changes are from the 7 days before")},
    PeriodWords{"month", PHRASE("history", "30 days"),
                PHRASE("history", "Changes are from the 30 days before")},
    PeriodWords{"always", PHRASE("history", "All"), {}}};
constexpr int mostFigures = 8;

} // namespace

PeriodCard::PeriodCard(const HistoryModel& model)
    : Card(12),
      model_(model),
      periods_(new QButtonGroup(this)),
      comparedWith_(named(new Label({}, Label::Role::Caption), "comparedWith")),
      figures_(named(new FigureGrid(mostFigures, Label::Role::Heading, FigureGrid::Notes::Shown),
                     "summary")) {
    QHBoxLayout* tabs = makeRow({}, 2);
    for (const PeriodWords& words : periodWords) {
        auto* tab = named(new Button(words.label, Button::Role::Tab), words.name);
        tab->setCheckable(true);
        periods_->addButton(tab, tabs->count());
        tabs->addWidget(tab);
    }
    periods_->buttons().back()->setChecked(true);
    comparedWith_->setElided();
    tabs->addStretch();
    tabs->addWidget(comparedWith_);
    figures_->setContentsMargins(gap::small, 0, 0, 0);
    body()->setSpacing(4);
    body()->addLayout(tabs);
    body()->addWidget(figures_);
    connect(periods_, &QButtonGroup::idClicked, this, &PeriodCard::periodChosen);
}

Period PeriodCard::period() const {
    return static_cast<Period>(periods_->checkedId());
}

void PeriodCard::present() {
    using Kind = HistoryModel::Kind;
    const GameRange before = model_.ranges().previous;
    comparedWith_->setMessage(
        !model_.view().comparable ? PHRASE("history", "Choose one set of settings to see its bests")
        : before.begin < before.end ? periodWords[periods_->checkedId()].comparison
                                    : Phrase{});
    std::vector<FigureGrid::Entry> entries{countEntry()};
    if (model_.view().comparable) {
        const HistoryModel::Column ranked = model_.rankedColumn();
        entries.push_back(medianEntry(ranked));
        entries.push_back(bestEntry(ranked));
        for (std::size_t kind = 0; kind < 2; ++kind) {
            if (std::ranges::count(model_.columns(), HistoryModel::Column{Kind::Average, kind}) >
                0) {
                entries.push_back(bestEntry({Kind::Average, kind}));
            }
        }
        for (const HistoryModel::Column& column : model_.columns()) {
            const bool isFigure = column.kind == Kind::Metric || column.kind == Kind::Judged;
            if (isFigure && column != ranked && model_.metricOf(column).levels.empty() &&
                entries.size() < mostFigures) {
                entries.push_back(medianEntry(column));
            }
        }
    }
    figures_->setEntries(entries);
}

FigureGrid::Entry PeriodCard::countEntry() const {
    const GameInfo& info = model_.game().info();
    int wins = 0;
    int attempts = 0;
    for (const int index : model_.listed()) {
        const Summary& game = model_.games()[index];
        wins += counts(game) && game.outcome == Outcome::Won ? 1 : 0;
        attempts += counts(game) || isDnf(info, game) ? 1 : 0;
    }
    const int uncounted = model_.rowCount() - attempts;
    return {.label = info.speedSolved ? PHRASE("history", "Solves") : PHRASE("figures", "Wins"),
            .value = wins == attempts ? Message(wins)
                                      : Message(PHRASE("history", "%1 of %2"), wins, attempts),
            .note = uncounted > 0 ? Message(PHRASE("history", "%1 not counted"), uncounted)
                                  : Message()};
}

FigureGrid::Entry PeriodCard::medianEntry(const HistoryModel::Column& column) const {
    const Metric& metric = model_.metricOf(column);
    const Tally& now = model_.tally(column);
    const Tally before = tallyOf(model_.ranges().previous, metric,
                                 [&](int game) { return model_.countedValue(game, column); });
    FigureGrid::Entry entry{.label = {PHRASE("history", "%1, median"), metric.label},
                            .value = valueWords(metric.unit, now.median)};
    if (const double change = now.median - before.median; hasValue(change) && change != 0) {
        entry.note = Message::joined(
            {Message(change < 0 ? "▼" : "▲"), averageWords(metric.unit, std::abs(change))}, " ");
        entry.noteTone = metric.better == Better::Neither          ? Tone::Muted
                         : metric.beats(now.median, before.median) ? Tone::Good
                                                                   : Tone::Bad;
    } else if (hasValue(now.mean)) {
        entry.note = {PHRASE("history", "mean %1"), averageWords(metric.unit, now.mean)};
    }
    if (metric.better != Better::Neither) {
        entry.explanation =
            Message::joined({metric.bestLabel, valueWords(metric.unit, now.best)}, " ");
    }
    return entry;
}

FigureGrid::Entry PeriodCard::bestEntry(const HistoryModel::Column& column) {
    const bool isAverage = column.kind == HistoryModel::Kind::Average;
    const Tally& tally = model_.tally(column);
    FigureGrid::Entry entry{
        .label = isAverage ? Message(PHRASE("history", "Best %1"), model_.titleOf(column))
                           : model_.metricOf(column).bestLabel,
        .value = valueWords(Unit::Count, noValue)};
    if (hasValue(tally.best)) {
        entry.value = model_.words(tally.bestGame, column);
        entry.tone = isAverage ? Tone::Plain : Tone::Good;
        entry.note =
            isAverage ? PHRASE("history", "its games ›") : PHRASE("history", "this game ›");
        entry.follow = [this, isAverage, game = tally.bestGame, kind = column.index] {
            if (isAverage) {
                emit averageChosen(game, kind);
            } else {
                emit gameChosen(game);
            }
        };
    }
    return entry;
}

} // namespace puzzlebox::ui
