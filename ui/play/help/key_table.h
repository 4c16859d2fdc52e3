#pragma once

#include "ui/board/lesson.h"

class QWidget;

namespace puzzlebox::ui {

/// What keys do, beside their caps as they are bound now. A row of several commands shows one key
/// of each.
QWidget* makeKeyTable(const std::vector<Lesson::Keys>& rows, const KeyBindings& keys);

} // namespace puzzlebox::ui
