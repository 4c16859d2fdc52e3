#pragma once

#include "core/base/names.h"

namespace puzzlebox::twenty48 {

enum class Direction { Up, Down, Left, Right };

inline constexpr std::array directions{Direction::Up, Direction::Down, Direction::Left,
                                       Direction::Right};
inline constexpr Names<Direction, 4> directionLetters{{"U", "D", "L", "R"}};

} // namespace puzzlebox::twenty48
