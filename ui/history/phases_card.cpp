#include "ui/history/phases_card.h"

#include "ui/models/wording.h"

#include <QButtonGroup>
#include <QPainter>
#include <QScrollArea>
#include <Qt>

namespace puzzlebox::ui {

namespace {

/// Needed moves, extra moves and pauses differ in pattern too.
void fillPart(QPainter& painter, const QRectF& box, std::size_t part) {
    painter.fillRect(box, std::array{theme().accent, QColor(0xe0a030), theme().line}[part]);
    if (part > 0) {
        painter.fillRect(box, part == 1 ? QBrush(theme().card, Qt::Dense7Pattern)
                                        : QBrush(theme().muted, Qt::BDiagPattern));
    }
}

Message secondsWords(double time) {
    return {PHRASE("history", "%1 s"), decimal(time / 1000, 1)};
}

class PartSample final : public QWidget {
public:
    explicit PartSample(std::size_t part) : part_(part) { setFixedSize(10, 10); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        fillPart(painter, rect(), part_);
    }

private:
    std::size_t part_;
};

class PhaseBar final : public QAbstractButton {
public:
    PhaseBar() {
        setCheckable(true);
        setFixedHeight(38);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setCursor(Qt::PointingHandCursor);
    }

    void present(const Message& name, const PhaseCost& cost, double longest) {
        name_ = name;
        cost_ = cost;
        longest_ = std::max(longest, 1.0);
        setAccessibleName(name.text());
        setToolTip(Message(PHRASE("history", "Needed moves %1, extra moves %2, pauses %3"),
                           secondsWords(cost.needed), secondsWords(cost.extra),
                           secondsWords(cost.pauses))
                       .text());
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (isChecked()) {
            painter.fillRect(rect(), theme().accentFill);
        }
        const QRectF line(4, 1, width() - 8, 20);
        painter.setPen(theme().text);
        painter.setFont(sizedFont(13, isChecked() ? QFont::Bold : QFont::Normal));
        painter.drawText(line, Qt::AlignVCenter, name_.text());
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight,
                         secondsWords(cost_.total()).text());
        const std::array parts{cost_.needed, cost_.extra, cost_.pauses};
        double left = line.left();
        for (std::size_t part = 0; part < parts.size(); ++part) {
            const double length = line.width() * parts[part] / longest_;
            fillPart(painter, {left, 22, std::max(length - 1, 0.0), 12}, part);
            left += length;
        }
    }

private:
    Message name_;
    PhaseCost cost_;
    double longest_ = 1;
};

QWidget* makePartsLegend() {
    constexpr std::array names{PHRASE("history", "needed moves"), PHRASE("history", "extra moves"),
                               PHRASE("history", "pauses")};
    QHBoxLayout* row = makeRow({}, 4);
    for (std::size_t part = 0; part < names.size(); ++part) {
        row->addWidget(new PartSample(part));
        row->addWidget(new Label(names[part], Label::Role::Caption), 1);
    }
    return asWidget(row);
}

} // namespace

PhasesCard::PhasesCard(const HistoryModel& model)
    : Card(12),
      model_(model),
      headline_(named(Label::paragraph({}, Label::Role::Strong), "weakness")),
      bars_(makeColumn({stretch}, 0)),
      choice_(new QButtonGroup(this)),
      legend_(makePartsLegend()),
      practise_(named(new Button({}, Button::Role::Primary), "practise")),
      watch_(named(new Button(PHRASE("history", "Watch the worst five")), "watchWorst")) {
    setObjectName("timeGoes");

    body()->setSpacing(4);
    body()->addWidget(new Label(PHRASE("history", "Where the time goes"), Label::Role::Caption));
    body()->addWidget(headline_);
    QScrollArea* area = scrolled(asWidget(bars_));
    area->setMinimumHeight(38);
    body()->addWidget(area, 1);
    body()->addWidget(legend_);
    body()->addLayout(makeRow({practise_, watch_}));
    connect(choice_, &QButtonGroup::idClicked, this, [this](int phase) {
        chosen_ = model_.phases()[phase].key;
        picked_ = true;
        showChosen();
    });
    connect(practise_, &Button::clicked, this,
            [this] { emit practiceRequested(practiceSettings().value()); });
    connect(watch_, &Button::clicked, this,
            [this] { emit worstRequested(worstSolves(), chosen_); });
}

void PhasesCard::present(bool working) {
    const std::vector<PhaseCost>& phases = model_.phases();
    while (choice_->buttons().size() < std::ssize(phases)) {
        auto* bar = new PhaseBar;
        bars_->insertWidget(bars_->count() - 1, bar);
        choice_->addButton(bar, static_cast<int>(choice_->buttons().size()));
    }
    for (QAbstractButton* bar : choice_->buttons()) {
        bar->setVisible(choice_->id(bar) < std::ssize(phases));
    }
    legend_->setVisible(!phases.empty());
    watch_->setVisible(!phases.empty());
    if (phases.empty()) {
        practise_->hide();
        headline_->setMessage(
            working ? PHRASE("history", "Splitting your solves into phases…")
                    : PHRASE("history", "Solves that count appear here, phase by phase."));
        return;
    }
    const Coach& coach = *model_.game().coach();
    const PhaseCost& weakest = *std::ranges::max_element(phases, {}, &PhaseCost::lost);

    headline_->setMessage(
        weakest.lost() < 50
            ? PHRASE("history", "You lose next to no time in any phase.")
            : Message(PHRASE("history", "%1 costs you most: %2 a solve in extra moves and pauses"),
                      coach.phaseLabel(weakest.key), secondsWords(weakest.lost())));
    picked_ = picked_ && std::ranges::count(phases, chosen_, &PhaseCost::key) > 0;
    chosen_ = picked_ ? chosen_ : weakest.key;
    const double longest = std::ranges::max(phases, {}, &PhaseCost::total).total();
    for (int phase = 0; phase < std::ssize(phases); ++phase) {
        auto* bar = static_cast<PhaseBar*>(choice_->button(phase));
        bar->present(coach.phaseLabel(phases[phase].key), phases[phase], longest);
        bar->setChecked(phases[phase].key == chosen_);
    }
    showChosen();
}

void PhasesCard::showChosen() {
    practise_->setMessage(
        {PHRASE("history", "Practise %1"), model_.game().coach()->phaseLabel(chosen_)});
    practise_->setVisible(practiceSettings().has_value());
}

std::optional<Settings> PhasesCard::practiceSettings() const {
    const Result<Settings> played =
        Settings::parse(model_.game().info().settings, model_.games().back().settings);
    return played ? model_.game().coach()->practiceSettings(*played, chosen_) : std::nullopt;
}

std::vector<std::string> PhasesCard::worstSolves() const {
    constexpr std::size_t watched = 5;
    std::vector<std::pair<double, int>> losses;
    for (const int game : model_.recent()) {
        if (const Digest::Phase* phase = phaseOf(model_.digestOf(game), chosen_)) {
            losses.emplace_back(costOf(*phase).lost(), game);
        }
    }
    std::ranges::sort(losses, std::greater());
    std::vector<std::string> ids;
    for (std::size_t rank = 0; rank < std::min(watched, losses.size()); ++rank) {
        ids.push_back(model_.games()[losses[rank].second].id);
    }
    return ids;
}

} // namespace puzzlebox::ui
