#include "ui/train/progress_cards.h"

#include "ui/models/wording.h"
#include "ui/theme/watch.h"

#include <QHelpEvent>
#include <QPainter>
#include <QProgressBar>
#include <QToolTip>

namespace puzzlebox::ui {

namespace {

constexpr int weeksShown = 18;
constexpr int daysInWeek = 7;
constexpr int dayPitch = 15;

} // namespace

DrillsCard::DrillsCard(UiCatalog games, Training& training)
    : games_(games),
      training_(training),
      headline_(named(Label::paragraph({}, Label::Role::Title), "dueCount")),
      detail_(Label::paragraph({}, Label::Role::Muted)),
      rows_(makeColumn({}, 6)),
      practise_(
          named(new Button(PHRASE("train", "Practise now"), Button::Role::Primary), "practise")) {
    setObjectName("drills");
    body()->addLayout(makeColumn(
        {new Label(PHRASE("train", "Your mistakes"), Label::Role::Caption), headline_, detail_},
        0));
    body()->addLayout(rows_);
    body()->addLayout(makeRow({practise_, stretch}));
    connect(practise_, &Button::clicked, this, [this] { training_.practise(training_.due()); });
}

void DrillsCard::refresh() {
    const std::vector<GameDrill> due = training_.due();
    const QDate next = training_.log().nextDue(training_.today());
    headline_->setMessage(!due.empty()
                              ? Message(COUNTED_PHRASE("train", "%n to try again"), due.size())
                          : training_.isSearching() ? PHRASE("train", "Looking…")
                                                    : PHRASE("train", "Nothing is due"));
    if (!due.empty()) {
        detail_->setMessage({COUNTED_PHRASE("train", "From your own games. About %n minute(s)."),
                             (2 * due.size() + 2) / 3});
    } else if (next.isValid()) {
        detail_->setMessage({COUNTED_PHRASE("train", "The next comes back in %n day(s)."),
                             training_.today().daysTo(next)});
    } else {
        detail_->setMessage(PHRASE(
            "train", "Finish a game, and its mistakes come back here until you get them right."));
    }
    practise_->setHidden(due.empty());

    clearLayout(rows_);
    for (const GameUi* entry : games_) {
        if (const auto count = std::ranges::count(due, &entry->game, &GameDrill::game); count > 0) {
            auto* name = new Label(entry->shortTitle, Label::Role::Strong);
            name->setMinimumWidth(76);
            QHBoxLayout* row = makeRow({name, Label::paragraph(entry->game.teacher()->drillTitle()),
                                        new Label(Message(count), Label::Role::Chip)},
                                       6);
            row->setStretch(1, 1);
            rows_->addWidget(makeRule());
            rows_->addLayout(row);
        }
    }
}

FirstTriesCard::FirstTriesCard() : rows_(new QGridLayout) {
    setObjectName("firstTries");
    rows_->setColumnStretch(0, 1);
    rows_->setColumnMinimumWidth(2, 38);
    body()->addWidget(Label::paragraph(
        {PHRASE("train", "Right at the first try, last %1 days"), TrainingLog::recentDays},
        Label::Role::Caption));
    body()->addLayout(rows_);
}

void FirstTriesCard::present(const Game& game, const TrainingLog& log, QDate today) {
    clearLayout(rows_);
    int row = 0;
    for (const Choice& idea : game.teacher()->ideas()) {
        const auto [right, tried] = log.firstTries(game, idea.key, today);
        auto* bar = new QProgressBar;
        bar->setRange(0, std::max(tried, 1));
        bar->setValue(right);
        bar->setTextVisible(false);
        bar->setFixedWidth(70);
        withLanguage(bar, [bar, label = idea.label,
                           words = Message(PHRASE("train", "%1 of %2"), right, tried)] {
            bar->setAccessibleName(Message(label).text());
            bar->setToolTip(words.text());
        });
        rows_->addWidget(Label::paragraph(idea.label), row, 0);
        rows_->addWidget(bar, row, 1);
        rows_->addWidget(
            new Label(valueWords(Unit::Share, tried > 0 ? 1.0 * right / tried : noValue),
                      Label::Role::Caption),
            row++, 2, Qt::AlignRight);
    }
}

DaysGrid::DaysGrid() {
    setFixedHeight(daysInWeek * dayPitch);
}

int DaysGrid::present(GameStore& store, QDate today) {
    today_ = today;
    first_ = today.addDays(-weekdayOf(today) - qint64{daysInWeek} * (weeksShown - 1));
    games_ = store.gamesByDay(first_);
    update();
    return static_cast<int>(games_.size());
}

QRectF DaysGrid::squareOf(QDate day) const {
    const double pitch = std::min<double>(dayPitch, 1.0 * width() / weeksShown);
    const auto week = static_cast<int>(first_.daysTo(day) / daysInWeek);
    return {week * pitch, weekdayOf(day) * pitch, pitch - 3, pitch - 3};
}

void DaysGrid::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (QDate day = first_; day.isValid() && day <= today_; day = day.addDays(1)) {
        const int games = games_.contains(day) ? games_.at(day) : 0;
        painter.setPen(day == today_ ? QPen(theme().text) : Qt::NoPen);
        painter.setBrush(games == 0 ? theme().page
                                    : mixed(theme().card, theme().accent,
                                            games < 4    ? 0.35
                                            : games < 12 ? 0.65
                                                         : 1));
        painter.drawRoundedRect(squareOf(day).translated(0.5, 0.5), 3, 3);
    }
}

bool DaysGrid::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* asked = static_cast<QHelpEvent*>(event);
        for (const auto& [day, games] : games_) {
            if (squareOf(day).contains(asked->pos())) {
                QToolTip::showText(asked->globalPos(),
                                   Message::joined({Message(day.toString(Qt::ISODate)),
                                                    {COUNTED_PHRASE("train", "%n game(s)"), games}})
                                       .text(),
                                   this);
            }
        }
    }
    return QWidget::event(event);
}

} // namespace puzzlebox::ui
