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
    /// Cells to shade: where to look, or those that the reason speaks of.
    std::vector<int> area;
    /// The evidence that the text calls A, B and so on, in that order.
    std::vector<int> lettered;
    /// Cells that the reason takes as shown to be dangerous, or to be clear.
    std::vector<int> dangers;
    std::vector<int> cleared;
    /// In a key moment, the cell that the player chose.
    std::optional<int> played;

    bool operator==(const Highlight&) const = default;
};

/// Part of a hint, which leaves the rest to the player.
struct Nudge {
    Message text;
    Highlight highlight;

    bool operator==(const Nudge&) const = default;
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
    /// To be shown first, one for each time that the player asks.
    std::vector<Nudge> leadUp;
};

} // namespace puzzlebox
