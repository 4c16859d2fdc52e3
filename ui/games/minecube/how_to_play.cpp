#include "ui/games/minecube/how_to_play.h"

#include "ui/games/minecube/scene/controls.h"

namespace puzzlebox::ui::minecube {

Manual howToPlay() {
    return {
        .rules =
            {{PHRASE("minecube", "Walk to the exit"),
              PHRASE(
                  "minecube",
                  "The map is a stack of floors, and you are the amber tile. Reach the exit, the green star. Click a bright blue tile to walk there and open it; the wheel shows other floors. You need not clear the map.")},
             {PHRASE("minecube", "What a number counts"),
              PHRASE(
                  "minecube",
                  "A cell that you enter shows the mines in the 26 cells around it: the 3×3 square on its own floor, and on the floors above and below. Point at a number to light the unknown cells that it counts. A number with none left turns grey, and a grey 0 is blank.")},
             {PHRASE("minecube", "Reason, and flag"),
              PHRASE(
                  "minecube",
                  "All around a 0 is safe. A number with only as many unknown cells as mines has a mine in each. Right-click to flag it. A click on a number whose mines are all flagged opens its other cells.")},
             {PHRASE("minecube", "Rocks and mines"),
              PHRASE(
                  "minecube",
                  "A brown rock blocks the way, and is never a mine. A step onto a mine costs a life, and you stay where you were. With no life left, the game is lost.")},
             {PHRASE("minecube", "Other views"),
              PHRASE(
                  "minecube",
                  "In Orbit, drag to turn the map and scroll to zoom; the keys follow the camera. You can also stand inside it, or lay all its floors out flat.")},
             {PHRASE("minecube", "Compare two numbers"),
              PHRASE(
                  "minecube",
                  "Click one number to pin it as A, and point at another, B. If B needs no more mines than must lie in the cells that they share, its own cells are safe. If it needs them all, they are mines.")},
             {PHRASE("minecube", "Never a guess"),
              PHRASE(
                  "minecube",
                  "Except on a Classic map, some step can always be proven safe. Only a win without a guess sets a best. Each press of Hint tells a little more.")}},
        .basicKeys = {{PHRASE("minecube", "Step"),
                       {&key::steps[0], &key::steps[2], &key::steps[1], &key::steps[3]}},
                      {PHRASE("minecube", "Up, down"), {&key::steps[4], &key::steps[5]}}},
        .pointer = PHRASE(
            "minecube",
            "Click a tile to walk there; right-click to flag it. The wheel shows other floors. Dots mark the cells that a lit number counts, and a number with none left turns grey.")};
}

} // namespace puzzlebox::ui::minecube
