#include "core/games/twenty48/coach/wording.h"

#include <utility>

namespace puzzlebox::twenty48 {

Phrase nameOf(Direction direction) {
    constexpr std::array names{PHRASE("2048", "Up"), PHRASE("2048", "Down"), PHRASE("2048", "Left"),
                               PHRASE("2048", "Right")};
    return names[std::to_underlying(direction)];
}

Phrase instructionFor(Direction direction) {
    constexpr std::array instructions{PHRASE("2048", "Slide up"), PHRASE("2048", "Slide down"),
                                      PHRASE("2048", "Slide left"), PHRASE("2048", "Slide right")};
    return instructions[std::to_underlying(direction)];
}

} // namespace puzzlebox::twenty48
