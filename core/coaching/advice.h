#pragma once

#include "core/base/budget.h"
#include "core/base/message.h"

#include <optional>
#include <string>
#include <vector>

namespace puzzlebox {

/// Cells that a board lights up, by the game's own numbering.
struct Highlight {
    /// What the advice or the key moment is about.
    std::optional<int> target;
    /// What proves it.
    std::vector<int> evidence;

    bool operator==(const Highlight&) const = default;
};

struct Advice {
    Message headline;
    Message reason;
    /// Legal from the current position, in the game's notation, one move an entry.
    std::vector<std::string> moves;
    /// In place of moves, from a position that is lost: how many times to undo.
    int undos = 0;
    Highlight highlight;
    /// Approximate for a guess, or for a move that is good but not proven best.
    Certainty certainty = Certainty::Proven;
};

} // namespace puzzlebox
