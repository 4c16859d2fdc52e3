#pragma once

#include "core/base/budget.h"
#include "core/base/result.h"

namespace puzzlebox {

inline constexpr Phrase cancelledPhrase = PHRASE("library", "Cancelled. Nothing was changed.");

/// Spends one node on the next of `total` games, and reports how many are done.
inline Result<> advance(Budget& budget, std::size_t done, std::size_t total) {
    budget.setProgress(static_cast<float>(done) / static_cast<float>(total));
    if (!budget.spend()) {
        return failure(cancelledPhrase);
    }
    return {};
}

} // namespace puzzlebox
