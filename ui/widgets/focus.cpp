#include "ui/widgets/focus.h"

#include "ui/widgets/layout.h"

#include <QCheckBox>
#include <QFocusEvent>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>

namespace puzzlebox::ui {
namespace {

/// Lies over its parent for as long as that has the focus, so that no widget needs to paint one.
class FocusRing final : public QWidget {
public:
    explicit FocusRing(QWidget* focused) : QWidget(focused) {
        setObjectName("focusRing");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        resize(focused->size());
        focused->installEventFilter(this);
        show();
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            resize(parentWidget()->size());
        } else if (event->type() == QEvent::FocusOut) {
            // After a menu or another window, the focus comes back here.
            const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
            if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason) {
                hide();
                deleteLater();
            }
        }
        return false;
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        const int radius = parent()->inherits("puzzlebox::ui::Card") ? cardRadius : controlRadius;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        // Two tones, so that it shows on any fill.
        for (const QPen& pen : {QPen(theme().card, 3.5), QPen(theme().accent, 2)}) {
            const double inset = pen.widthF() / 2;
            painter.setPen(pen);
            painter.drawRoundedRect(QRectF(rect()) - (QMarginsF() + inset), radius - inset,
                                    radius - inset);
        }
    }
};

void collectLaidOut(const QLayout* layout, QWidgetList& widgets) {
    for (int index = 0; layout != nullptr && index < layout->count(); ++index) {
        QLayoutItem* item = layout->itemAt(index);
        if (item->widget() != nullptr) {
            widgets << item->widget();
        } else {
            collectLaidOut(item->layout(), widgets);
        }
    }
}

bool isStop(const QWidget& widget) {
    if (const auto* area = qobject_cast<const QScrollArea*>(&widget)) {
        return area->verticalScrollBar()->maximum() > 0;
    }
    return (widget.focusPolicy() & Qt::TabFocus) != 0 && widget.focusProxy() == nullptr;
}

void collectStops(QWidget& widget, std::vector<QWidget*>& stops) {
    if (isStop(widget)) {
        stops.push_back(&widget);
    }
    QWidgetList children;
    collectLaidOut(widget.layout(), children);
    for (QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!children.contains(child)) {
            children << child;
        }
    }
    for (QWidget* child : std::as_const(children)) {
        if (child->isVisible() && child->isEnabled() && !child->isWindow()) {
            collectStops(*child, stops);
        }
    }
}

} // namespace

std::vector<QWidget*> tabStops(QWidget& root) {
    std::vector<QWidget*> stops;
    collectStops(root, stops);
    return stops;
}

bool moveFocus(QWidget& window, bool forwards) {
    std::vector<QWidget*> stops = tabStops(window);
    if (stops.empty()) {
        return false;
    }
    if (!forwards) {
        std::ranges::reverse(stops);
    }
    QWidget* focused = window.focusWidget();
    auto next = std::ranges::find(stops, focused);
    if (next != stops.end()) {
        ++next;
    } else if (focused != nullptr) {
        // A page has the focus itself, and passes it to its own controls.
        next =
            std::ranges::find_if(stops, [&](QWidget* stop) { return focused->isAncestorOf(stop); });
    }
    QWidget* target = next == stops.end() ? stops.front() : *next;
    // Qt also calls this when the focused widget is hidden, by which time it is no stop.
    const bool byKey = focused == nullptr || (focused->isVisible() && focused->isEnabled());
    target->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    for (QWidget* above = target->parentWidget(); above != nullptr; above = above->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(above); area != nullptr && byKey) {
            area->ensureWidgetVisible(target, 0, gap::medium);
        }
    }
    // A check box has no edge to ring, and is underlined instead.
    if (byKey && target != focused && qobject_cast<QCheckBox*>(target) == nullptr) {
        new FocusRing(target);
    }
    return true;
}

} // namespace puzzlebox::ui
