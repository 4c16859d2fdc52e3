#include "ui/games/minecube/scene/face.h"

#include "ui/theme/icons.h"
#include "ui/theme/paint_word.h"

#include <QPainter>

namespace puzzlebox::ui::minecube {
namespace {

using Kind = Face::Kind;

/// Larger numbers are heavier, and the largest underlined, so that colour is not needed.
QFont clueFont(int number, int pixels) {
    QFont font = sizedFont(pixels, number == 0  ? QFont::Normal
                                   : number < 4 ? QFont::Bold
                                                : QFont::Black);
    font.setUnderline(number >= 6);
    return font;
}

} // namespace

Phrase kindWords(Kind kind) {
    constexpr std::array words{
        PHRASE("minecube", "Unexplored"),    PHRASE("minecube", "Explored"),
        PHRASE("minecube", "Exit"),          PHRASE("minecube", "Rock"),
        PHRASE("minecube", "Flag"),          PHRASE("minecube", "Question mark"),
        PHRASE("minecube", "Exploded mine"), PHRASE("minecube", "Safe"),
        PHRASE("minecube", "Mine"),          PHRASE("minecube", "Missed mine"),
        PHRASE("minecube", "Right flag"),    PHRASE("minecube", "Wrong flag")};
    return words[static_cast<int>(kind)];
}

QString iconOf(Kind kind) {
    constexpr std::array names{"",      "",      "star",  "rock", "flag", "question",
                               "burst", "check", "cross", "mine", "flag", "flag"};
    return names[static_cast<int>(kind)];
}

QColor colourOf(const Face& face, const Theme& colours) {
    if (face.player) {
        return darkTheme().warning;
    }
    switch (face.kind) {
    case Kind::Unexplored:
        return face.risk ? colours[riskTone(*face.risk)] : colours.accent;
    case Kind::Explored:
        return face.clue->around == 0 ? QColor(0x39507f) : QColor(0x3f6ad4);
    case Kind::Exit:
    case Kind::ProvenSafe:
    case Kind::RightFlag:
        return colours.good;
    case Kind::Rock:
        return 0x6b7280;
    case Kind::Question:
        return colours.dark ? QColor(0xb99cff) : QColor(0x6d3fd1);
    case Kind::MissedMine:
        return colours.dark ? QColor(0xff9f5a) : QColor(0xb4500a);
    default:
        return colours.bad;
    }
}

Tone riskTone(double risk) {
    return risk < 0.15 ? Tone::Muted : risk < 0.4 ? Tone::Warning : Tone::Bad;
}

QString riskText(double risk) {
    return QString::number(std::clamp(qRound(risk * 100), 1, 99)) + '%';
}

void paintSymbol(QPainter& painter, QPointF centre, int pixels, const Face& face, const QColor& ink,
                 const QColor& halo) {
    const QFont small = sizedFont(std::max(pixels * 3 / 5, 8), QFont::Bold);
    const QPointF corner(pixels * 0.58, pixels * 0.46);
    if (face.clue) {
        paintWord(painter, centre, QString::number(face.clue->around),
                  clueFont(face.clue->around, pixels), ink, halo);
        if (face.clue->beside) {
            paintWord(painter, centre + corner, QString::number(*face.clue->beside), small,
                      halo.isValid() ? QColor(0x8fe3ff) : ink, halo);
        }
        // Pictures, since S and E are also the keys that are shown beside the player.
        if (face.start || face.kind == Kind::Exit) {
            paintIcon(painter, face.start ? "home" : iconOf(face.kind),
                      squareAround(centre - corner, pixels * 0.6), ink);
        }
    } else if (const QString name = iconOf(face.kind); !name.isEmpty()) {
        paintIcon(painter, name, squareAround(centre, pixels * 1.1), ink);
        if (face.kind == Kind::RightFlag || face.kind == Kind::WrongFlag) {
            paintIcon(painter, face.kind == Kind::RightFlag ? "check" : "cross",
                      squareAround(centre + corner * 0.8, pixels * 0.8), ink);
        }
    } else if (face.risk && halo.isValid()) {
        paintWord(painter, centre, riskText(*face.risk), sizedFont(pixels, QFont::Bold), ink, halo);
    }
}

void paintSquare(QPainter& painter, const QRectF& square, const Face& face, const Theme& colours) {
    const QColor colour = colourOf(face, colours);
    const QColor ground = face.counted ? mixed(colours.card, colours.accent, 0.24)
                                       : mixed(colours.card, colours.line, 0.55);
    const bool solid = face.player || face.kind == Kind::Explored || face.kind == Kind::Exit ||
                       face.kind == Kind::Rock || face.kind == Kind::Exploded;
    const QColor fill = solid                           ? colour
                        : face.kind == Kind::Unexplored ? ground
                                                        : mixed(colours.card, colour, 0.14);
    const double radius = square.width() / 8;
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(square, radius, radius);

    const int side = qRound(square.width());
    if (face.kind == Kind::Unexplored && face.risk) {
        // A small square has no room for the per cent sign.
        paintWord(painter, square.center(),
                  side < 32 ? riskText(*face.risk).chopped(1) : riskText(*face.risk),
                  sizedFont(std::clamp(side / 2, 8, 12)), colour);
    } else if (face.kind == Kind::Unexplored && face.counted) {
        // Its tint alone would be lost in grey.
        painter.setBrush(colours.accent);
        painter.drawEllipse(square.center(), square.width() / 10, square.width() / 10);
    } else {
        paintSymbol(painter, square.center(),
                    std::clamp(side * 11 / 20 + 1, std::min(side, 11), 22), face,
                    solid ? readableOn(fill) : colour);
    }
    if (face.target || face.evidence || face.focused) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(face.target ? QPen(colours.good, 3) : QPen(colours.text, 2, Qt::DotLine));
        painter.drawRoundedRect(square, radius, radius);
    }
}

} // namespace puzzlebox::ui::minecube
