#pragma once

#include "core/games/twenty48/engine/search.h"

class QPainter;
class QRectF;

namespace puzzlebox::ui::twenty48 {

/// A badge with an arrow and the engine's value on each edge of `tray`, kept within `room`. The
/// best move's is filled and starred.
void paintValueBadges(QPainter& painter, const puzzlebox::twenty48::Evaluation& evaluation,
                      const QRectF& tray, const QRectF& room);

} // namespace puzzlebox::ui::twenty48
