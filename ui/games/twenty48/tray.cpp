#include "ui/games/twenty48/tray.h"

#include "ui/theme/icons.h"

#include <QPainter>

namespace puzzlebox::ui::twenty48 {

QColor tileColour(int rank) {
    // From 2 to 8192 they are those of Krue1's 2048, which ends there.
    constexpr std::array<QRgb, Board::topRank> colours{
        0xeee4da, 0xede0c8, 0xf2b179, 0xf59563, 0xf67c5f, 0xf65e3b, 0xedcf72, 0xedcc61, 0x0444bf,
        0xa79674, 0x282726, 0x280b21, 0x281d04, 0x5b2a86, 0x0b6363, 0x8f1d4f, 0x14532d};
    return colours.at(rank - 1);
}

QColor inkColour(int rank) {
    const QColor brown(0x4a4038);
    return contrast(brown, tileColour(rank)) >= 4.5 ? brown : readableOn(tileColour(rank));
}

Tray::Tray(const QRectF& area)
    : bounds_(squareAround(area.center(), std::min(area.width(), area.height()))),
      gap_(bounds_.width() * 0.028),
      tileSide_((bounds_.width() - (Board::side + 1) * gap_) / Board::side) {}

QRectF Tray::square(int cell) const {
    const QPointF place = QPoint(cell % Board::side, cell / Board::side);
    return {bounds_.topLeft() + QPointF(gap_, gap_) + place * (tileSide_ + gap_),
            QSizeF(tileSide_, tileSide_)};
}

void Tray::paintEmpty(QPainter& painter) const {
    // In the dark it stays light enough to set off the tiles from 2048 up, which are near black.
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(theme().dark ? 0x57504a : 0xbbada0));
    painter.drawRoundedRect(bounds_, gap_, gap_);
    painter.setBrush(QColor(theme().dark ? 0x686059 : 0xccc0b3));
    for (int cell = 0; cell < Board::cellCount; ++cell) {
        painter.drawRoundedRect(square(cell), cornerRadius(), cornerRadius());
    }
}

void Tray::paintTile(QPainter& painter, QPointF centre, int rank, double scale) const {
    const QString number = QString::number(puzzlebox::twenty48::tileOf(rank));
    const QRectF face = squareAround({}, tileSide_);
    const double height = tileSide_ * std::min(0.44, 1.36 / static_cast<double>(number.size()));
    painter.save();
    painter.translate(centre);
    painter.scale(scale, scale);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tileColour(rank));
    painter.drawRoundedRect(face, cornerRadius(), cornerRadius());
    painter.setPen(inkColour(rank));
    painter.setFont(sizedFont(std::max(qRound(height), 1), QFont::Bold));
    // Centred by the digits themselves: fonts differ in the room that they leave above and below.
    const QFontMetricsF metrics(painter.font());
    painter.drawText(QPointF(-metrics.horizontalAdvance(number), metrics.capHeight()) / 2, number);
    painter.restore();
}

void Tray::paintTiles(QPainter& painter, const Board& board) const {
    for (int cell = 0; cell < Board::cellCount; ++cell) {
        if (board.ranks[cell] != 0) {
            paintTile(painter, square(cell).center(), board.ranks[cell]);
        }
    }
}

} // namespace puzzlebox::ui::twenty48
