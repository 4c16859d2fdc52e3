#include "ui/results/comparison.h"

#include "core/services/rival.h"
#include "ui/models/wording.h"
#include "ui/theme/icons.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"

#include <QGridLayout>

namespace puzzlebox::ui {

Comparison::Comparison() : grid_(new QGridLayout(this)) {
    setObjectName("comparison");
    grid_->setContentsMargins({});
    grid_->setVerticalSpacing(2);
    for (int column = 0; column < 3; ++column) {
        grid_->setColumnStretch(column, 1);
    }
}

bool Comparison::present(GameStore& store, const Session& session) {
    const std::optional<Rivals> rivals = rivalsOf(store, session);
    if (rivals) {
        fill(session.info(), rivals->own, rivals->theirs);
    }
    setVisible(rivals.has_value());
    return rivals.has_value();
}

void Comparison::fill(const GameInfo& info, const Summary& own, const Summary& theirs) {
    const auto leadOf = [](bool ownIsBetter, bool theirsIsBetter) {
        return ownIsBetter == theirsIsBetter ? Lead::Neither
               : ownIsBetter                 ? Lead::Own
                                             : Lead::Theirs;
    };
    const bool ownWon = own.outcome == Outcome::Won;
    const bool theirsWon = theirs.outcome == Outcome::Won;

    clearLayout(grid_);
    rows_ = 1;
    grid_->addWidget(new Label(PHRASE("share", "You"), Label::Role::Caption), 0, 1);
    grid_->addWidget(new Label(PHRASE("share", "Your friend"), Label::Role::Caption), 0, 2);
    addRow(PHRASE("share", "Result"), outcomeWords(own.outcome), outcomeWords(theirs.outcome),
           leadOf(ownWon, theirsWon));
    for (std::size_t index = 0; index < info.metrics.size(); ++index) {
        const Metric& metric = info.metrics[index];
        const double ours = own.metrics[index];
        const double other = theirs.metrics[index];
        // A quick loss beats no slow win.
        const bool comparable = metric.countsInLoss || (ownWon && theirsWon);
        if (metric.isHeadline()) {
            addRow(metric.label, valueWords(metric, ours), valueWords(metric, other),
                   comparable && metric.better != Better::Neither
                       ? leadOf(metric.beats(ours, other), metric.beats(other, ours))
                       : Lead::Neither);
        }
    }
    if (own.assisted || theirs.assisted) {
        const auto mark = [](const Summary& game) {
            return game.assisted ? PHRASE("wording", "assisted") : Phrase{};
        };
        addRow({}, mark(own), mark(theirs), Lead::Neither);
    }
}

void Comparison::addRow(const Message& label, const Message& own, const Message& theirs,
                        Lead lead) {
    grid_->addWidget(new Label(label, Label::Role::Caption), rows_, 0);
    for (const Lead side : {Lead::Own, Lead::Theirs}) {
        auto* value = new Label(side == Lead::Own ? own : theirs,
                                side == lead ? Label::Role::Strong : Label::Role::Body);
        QHBoxLayout* cell = makeRow({value}, 4);
        if (side == lead) {
            value->setTone(Tone::Good);
            cell->addWidget(makeIconView("star", Tone::Good, 12));
        }
        cell->addStretch();
        grid_->addLayout(cell, rows_, static_cast<int>(side));
    }
    ++rows_;
}

} // namespace puzzlebox::ui
