#pragma once

#include "core/model/session.h"

#include <QRectF>

class QPainter;

namespace puzzlebox::ui::minecube {

/// Painted flat, so that Home need not start OpenGL.
void paintCover(QPainter& painter, const QRectF& area);
/// The floors, one above another.
void paintThumbnail(QPainter& painter, const QRectF& area, const Session& start);

} // namespace puzzlebox::ui::minecube
