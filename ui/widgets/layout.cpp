#include "ui/widgets/layout.h"

#include "ui/theme/watch.h"
#include "ui/widgets/controls.h"

namespace puzzlebox::ui {
namespace {

template <class Layout>
Layout* filled(std::initializer_list<QWidget*> widgets, int spacing) {
    auto* layout = new Layout;
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (QWidget* widget : widgets) {
        if (widget == stretch) {
            layout->addStretch(1);
        } else {
            layout->addWidget(widget);
        }
    }
    return layout;
}

} // namespace

Card::Card(int padding, QWidget* parent) : QFrame(parent), body_(new QVBoxLayout(this)) {
    // Text brings some leading of its own above and below.
    body_->setContentsMargins(padding, padding * 3 / 4, padding, padding * 3 / 4);
    body_->setSpacing(gap::small);
}

QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing) {
    // A screen reader reads a selector with the label before it.
    QLabel* label = nullptr;
    for (QWidget* widget : widgets) {
        if (label != nullptr && qobject_cast<Selector*>(widget) != nullptr) {
            label->setBuddy(widget);
        }
        label = widget == stretch ? label : qobject_cast<QLabel*>(widget);
    }
    return filled<QHBoxLayout>(widgets, spacing);
}

QVBoxLayout* makeColumn(std::initializer_list<QWidget*> widgets, int spacing) {
    return filled<QVBoxLayout>(widgets, spacing);
}

QWidget* asWidget(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QScrollArea* scrolled(QWidget* contents) {
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(named(asWidget(makeColumn({contents})), "scrolled"));
    withLanguage(area, [area] { area->setAccessibleName(QObject::tr("Scrolling panel")); });
    return area;
}

QWidget* makeRule() {
    auto* rule = named(new QFrame, "rule");
    rule->setFixedHeight(1);
    return rule;
}

QWidget* makeHeader(QWidget* title, const std::vector<QWidget*>& rest, QWidget* wide) {
    QHBoxLayout* row = makeRow({title});
    row->addSpacing(gap::small);
    for (QWidget* widget : rest) {
        if (widget == stretch) {
            row->addStretch(1);
        } else {
            row->addWidget(widget, widget == wide ? 1 : 0);
        }
    }
    QWidget* header = asWidget(row);
    header->setFixedHeight(34);
    return header;
}

Card* makeNotice(std::initializer_list<QWidget*> widgets) {
    auto* card = new Card;
    card->body()->addStretch();
    for (QWidget* widget : widgets) {
        card->body()->addWidget(widget, 0, Qt::AlignHCenter);
    }
    card->body()->addStretch();
    return card;
}

void clearLayout(QLayout* layout) {
    while (QLayoutItem* item = layout->takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (QLayout* inner = item->layout()) {
            clearLayout(inner);
        }
        delete item;
    }
}

} // namespace puzzlebox::ui
