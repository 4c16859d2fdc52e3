#pragma once

#include "core/base/message.h"
#include "ui/theme/watch.h"

class QWidget;

namespace puzzlebox::ui {

/// Has a screen reader say `words`, without the system's alert sound.
void speak(QWidget* speaker, const Message& words);

/// Names a control that has no label beside it. On Windows, a list is not named by its choice.
template <class Widget>
Widget* spokenAs(const Phrase& name, Widget* widget) {
    withLanguage(widget, [widget, name] { widget->setAccessibleName(Message(name).text()); });
    return widget;
}

} // namespace puzzlebox::ui
