#pragma once

#include "core/base/result.h"
#include "core/games/minecube/field/knowledge.h"

#include <vector>

namespace puzzlebox::minecube::counting {

/// So many mines lie among these undecided cells, which are in ascending order.
struct Constraint {
    std::vector<Cell> cells;
    int mines = 0;
    /// The cell whose number this comes from.
    Cell clue = 0;
};

struct Deduction {
    std::vector<Known> cells;
    std::vector<Constraint> constraints;
};

/// Decides every cell that one number, or two that overlap, can decide, and returns what is left
/// of the numbers. It does not use the mine total.
Result<Deduction> deduce(const Knowledge& knowledge);

struct Verdict {
    std::vector<Cell> cells;
    Known known = Known::Nothing;
};

/// Goes on from verdicts that were reached in another way. No cell may have two.
Result<Deduction> deduceFurther(const Grid& grid, Deduction deduction,
                                const std::vector<Verdict>& verdicts);

/// The error for a number that no layout can meet together with those near it.
std::unexpected<Message> conflictNear(const Grid& grid, Cell clue);

} // namespace puzzlebox::minecube::counting
