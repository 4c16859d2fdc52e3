#include "ui/games/minecube/scene/face.h"

#include "ui/theme/icons.h"
#include "ui/theme/paint_word.h"

#include <QPainter>
#include <QRgb>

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
        PHRASE("minecube", "Flag"),          PHRASE("minecube", "Unsure"),
        PHRASE("minecube", "Exploded mine"), PHRASE("minecube", "Safe"),
        PHRASE("minecube", "Mine"),          PHRASE("minecube", "Missed mine"),
        PHRASE("minecube", "Correct flag"),  PHRASE("minecube", "Wrong flag"),
        PHRASE("minecube", "Marked safe")};
    return words[static_cast<int>(kind)];
}

QString iconOf(Kind kind) {
    constexpr std::array names{"",      "",      "star", "rock", "flag", "question", "burst",
                               "check", "cross", "mine", "flag", "flag", "check"};
    return names[static_cast<int>(kind)];
}

QColor colourOf(const Face& face) {
    if (face.player) {
        return 0xffc94d;
    }
    if (face.region != Face::Region::None && !face.clue) {
        return colourOf(face.region);
    }
    switch (face.kind) {
    case Kind::Unexplored:
    case Kind::Question:
        return face.counted ? 0x6c8ae0 : face.reachable ? 0x42599c : 0x2a3862;
    case Kind::Explored:
        return face.finished ? 0x939bad : 0xf4f6fa;
    case Kind::Exit:
        return 0x3ecf8a;
    case Kind::ProvenSafe:
    case Kind::MarkedSafe:
    case Kind::RightFlag:
        return 0x1f6b55;
    case Kind::Rock:
        return 0x5a5045;
    case Kind::Exploded:
        return 0xd63a3a;
    case Kind::MissedMine:
        return 0x4a2f2a;
    default:
        return 0x6e2438;
    }
}

QColor colourOf(Face::Region region) {
    return std::array<QRgb, 4>{0, 0xff9a7a, 0xc6a0ff, 0x5ad1ea}[static_cast<int>(region)];
}

QString lettersOf(Face::Region region) {
    return std::array{"", "A", "AB", "B"}[static_cast<int>(region)];
}

QColor inkOf(const Face& face) {
    constexpr std::array<QRgb, 6> byNumber{0x4a5162, 0x1747c8, 0x0d6b3c,
                                           0xb71f1f, 0x5b21a8, 0x7a3b00};
    if (face.kind == Kind::Explored && !face.player) {
        return face.finished ? 0x2c3242
                             : byNumber[std::clamp(face.clue->around - face.found, 0, 5)];
    }
    switch (face.region == Face::Region::None ? face.kind : Kind::Unexplored) {
    case Kind::Flag:
    case Kind::ProvenMine:
    case Kind::MissedMine:
        return 0xffb3ab;
    case Kind::Rock:
        return 0xd5cabb;
    default:
        return readableOn(colourOf(face));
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
    const QPointF corner(pixels * 0.68, pixels * 0.3);
    if (face.clue) {
        // A finished zero has nothing to say.
        if (const int number = face.clue->around - face.found; number != 0 || !face.finished) {
            paintWord(painter, centre, QString::number(number), clueFont(number, pixels), ink,
                      halo);
        }
        if (face.clue->beside) {
            paintWord(painter, centre + corner, QString::number(*face.clue->beside), small,
                      halo.isValid() ? QColor(0x8fe3ff) : ink, halo);
        }
        // Pictures, since S and E are also the keys that are shown beside the player.
        if (face.start || face.kind == Kind::Exit) {
            paintIcon(painter, face.start ? "home" : iconOf(face.kind),
                      squareAround(centre - corner, pixels * 0.6), ink);
        }
    } else if (face.region != Face::Region::None) {
        paintWord(painter, centre, lettersOf(face.region),
                  sizedFont(std::max(pixels * 3 / 4, 9), QFont::Bold), ink);
    } else if (const QString name = iconOf(face.kind); !name.isEmpty()) {
        paintIcon(painter, name, squareAround(centre, pixels * 1.1), ink);
        if (face.kind == Kind::RightFlag || face.kind == Kind::WrongFlag) {
            paintIcon(painter, face.kind == Kind::RightFlag ? "check" : "cross",
                      squareAround(centre + corner * 0.8, pixels * 0.8), ink);
        }
    } else if (face.risk) {
        paintWord(painter, centre, riskText(*face.risk),
                  sizedFont(std::clamp(pixels * 2 / 3, 8, 13), QFont::Bold), ink, halo);
    } else if (face.counted) {
        // Its tint alone would be lost in grey.
        paintWord(painter, centre, "•", sizedFont(pixels), ink);
    }
}

void paintSquare(QPainter& painter, const QRectF& square, const Face& face) {
    const double radius = square.width() / 8;
    const int side = qRound(square.width());
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOf(face));
    painter.drawRoundedRect(square, radius, radius);
    paintSymbol(painter, square.center(), std::clamp(side * 3 / 5 + 1, std::min(side, 11), 22),
                face, inkOf(face));
    if (const QPen pen = outlineOf(face); pen != Qt::NoPen) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(pen);
        painter.drawRoundedRect(square, radius, radius);
    }
}

QPen outlineOf(const Face& face) {
    if (face.target) {
        return {darkTheme().good, 4};
    }
    if (face.guessed) {
        return {darkTheme().bad, 4, Qt::DotLine};
    }
    if (face.clue && face.region != Face::Region::None) {
        return {colourOf(face.region), 4};
    }
    if (face.evidence || face.focused) {
        return {QColor(0xff4fa3), 3};
    }
    return face.inArea   ? QPen(QColor(0xff4fa3), 2, Qt::DotLine)
           : face.player ? QPen(darkTheme().page, 2)
                         : QPen(Qt::NoPen);
}

} // namespace puzzlebox::ui::minecube
