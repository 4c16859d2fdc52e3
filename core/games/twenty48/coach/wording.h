#pragma once

#include "core/base/message.h"
#include "core/games/twenty48/board/direction.h"

namespace puzzlebox::twenty48 {

/// "Left"
Phrase nameOf(Direction direction);
/// "Slide left"
Phrase instructionFor(Direction direction);

} // namespace puzzlebox::twenty48
