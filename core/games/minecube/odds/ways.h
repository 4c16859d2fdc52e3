#pragma once

#include <vector>

namespace puzzlebox::minecube::counting {

/// How many layouts there are with each number of mines, from none upwards.
///
/// Counts are never scaled. A thousand cells have 2^1000 layouts, which a double can hold, and
/// counts are only added and multiplied, so one is zero exactly when there is no layout.
using Ways = std::vector<double>;

/// For cells that nothing constrains: the binomial coefficients.
Ways waysAmong(int cells);

/// For two independent sets of cells together.
Ways combined(const Ways& first, const Ways& second);

/// Given the ways to complete a whole with each number of mines, those to complete one of its two
/// parts, whose own Ways have `length` entries.
Ways completionsOfPart(const Ways& ofWhole, const Ways& otherPart, int length);

} // namespace puzzlebox::minecube::counting
