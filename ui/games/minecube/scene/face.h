#pragma once

#include "core/games/minecube/rules/sight.h"
#include "ui/theme/theme.h"

#include <QPen>

class QPainter;

namespace puzzlebox::ui::minecube {

using namespace puzzlebox::minecube;

/// All that any view shows of one cell.
struct Face {
    enum class Kind {
        Unexplored,
        Explored,
        Exit,
        Rock,
        Flag,
        Question,
        Exploded,
        ProvenSafe,
        ProvenMine,
        MissedMine,
        RightFlag,
        WrongFlag,
        MarkedSafe
    };
    /// Which of the numbers that are being compared count it, or which of them it is.
    enum class Region { None, A, Shared, B };
    enum class Presence { Shown, Faint, Hidden };

    Kind kind = Kind::Unexplored;
    std::optional<Clue> clue;
    /// The chance of a mine, in analysis mode, where it is neither 0 nor 1.
    std::optional<double> risk;
    bool player = false;
    bool start = false;
    /// A hint or a key moment is about it, or is proven by it.
    bool target = false;
    bool evidence = false;
    /// A clue that the player has put in focus.
    bool focused = false;
    /// An unexplored cell that the selected or focused clues count.
    bool counted = false;
    Region region = Region::None;
    /// Where a hint says to look.
    bool inArea = false;
    /// The cell that a review says was guessed.
    bool guessed = false;
    /// What a hint or a comparison calls this number.
    char letter = 0;
    /// An unknown cell that one click opens.
    bool reachable = false;
    /// A number that counts no unknown cell any more.
    bool finished = false;
    /// Taken off the number that is shown: the mines that are already found, if the player wishes.
    int found = 0;
    /// What the slice and the other filters leave of it in 3D.
    Presence presence = Presence::Shown;
};

Phrase kindWords(Face::Kind kind);
/// In resources/icons; empty for a cell that shows a number, a letter or nothing.
QString iconOf(Face::Kind kind);
/// The same in both themes, since the map lies on a dark ground in either.
QColor colourOf(const Face& face);
QColor colourOf(Face::Region region);
/// For its number or its icon.
QColor inkOf(const Face& face);
QString lettersOf(Face::Region region);
Tone riskTone(double risk);
/// Never "0%" or "100%", which would claim a proof.
QString riskText(double risk);

/// A cell's number, letter or icon, with its badges. `halo`, if valid, outlines them.
void paintSymbol(QPainter& painter, QPointF centre, int pixels, const Face& face, const QColor& ink,
                 const QColor& halo = {});
/// A cell as a flat square.
void paintSquare(QPainter& painter, const QRectF& square, const Face& face);

/// Marks the player, a compared number, and what a hint or a key moment points at.
QPen outlineOf(const Face& face);

inline constexpr Phrase floorPhrase = PHRASE("minecube", "Floor %1");

} // namespace puzzlebox::ui::minecube
