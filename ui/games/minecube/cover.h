#pragma once

#include <QRectF>

class QPainter;

namespace puzzlebox::ui::minecube {

/// Painted flat, so that Home need not start OpenGL.
void paintCover(QPainter& painter, const QRectF& area);

} // namespace puzzlebox::ui::minecube
