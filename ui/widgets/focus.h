#pragma once

#include <vector>

class QWidget;

namespace puzzlebox::ui {

/// What Tab reaches, in the order of the layouts. Qt's own order is that in which widgets were
/// made, which suits neither pages that are made late nor drawers. A panel that has to be scrolled
/// is a stop too.
std::vector<QWidget*> tabStops(QWidget& root);

/// Moves the focus to the next or the previous stop, and rings it. A focus that came by the mouse
/// gets no ring.
bool moveFocus(QWidget& window, bool forwards);

} // namespace puzzlebox::ui
