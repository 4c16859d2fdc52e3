#include "ui/shell/rail.h"

#include "ui/theme/icons.h"
#include "ui/theme/watch.h"
#include "ui/widgets/layout.h"

#include <QToolButton>

namespace puzzlebox::ui {

Rail::Rail() : stops_(new QVBoxLayout(this)) {
    setObjectName("rail");
    setFixedWidth(80);
    stops_->setContentsMargins(5, 12, 5, 12);
    stops_->setSpacing(4);
}

void Rail::addPageButton(const QString& name, const QString& picture, const Phrase& label,
                         const std::function<void()>& go) {
    auto* button = named(new QToolButton, "rail/" + name);
    button->setIcon(icon(picture, Tone::Muted));
    button->setIconSize({22, 22});
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setCheckable(true);
    button->setFixedWidth(69);
    button->setMinimumHeight(48);
    button->setMaximumHeight(54);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    button->setFocusPolicy(Qt::TabFocus);
    button->setCursor(Qt::PointingHandCursor);
    withLanguage(button, [button, label] { button->setText(Message(label).text()); });
    connect(button, &QToolButton::clicked, this, [this, go] {
        setCurrent(current_);
        go();
    });
    stops_->addWidget(button, 1);
}

void Rail::addGap() {
    stops_->addStretch();
}

void Rail::setCurrent(const QString& name) {
    current_ = name;
    for (QToolButton* button : findChildren<QToolButton*>()) {
        button->setChecked(button->objectName() == "rail/" + name);
    }
}

} // namespace puzzlebox::ui
