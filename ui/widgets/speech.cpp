#include "ui/widgets/speech.h"

#include <QAccessible>
#include <QAccessibleEvent>
#include <QAccessibleInterface>
#include <QAccessibleWidget>
#include <QWidget>
#include <Qt>

namespace puzzlebox::ui {

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)

void speak(QWidget* speaker, const Message& words) {
    QAccessibleAnnouncementEvent event(speaker, words.text());
    QAccessible::updateAccessibility(&event);
}

#else

// Qt 6.4 has no announcements, and tells of a new name or description without its text, so that
// Orca says nothing. It does read a new label that claims the focus.

namespace {

constexpr const char* utteranceName = "utterance";

class AccessibleUtterance final : public QAccessibleWidget {
public:
    explicit AccessibleUtterance(QWidget* utterance)
        : QAccessibleWidget(utterance, QAccessible::StaticText) {}

    QAccessible::State state() const override {
        QAccessible::State claimed = QAccessibleWidget::state();
        claimed.focusable = claimed.focused = true;
        return claimed;
    }
};

QAccessibleInterface* accessibleUtteranceFor(const QString& /*className*/, QObject* object) {
    return object->objectName() == utteranceName
               ? new AccessibleUtterance(static_cast<QWidget*>(object))
               : nullptr;
}

} // namespace

void speak(QWidget* speaker, const Message& words) {
    if (!QAccessible::isActive() || !speaker->isVisible()) {
        return;
    }
    QAccessible::installFactory(accessibleUtteranceFor);
    const auto* last = speaker->findChild<QWidget*>(utteranceName, Qt::FindDirectChildrenOnly);
    auto* utterance = new QWidget;
    utterance->setObjectName(utteranceName);
    utterance->setAccessibleName(words.text());
    utterance->setParent(speaker);
    utterance->setAttribute(Qt::WA_TransparentForMouseEvents);
    utterance->resize(1, 1);
    utterance->show();
    QAccessibleEvent event(utterance, QAccessible::Focus);
    QAccessible::updateAccessibility(&event);
    delete last;
}

#endif

} // namespace puzzlebox::ui
