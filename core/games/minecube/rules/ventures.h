#pragma once

#include "core/base/budget.h"
#include "core/games/minecube/logic/deducer.h"
#include "core/games/minecube/rules/sight.h"
#include "core/model/playthrough.h"

namespace puzzlebox::minecube {

/// A move onto a cell that was not yet explored.
struct Venture {
    enum class Footing {
        /// Safe by the rules that a person can apply, or the exit.
        Rules,
        /// Safe, but it took counting every layout.
        ExactCount,
        /// Not provably safe, and no cell that would have helped was.
        Forced,
        /// Not provably safe, although a cell that would have helped was.
        Needless
    };

    /// The frame that the move led to.
    int frame = 0;
    Cell cell = 0;
    bool hitMine = false;
    Footing footing = Footing::Rules;

    bool isProven() const { return footing == Footing::Rules || footing == Footing::ExactCount; }
    /// Whether it keeps a win from being flawless.
    bool isFlaw() const { return hitMine || footing == Footing::Needless; }
};

/// Judges a game's ventures in the order of play, each from what the player could see before it.
/// Deductions carry over from move to move, and layouts are counted only where they fail.
class Ventures {
public:
    /// Beside `budget`, it has a limit of its own, so that every caller gets the same verdicts.
    Ventures(const Playthrough<Minecube>& game, Budget& budget);

    /// Takes each frame in turn, from 1. Empty for a mark, or a step onto an explored cell.
    std::optional<Venture> judge(int frame);

private:
    void catchUp(const Sight& sight);
    Venture::Footing footingOf(const Sight& sight, Cell cell);
    void countLayouts(const Sight& sight);

    const Playthrough<Minecube>& game_;
    Budget budget_;
    Deducer deducer_;
    std::vector<bool> isRead_;
    /// All that was proven at the last count. The deducer is not told, so it keeps to the rules.
    std::vector<Known> counted_;
    /// Where the exit can be, given every distance that the player has seen.
    std::vector<Cell> exits_;
};

/// The walks from the player that keep to cells that are proven safe.
Routes provenRoutes(const Sight& sight, const std::vector<Known>& proven);

/// The cells on those routes that are worth entering: they may be the exit, or their number could
/// tell something new.
std::vector<Cell> usefulCells(const Sight& sight, const std::vector<Known>& proven,
                              const Routes& routes);

} // namespace puzzlebox::minecube
