#pragma once

#include "ui/theme/theme.h"

#include <QIcon>

class QPainter;
class QWidget;

namespace puzzlebox::ui {

/// One of resources/icons, in a tone of whichever theme is in use when it is painted. It takes
/// the accent while its button is checked.
QIcon icon(const QString& name, Tone tone = Tone::Plain);
/// For a button that is filled with the accent.
QIcon iconOnAccent(const QString& name);
QIcon applicationIcon();

/// An icon that is not a button.
QWidget* makeIconView(const QString& name, Tone tone, int side);

/// An SVG resource as a square of pixels, with `colour` for its currentColor. It is cached.
QPixmap tintedPicture(const QString& path, int side, const QColor& colour);
void paintIcon(QPainter& painter, const QString& name, const QRectF& box, const QColor& colour);

QRectF squareAround(QPointF centre, double side);

} // namespace puzzlebox::ui
