#include "ui/replay/splits_card.h"

#include "ui/widgets/controls.h"

#include <QPainter>

namespace puzzlebox::ui {
namespace {

class SplitBar final : public QWidget {
public:
    SplitBar(double share, const QColor& colour) : share_(share), colour_(colour) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr double thickness = 8;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour_);
        painter.drawRoundedRect(
            QRectF(0, (height() - thickness) / 2, std::max(width() * share_, thickness), thickness),
            thickness / 2, thickness / 2);
    }

private:
    double share_;
    QColor colour_;
};

} // namespace

SplitsCard::SplitsCard(std::function<QColor(int)> colourOf)
    : colourOf_(std::move(colourOf)), rows_(new QGridLayout) {
    setObjectName("splits");
    rows_->setVerticalSpacing(4);
    rows_->setColumnStretch(1, 1);
    body()->addWidget(new Label(PHRASE("replay", "Splits"), Label::Role::Caption));
    body()->addLayout(rows_);
    hide();
}

void SplitsCard::setSplits(const std::vector<Split>& splits) {
    if (std::exchange(shown_, splits) == splits) {
        return;
    }
    clearLayout(rows_);
    setVisible(!splits.empty());
    Millis longest = 1;
    for (const Split& split : splits) {
        longest = std::max(longest, split.time);
    }
    for (int row = 0; row < std::ssize(splits); ++row) {
        const Split& split = splits[row];
        rows_->addWidget(new Label(split.label), row, 0);
        rows_->addWidget(
            new SplitBar(static_cast<double>(split.time) / static_cast<double>(longest),
                         colourOf_(split.colour)),
            row, 1);
        rows_->addWidget(new Label(Message(preciseTime(split.time)), Label::Role::Strong), row, 2,
                         Qt::AlignRight);
        rows_->addWidget(
            new Label({COUNTED_PHRASE("replay", "%n move(s)"), split.moves}, Label::Role::Muted),
            row, 3, Qt::AlignRight);
    }
}

} // namespace puzzlebox::ui
