#pragma once

#include "core/base/message.h"

class QWidget;

namespace puzzlebox::ui {

/// Has a screen reader say `words`, without the system's alert sound. Before Qt 6.8 it reaches only
/// Linux's, which reads the new description of `speaker` if that has the focus.
void speak(QWidget* speaker, const Message& words);

} // namespace puzzlebox::ui
