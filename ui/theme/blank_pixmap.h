#pragma once

#include <QPixmap>
#include <Qt>

namespace puzzlebox::ui {

/// A transparent picture of a size in logical pixels, which is sharp on a screen of this scale.
inline QPixmap blankPixmap(QSizeF size, double scale) {
    QPixmap picture((size * scale).toSize());
    picture.setDevicePixelRatio(scale);
    picture.fill(Qt::transparent);
    return picture;
}

} // namespace puzzlebox::ui
