#include "ui/games/sliding/how_to_play.h"

#include "ui/games/sliding/controls.h"

namespace puzzlebox::ui::sliding {

Manual howToPlay() {
    return {
        .rules =
            {{PHRASE("sliding", "Put the tiles in order"),
              PHRASE(
                  "sliding",
                  "Slide tiles into the blank until they read in order, with the blank last. Click a tile, or press an arrow for the way that it should go.")},
             {PHRASE("sliding", "Slide a whole run"),
              PHRASE(
                  "sliding",
                  "Click any tile in the blank's row or column, and all between them slide too. With Hover, passing over the tile is enough; hold Ctrl to move the pointer freely.")},
             {PHRASE("sliding", "Follow the colours"),
              PHRASE(
                  "sliding",
                  "The colours show a good order: the top row, then the left column, and so on inwards. What is finished need never move again.")},
             {PHRASE("sliding", "Against the clock"),
              PHRASE(
                  "sliding",
                  "The clock starts at your first move; the time before that is Observation. In Blind it starts at the scramble, and your first move hides the tiles. A solve with a pause or a hint is kept, but sets no best.")},
             {PHRASE("sliding", "Read your scores"),
              PHRASE(
                  "sliding",
                  "TPS is tiles moved per second, and the Manhattan distance sums how far the scramble put each from home. ao5 is the mean of your last five solves without the best and the worst; ao12 is the same for twelve. Ten groups keep scores apart, say practice and trials.")}},
        .basicKeys = {{PHRASE("sliding", "Slide a tile"),
                       {&key::up, &key::left, &key::down, &key::right}}},
        .pointer = PHRASE("sliding", "Click a tile to slide it.")};
}

} // namespace puzzlebox::ui::sliding
