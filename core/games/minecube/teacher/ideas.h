#pragma once

#include "core/games/minecube/aids/reckoning.h"
#include "core/games/minecube/rules/sight.h"

namespace puzzlebox::minecube {

enum class Idea { OneNumber, Floors, Nested, Overlap, Rock, Total };

/// In the order of Idea.
inline constexpr std::array<Choice, 6> ideaChoices{{
    {"one_number", PHRASE("minecube", "One number")},
    {"floors", PHRASE("minecube", "Above and below")},
    {"nested", PHRASE("minecube", "One inside another")},
    {"overlap", PHRASE("minecube", "Overlapping numbers")},
    {"rock", PHRASE("minecube", "Rock")},
    {"total", PHRASE("minecube", "The mine total")},
}};

/// The simplest kind of deduction that proves a cell safe, which the rules of reasoning must do.
/// Floors and rocks are no kinds of deduction; only levels are about them.
Idea ideaBehind(const Sight& sight, Cell safe);

} // namespace puzzlebox::minecube
