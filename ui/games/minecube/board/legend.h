#pragma once

#include <QWidget>

namespace puzzlebox::ui::minecube {

/// Says what each kind of cell looks like, until the next click or Esc.
void popUpLegend(QWidget* parent, QPoint onScreen);

} // namespace puzzlebox::ui::minecube
