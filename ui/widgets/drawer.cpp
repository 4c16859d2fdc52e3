#include "ui/widgets/drawer.h"

#include "ui/theme/icons.h"

namespace puzzlebox::ui {

Drawer::Drawer(const Message& title) : contents_(makeColumn({}, gap::small)) {
    setAttribute(Qt::WA_DeleteOnClose);
    auto* dismiss = named(
        new Button(icon("close", Tone::Muted), PHRASE("controls", "Close"), Button::Role::Quiet),
        "close");
    connect(dismiss, &Button::clicked, this, &QWidget::close);
    body()->addLayout(makeRow({new Label(title, Label::Role::Heading), stretch, dismiss}));
    body()->addWidget(scrolled(asWidget(makeColumn({asWidget(contents_), stretch}, 0))), 1);
}

void Drawer::closeEvent(QCloseEvent* event) {
    Card::closeEvent(event);
    emit closed();
}

} // namespace puzzlebox::ui
