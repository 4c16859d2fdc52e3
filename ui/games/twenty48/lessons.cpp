#include "ui/games/twenty48/lessons.h"

#include "ui/actions/commands.h"
#include "ui/games/twenty48/controls.h"

namespace puzzlebox::ui::twenty48 {

std::vector<Lesson> lessons() {
    return {
        {.title = PHRASE("2048", "Slide all the tiles"),
         .text = PHRASE(
             "2048",
             "An arrow or a swipe of the mouse slides every tile as far as it goes. After each move, a new 2 or 4 appears."),
         .puzzle = "0 0 8 0/0 16 0 0/0 0 0 32/0 64 0 0",
         .beats = {"L", "D", "R"},
         .keys = {{PHRASE("2048", "Slide"), {&key::up, &key::left, &key::down, &key::right}}}},
        {.title = PHRASE("2048", "Merge equal tiles"),
         .text = PHRASE(
             "2048",
             "Two equal tiles that meet merge into their sum, which you score. Keep the largest in a corner, with the next largest beside it."),
         .puzzle = "0 0 0 0/0 0 0 0/0 4 0 4/8 16 32 64",
         .beats = {"L", "D", "R", "R", "R"}},
        {.title = PHRASE("2048", "Reach the goal"),
         .text = PHRASE(
             "2048",
             "Standard is won at 8192, and Classic at 2048. You may play on after the win. The game ends when no move is left."),
         .puzzle = "0 0 0 0/0 0 0 0/0 256 256 0/512 1024 2048 4096",
         .beats = {"L", "D", "R", "R", "R"}},
        {.title = PHRASE("2048", "Learn from the engine"),
         .text = PHRASE(
             "2048",
             "A hint shows the points that the engine still expects in each direction, and stars the best. A game with a hint, an undo or autoplay is kept, but sets no best."),
         .puzzle = "0 2 0 0/4 8 2 0/16 32 64 4/1024 512 256 128",
         .beats = {Highlight{0}},
         .keys = {keyOf(command::hint), keyOf(command::undo), keyOf(key::autoplay)}}};
}

} // namespace puzzlebox::ui::twenty48
