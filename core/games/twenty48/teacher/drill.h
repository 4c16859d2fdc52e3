#pragma once

#include "core/base/result.h"
#include "core/coaching/examiner.h"
#include "core/games/twenty48/rules/rules.h"

#include <memory>
#include <optional>

namespace puzzlebox::twenty48 {

/// It takes nothing from the game but the board and the odds. Empty where no move is wrong, or
/// where the new tile would end the game after a right one.
std::optional<Twenty48::Puzzle> drillFrom(const Board& board, int twosPercent);

/// It takes one move: any that the review would not call an inaccuracy or worse.
Result<std::unique_ptr<Examiner>> drillExaminer(const Twenty48::Puzzle& puzzle);

} // namespace puzzlebox::twenty48
