#include "ui/replay/splits_card.h"

#include "ui/models/wording.h"

#include <QGridLayout>

namespace puzzlebox::ui {
namespace {

Message remarkOn(const std::vector<Split>& splits) {
    if (std::ranges::any_of(splits,
                            [](const Split& split) { return split.shortest && !split.exact; })) {
        return PHRASE("replay", "≤ marks the fewest that the engine found. Fewer may do.");
    }
    if (splits.size() > 1 && std::ranges::all_of(splits, [](const Split& split) {
            return split.shortest == split.moves;
        })) {
        return PHRASE(
            "replay",
            "Each phase took its fewest moves. Only planning across phases can save more.");
    }
    return {};
}

} // namespace

SplitsCard::SplitsCard()
    : Card(12),
      title_(new Label({}, Label::Role::Caption)),
      rows_(new QGridLayout),
      remark_(Label::paragraph({}, Label::Role::Caption)),
      practise_(named(new Button({}, Button::Role::Link), "practisePhase")) {
    setObjectName("splits");
    rows_->setVerticalSpacing(0);
    rows_->setHorizontalSpacing(gap::small);
    rows_->setColumnStretch(0, 1);
    body()->setSpacing(2);
    body()->addLayout(makeRow({title_, stretch, practise_}));
    body()->addLayout(rows_);
    body()->addWidget(remark_);
    practise_->hide();
    hide();
    connect(practise_, &Button::clicked, this, &SplitsCard::practiceRequested);
}

void SplitsCard::offerPractice(const Message& phase) {
    practise_->setMessage({PHRASE("history", "Practise %1"), phase});
    practise_->setVisible(!phase.isEmpty());
}

bool SplitsCard::setSplits(const std::vector<Split>& splits, const Message& method) {
    if (std::exchange(shown_, splits) == splits) {
        return false;
    }
    clearLayout(rows_);
    setVisible(!splits.empty());
    title_->setMessage(Message::joined({PHRASE("replay", "Splits"), method}));
    const bool judged =
        std::ranges::any_of(splits, [](const Split& split) { return split.shortest.has_value(); });
    remark_->setMessage(remarkOn(splits));
    remark_->setHidden(remark_->text().isEmpty());
    constexpr std::array heads{timeMetric.label, movesMetric.label, PHRASE("replay", "Fewest"),
                               PHRASE("replay", "Pauses"), PHRASE("replay", "TPS")};
    for (int column = 0; column < (judged ? std::ssize(heads) : 2); ++column) {
        rows_->addWidget(new Label(heads[column], Label::Role::Caption), 0, column + 1,
                         Qt::AlignRight);
    }
    for (int row = 0; row < std::ssize(splits); ++row) {
        addRow(row, splits[row], judged);
    }
    return true;
}

void SplitsCard::addRow(int row, const Split& split, bool judged) {
    auto* name = named(new Button(split.label, Button::Role::Link), QString("split%1").arg(row));
    name->setStyleSheet("padding: 2px 0; min-height: 0; text-align: left");
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    name->setToolTip(split.label.text());
    connect(name, &Button::clicked, this, [this, row] { emit chosen(row); });
    rows_->addWidget(name, row + 1, 0);
    std::vector<Message> cells{Message(preciseTime(split.time)), Message(split.moves)};
    if (judged) {
        cells.emplace_back(
            split.shortest ? (split.exact ? "" : "≤") + std::to_string(*split.shortest) : "–");
        cells.emplace_back(preciseTime(split.pause));
        cells.emplace_back(hasValue(split.tps()) ? decimal(split.tps(), 1) : "–");
    }
    for (int column = 0; column < std::ssize(cells); ++column) {
        rows_->addWidget(
            new Label(cells[column], column == 0 ? Label::Role::Strong : Label::Role::Body),
            row + 1, column + 1, Qt::AlignRight);
    }
}

} // namespace puzzlebox::ui
