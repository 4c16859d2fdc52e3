#pragma once

#include "ui/kit/theme.h"

#include <QIcon>

class QPainter;

namespace puzzlebox::ui {

/// One of resources/icons, in a tone of whichever theme is in use when it is painted. It takes
/// the accent while its button is checked.
QIcon icon(const QString& name, Tone tone = Tone::Plain);
/// For a button that is filled with the accent.
QIcon iconOnAccent(const QString& name);
QIcon applicationIcon();

void paintIcon(QPainter& painter, const QString& name, const QRectF& box, const QColor& colour);

QRectF squareAround(QPointF centre, double side);

} // namespace puzzlebox::ui
