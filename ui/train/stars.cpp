#include "ui/train/stars.h"

#include "core/coaching/level.h"
#include "ui/theme/icons.h"
#include "ui/theme/watch.h"

#include <QPainter>

namespace puzzlebox::ui {

void paintStars(QPainter& painter, const QRectF& box, int earned) {
    const QColor gold = theme().dark ? QColor(0xf2c14e) : QColor(0xb57600);
    for (int star = 0; star < mostStars; ++star) {
        const QPointF centre = box.center() + QPointF((star - 1) * box.height(), 0);
        paintIcon(painter, star < earned ? "star" : "star-empty",
                  squareAround(centre, box.height()), star < earned ? gold : theme().muted);
    }
}

Message starCountWords(int earned) {
    return {COUNTED_PHRASE("train", "%n star(s)"), earned};
}

StarRow::StarRow(int side, int earned) : earned_(earned) {
    setFixedSize(mostStars * side, side);
    withLanguage(this, [this] { setEarned(earned_); });
}

void StarRow::setEarned(int earned) {
    earned_ = earned;
    setAccessibleName(starCountWords(earned).text());
    update();
}

void StarRow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintStars(painter, rect(), earned_);
}

} // namespace puzzlebox::ui
