#include "ui/widgets/focus.h"

#include "ui/widgets/layout.h"

#include <QApplication>
#include <QCheckBox>
#include <QFocusEvent>
#include <QFocusFrame>
#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>

namespace puzzlebox::ui {
namespace {

/// It stays after a menu or another window, since the focus comes back then.
void ring(QWidget* focused) {
    auto* frame = focused->window()->findChild<QFocusFrame*>();
    frame = frame != nullptr ? frame : new QFocusFrame(focused->window());
    frame->setWidget(focused);
    QObject::connect(qApp, &QApplication::focusChanged, frame, [frame](QWidget*, QWidget* now) {
        if (now != nullptr && now != frame->widget() && now->window() == frame->window()) {
            frame->setWidget(nullptr);
            qApp->disconnect(frame);
        }
    });
}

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
        ring(target);
    }
    return true;
}

} // namespace puzzlebox::ui
