#include "ui/theme/watch.h"

#include "ui/theme/theme.h"

#include <QEvent>
#include <QWidget>

namespace puzzlebox::ui {
namespace {

class Watcher final : public QObject {
public:
    Watcher(QWidget* owner, QEvent::Type type, std::function<void()> update)
        : QObject(owner), type_(type), update_(std::move(update)) {
        owner->installEventFilter(this);
        update_();
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == type_) {
            // Later, because Qt is walking the widgets now, and an update may delete some.
            QMetaObject::invokeMethod(this, [this] { update_(); }, Qt::QueuedConnection);
        }
        return false;
    }

private:
    QEvent::Type type_;
    std::function<void()> update_;
};

} // namespace

void withLanguage(QWidget* owner, const std::function<void()>& update) {
    new Watcher(owner, QEvent::LanguageChange, update);
}

void withTheme(QWidget* owner, const std::function<void()>& update) {
    // The style also changes when a widget is first polished.
    new Watcher(owner, QEvent::StyleChange, [update, wasDark = std::optional<bool>()]() mutable {
        if (std::exchange(wasDark, theme().dark) != theme().dark) {
            update();
        }
    });
}

} // namespace puzzlebox::ui
