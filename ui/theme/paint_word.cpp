#include "ui/theme/paint_word.h"

#include "ui/theme/blank_pixmap.h"

#include <QPainter>
#include <QPainterPath>
#include <QPixmapCache>
#include <Qt>

namespace puzzlebox::ui {
namespace {

QPixmap wordPicture(const QString& word, const QFont& font, const QColor& ink, const QColor& halo,
                    double scale) {
    QPainterPath outline;
    outline.addText(0, 0, font, word);
    const QRectF box = outline.boundingRect().marginsAdded(QMarginsF() + 3);
    QPixmap picture = blankPixmap(box.size(), scale);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-box.topLeft().toPoint());
    if (halo.isValid()) {
        painter.strokePath(outline, QPen(halo, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
    painter.fillPath(outline, ink);
    return picture;
}

} // namespace

void paintWord(QPainter& painter, QPointF centre, const QString& word, const QFont& font,
               const QColor& ink, const QColor& halo) {
    const double scale = painter.device()->devicePixelRatio();
    const QString key =
        QString::asprintf("word %d %d %d %x %x %g ", font.pixelSize(), font.weight(),
                          font.underline(), ink.rgba(), halo.isValid() ? halo.rgba() : 0, scale) +
        word;
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = wordPicture(word, font, ink, halo, scale);
        QPixmapCache::insert(key, picture);
    }
    painter.drawPixmap(centre - QPointF(picture.width(), picture.height()) / scale / 2, picture);
}

} // namespace puzzlebox::ui
