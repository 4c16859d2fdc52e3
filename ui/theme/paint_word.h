#pragma once

#include <QColor>
#include <QFont>
#include <QPointF>

class QPainter;

namespace puzzlebox::ui {

/// A number or a short word on a board. It is centred by its ink, whatever the font's leading, and
/// cached, since a frame may have hundreds. `halo`, if valid, outlines it.
void paintWord(QPainter& painter, QPointF centre, const QString& word, const QFont& font,
               const QColor& ink, const QColor& halo = {});

} // namespace puzzlebox::ui
