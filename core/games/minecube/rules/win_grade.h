#pragma once

#include "core/games/minecube/rules/ventures.h"

namespace puzzlebox::minecube {

/// Only a flawless win sets a best. A guess that was forced and came off does not spoil one; a fair
/// map never forces any.
enum class WinGrade { Flawless, Lucky, Hit };

/// The levels of the metric "grade", in the order of WinGrade.
inline constexpr std::array<Choice, 3> winGrades{{{"flawless", PHRASE("minecube", "Flawless")},
                                                  {"lucky", PHRASE("minecube", "Lucky")},
                                                  {"hit", PHRASE("minecube", "Mine hit")}}};

/// Empty unless the game is won at that frame.
std::optional<WinGrade> winGradeOf(const Playthrough<Minecube>& game, int frame);

/// The first needless guess or mine hit, up to a frame. The review has a key moment that ends at
/// its frame, and costs more than any other.
std::optional<Venture> firstFlaw(const Playthrough<Minecube>& game, int frame);

} // namespace puzzlebox::minecube
