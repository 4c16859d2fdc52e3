#include "ui/widgets/toast.h"

#include "ui/widgets/layout.h"

#include <QAbstractButton>
#include <QRegion>

namespace puzzlebox::ui {
namespace {

/// A page's header and the margins above and below it.
constexpr int headerBand = 66;

/// The page's boards and buttons, and the words in its header.
QRegion keptClear(const QWidget& page, const QWidget* toast) {
    QRegion region;
    for (const QWidget* widget : page.findChildren<QWidget*>()) {
        const QRect box(widget->mapTo(&page, QPoint()), widget->size());
        const bool inHeader = box.bottom() < headerBand && widget->inherits("QLabel");
        if (widget != toast && widget->isVisible() && !widget->isWindow() &&
            (inHeader || widget->objectName() == "board" ||
             qobject_cast<const QAbstractButton*>(widget) != nullptr)) {
            region += box.marginsAdded({gap::small, 2, gap::small, 2});
        }
    }
    return region;
}

QRect widestGapInHeader(const QWidget& page, const QRegion& taken) {
    const QRect middle(gap::large, headerBand / 2, page.width() - 2 * gap::large, 1);
    QRect widest;
    for (const QRect& free : QRegion(middle) - taken) {
        widest = free.width() > widest.width() ? free : widest;
    }
    return widest;
}

} // namespace

Toast::Toast(QWidget* page) : Label({}, Role::Toast, page) {
    setObjectName("toast");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setAlignment(Qt::AlignCenter);
    hide();
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
}

void Toast::announce(const Message& message) {
    setMessage(message);
    ensurePolished();
    setWordWrap(false);
    const int oneLine = sizeHint().width() + 2;
    setWordWrap(true);
    const auto boxWithin = [&](int room) {
        const int wide = std::min(oneLine, room);
        return QRect(0, 0, wide, heightForWidth(wide));
    };

    const QWidget& page = *parentWidget();
    const QRegion taken = keptClear(page, this);
    const QRect free = widestGapInHeader(page, taken);
    QRect box = boxWithin(free.width());
    box.moveCenter(free.center());
    if (box.width() < std::min(oneLine, 160) || box.height() > headerBand - gap::small) {
        // The side panel, or else the header after all: a board stays in view.
        box = boxWithin(sidePanelWidth);
        box.moveTopRight({page.width() - gap::large - 1, headerBand});
        while (taken.intersects(box) && box.bottom() < page.height()) {
            box.translate(0, gap::small);
        }
        if (box.bottom() >= page.height()) {
            box = boxWithin(page.width() - 2 * gap::large);
            box.moveCenter({page.width() / 2, headerBand / 2});
        }
    }
    setGeometry(box);
    show();
    raise();
    // Long enough to read.
    timer_.start(1500 + 45 * static_cast<int>(text().toUtf8().size()));
}

void Toast::withdraw(const Message& withdrawn) {
    if (isVisible() && withdrawn.text() == message().text()) {
        hide();
    }
}

} // namespace puzzlebox::ui
