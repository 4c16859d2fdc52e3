#include "ui/replay/moments_card.h"

#include "ui/replay/grades.h"
#include "ui/theme/icons.h"
#include "ui/theme/watch.h"
#include "ui/widgets/figure_grid.h"

#include <QPainter>

namespace puzzlebox::ui {
namespace {

/// A button whose face is a layout.
class MomentButton final : public QAbstractButton {
public:
    MomentButton() {
        setCheckable(true);
        setAutoExclusive(true);
        setFocusPolicy(Qt::TabFocus);
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(theme().accent) : Qt::NoPen);
        painter.setBrush(isChecked()    ? theme().accentFill
                         : underMouse() ? theme().page
                                        : theme().card);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), controlRadius,
                                controlRadius);
    }
};

} // namespace

MomentsCard::MomentsCard()
    : rows_(makeColumn({}, 2)),
      none_(Label::paragraph(PHRASE("replay", "The engine found no real mistake."),
                             Label::Role::Muted)) {
    setObjectName("moments");
    body()->addWidget(new Label(PHRASE("replay", "Key moments"), Label::Role::Caption));
    body()->addLayout(rows_);
    body()->addWidget(none_);
    hide();
}

void MomentsCard::setMoments(const std::vector<KeyMoment>& moments, bool complete) {
    none_->setVisible(moments.empty());
    setVisible(complete || !moments.empty());
    if (std::exchange(shown_, moments) != moments) {
        clearLayout(rows_);
        for (const KeyMoment& moment : moments) {
            rows_->addWidget(makeMoment(moment));
        }
    }
}

QWidget* MomentsCard::makeMoment(const KeyMoment& moment) {
    auto* button = named(new MomentButton, "moment");
    QVBoxLayout* words = makeColumn({Label::paragraph(moment.title, Label::Role::Strong),
                                     Label::paragraph(moment.detail, Label::Role::Muted)},
                                    0);
    QHBoxLayout* face = makeRow({makeIconView(iconOf(moment.grade), toneOf(moment.grade), 22)}, 10);
    face->addLayout(words, 1);
    face->setContentsMargins(gap::small, 6, gap::small, 6);
    button->setLayout(face);
    withLanguage(button, [button, moment] {
        button->setAccessibleName(Message::joined({moment.title, moment.detail}).text());
    });
    connect(button, &QAbstractButton::clicked, this, [this, moment] { emit chosen(moment); });

    if (!moment.better.empty()) {
        auto* better = named(new Button(PHRASE("replay", "Watch what was better")), "better");
        words->addWidget(better, 0, Qt::AlignLeft);
        better->hide();
        connect(button, &QAbstractButton::toggled, better, &QWidget::setVisible);
        connect(better, &Button::clicked, this, [this, moment] { emit betterRequested(moment); });
    }
    return button;
}

} // namespace puzzlebox::ui
