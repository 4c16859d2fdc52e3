#pragma once

#include "ui/actions/key_bindings.h"
#include "ui/board/manual.h"

class QWidget;

namespace puzzlebox::ui {

/// What keys do, beside their caps as they are bound now. A row of several commands shows one key
/// of each.
QWidget* makeKeyTable(const std::vector<Manual::Keys>& rows, const KeyBindings& keys);

} // namespace puzzlebox::ui
