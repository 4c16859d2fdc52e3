#pragma once

#include "core/base/message.h"

class QWidget;

namespace puzzlebox::ui {

/// Has a screen reader say `words`, without the system's alert sound.
void speak(QWidget* speaker, const Message& words);

} // namespace puzzlebox::ui
