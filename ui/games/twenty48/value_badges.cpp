#include "ui/games/twenty48/value_badges.h"

#include "core/base/message.h"
#include "ui/theme/icons.h"

#include <QPainter>

#include <utility>

namespace puzzlebox::ui::twenty48 {
namespace {

using puzzlebox::twenty48::Direction;

constexpr double badgeHeight = 32;
constexpr double badgeIconSide = 16;
constexpr double badgePadding = 10;
constexpr double rimOverlap = 6;

QPointF unitStep(Direction direction) {
    constexpr std::array<QPointF, 4> steps{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
    return steps[std::to_underlying(direction)];
}

void paintArrow(QPainter& painter, QPointF centre, Direction direction, const QColor& colour) {
    const QPointF along = unitStep(direction) * 6;
    const QPointF across = along.transposed() * 0.8;
    painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::RoundCap));
    for (const QPointF tail : {-along, across, -across}) {
        painter.drawLine(centre + along, centre + tail);
    }
}

} // namespace

void paintValueBadges(QPainter& painter, const puzzlebox::twenty48::Evaluation& evaluation,
                      const QRectF& tray, const QRectF& room) {
    painter.setFont(sizedFont(15, QFont::Bold));
    for (const Direction direction : puzzlebox::twenty48::directions) {
        const std::optional<int> value = evaluation[direction];
        const bool best = direction == evaluation.best();
        const QString text =
            value ? QString::number(*value) : Message(PHRASE("2048", "Blocked")).text();
        const double iconRoom = badgePadding + badgeIconSide + 4;
        const double width = iconRoom + painter.fontMetrics().horizontalAdvance(text) +
                             (best ? iconRoom : badgePadding + 2);

        QRectF badge(0, 0, width, badgeHeight);
        // On the tray's rim, and as far off the tiles as there is room.
        const QPointF outwards = unitStep(direction);
        const double reach =
            (tray.width() + (outwards.x() != 0 ? width : badgeHeight)) / 2 - rimOverlap;
        badge.moveCenter(tray.center() + outwards * reach);
        badge.moveTop(std::max(room.top(), std::min(badge.top(), room.bottom() - badgeHeight)));
        badge.moveLeft(std::max(room.left(), std::min(badge.left(), room.right() - width)));
        const QColor fill = best ? theme().accent : theme().card;
        const QColor ink = best ? readableOn(fill) : value ? theme().text : theme().muted;
        painter.setPen(QPen(best ? theme().card : theme().line, 1.5));
        painter.setBrush(fill);
        painter.drawRoundedRect(badge, badgeHeight / 2, badgeHeight / 2);

        const QPointF toIcon(width / 2 - badgePadding - badgeIconSide / 2, 0);
        paintArrow(painter, badge.center() - toIcon, direction, ink);
        painter.drawText(badge.adjusted(iconRoom, 0, 0, 0), Qt::AlignVCenter, text);
        if (best) {
            paintIcon(painter, "star", squareAround(badge.center() + toIcon, badgeIconSide), ink);
        }
    }
}

} // namespace puzzlebox::ui::twenty48
