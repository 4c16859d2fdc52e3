#include "ui/widgets/speech.h"

#include <QAccessible>
#include <QAccessibleEvent>
#include <QWidget>

namespace puzzlebox::ui {

void speak(QWidget* speaker, [[maybe_unused]] const Message& words) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(speaker, words.text());
#else
    QAccessibleEvent event(speaker, QAccessible::DescriptionChanged);
#endif
    QAccessible::updateAccessibility(&event);
}

} // namespace puzzlebox::ui
