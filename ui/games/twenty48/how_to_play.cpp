#include "ui/games/twenty48/how_to_play.h"

#include "ui/games/twenty48/controls.h"

namespace puzzlebox::ui::twenty48 {

Manual howToPlay() {
    return {
        .rules =
            {{PHRASE("2048", "Slide all the tiles"),
              PHRASE(
                  "2048",
                  "An arrow or a swipe of the mouse slides every tile as far as it goes. After each move, a new 2 or 4 appears.")},
             {PHRASE("2048", "Merge equal tiles"),
              PHRASE(
                  "2048",
                  "Two equal tiles that meet merge into their sum, which you score. Keep the largest in a corner, with the next largest beside it.")},
             {PHRASE("2048", "Reach the goal"),
              PHRASE(
                  "2048",
                  "Standard is won at 8192, and Classic at 2048. You may play on after the win. The game ends when no move is left.")},
             {PHRASE("2048", "Learn from the engine"),
              PHRASE(
                  "2048",
                  "A hint shows the points that the engine still expects in each direction, and stars the best. A game with a hint, an undo or autoplay is kept, but sets no best.")}},
        .basicKeys = {{PHRASE("2048", "Slide"), {&key::up, &key::left, &key::down, &key::right}}},
        .pointer = PHRASE("2048", "Press a direction, or swipe with the mouse.")};
}

} // namespace puzzlebox::ui::twenty48
