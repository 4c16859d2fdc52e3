#pragma once

#include "core/games/minecube/rules/sight.h"
#include "ui/theme/theme.h"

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
        WrongFlag
    };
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
    /// What the slice and the other filters leave of it in 3D.
    Presence presence = Presence::Shown;
};

Phrase kindWords(Face::Kind kind);
/// In resources/icons; empty for a cell that shows a number, a letter or nothing.
QString iconOf(Face::Kind kind);
QColor colourOf(const Face& face, const Theme& colours);
Tone riskTone(double risk);
/// Never "0%" or "100%", which would claim a proof.
QString riskText(double risk);

/// A cell's number, letter or icon, with its badges. `halo`, if valid, outlines them.
void paintSymbol(QPainter& painter, QPointF centre, int pixels, const Face& face, const QColor& ink,
                 const QColor& halo = {});
/// A cell as a flat square.
void paintSquare(QPainter& painter, const QRectF& square, const Face& face, const Theme& colours);

} // namespace puzzlebox::ui::minecube
