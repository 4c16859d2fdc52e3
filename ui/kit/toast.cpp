#include "ui/kit/toast.h"

#include <QAccessible>

namespace puzzlebox::ui {

Toast::Toast(QWidget* page) : Label({}, Role::Toast, page) {
    setObjectName("toast");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setAlignment(Qt::AlignCenter);
    hide();
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
}

void Toast::announce(const Message& message, const QRect& area) {
    setMessage(message);
    ensurePolished();
    setWordWrap(false);
    const int wide = std::min(sizeHint().width() + 2, area.width() - 2 * gap::large);
    setWordWrap(true);
    resize(wide, heightForWidth(wide));
    move(area.center().x() - wide / 2, area.top() + 12);
    show();
    raise();
    // Long enough to read.
    timer_.start(1500 + 45 * static_cast<int>(text().toUtf8().size()));
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

} // namespace puzzlebox::ui
