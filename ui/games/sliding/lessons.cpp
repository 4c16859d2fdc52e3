#include "ui/games/sliding/lessons.h"

#include "ui/actions/commands.h"
#include "ui/games/sliding/controls.h"

namespace puzzlebox::ui::sliding {

std::vector<Lesson> lessons() {
    return {
        {.title = PHRASE("sliding", "Put the tiles in order"),
         .text = PHRASE(
             "sliding",
             "Slide tiles into the blank until they read in order, with the blank last. Click a tile, or press an arrow for the way that it should go."),
         .puzzle = "0 1 3/4 2 5/7 8 6",
         .beats = {"L", "U", "L", "U"},
         .keys = {{PHRASE("sliding", "Slide a tile"),
                   {&key::up, &key::left, &key::down, &key::right}}}},
        {.title = PHRASE("sliding", "Slide a whole run"),
         .text = PHRASE(
             "sliding",
             "Click any tile in the blank's row or column, and all between them slide too. With Hover, passing over the tile is enough; hold Ctrl to move the pointer freely."),
         .puzzle = "1 2 3 4/0 5 6 7/9 10 11 8/13 14 15 12",
         .beats = {Highlight{7}, "L3", Highlight{15}, "U2"},
         .keys = {keyOf(key::input)}},
        {.title = PHRASE("sliding", "Follow the colours"),
         .text = PHRASE(
             "sliding",
             "The colours show a good order: the top row, then the left column, and so on inwards. What is finished need never move again."),
         .puzzle = "1 2 0 3/5 11 7 4/10 6 15 8/9 13 14 12",
         .beats = {"L", "U", "R2", "U", "R", "U", "L2", "D2", "L", "U2"},
         .keys = {keyOf(command::hint), keyOf(command::followHint)}},
        {.title = PHRASE("sliding", "Against the clock"),
         .text = PHRASE(
             "sliding",
             "The clock starts at your first move; the time before that is Observation. In Blind it starts at the scramble, and your first move hides the tiles. A solve with a pause or a hint is kept, but sets no best."),
         .puzzle = "0 3 6/2 5 8/1 4 7",
         .beats = {"U2", "L2", "D2", "R2", "U2", "L2"},
         .keys = {keyOf(key::scramble),
                  {PHRASE("sliding", "Smaller, larger"), {&key::smaller, &key::larger}},
                  keyOf(key::blind)}},
        {.title = PHRASE("sliding", "Read your scores"),
         .text = PHRASE(
             "sliding",
             "TPS is tiles moved per second, and the Manhattan distance sums how far the scramble put each from home. ao5 is the mean of your last five solves without the best and the worst; ao12 is the same for twelve. Ten groups keep scores apart, say practice and trials."),
         .puzzle = "4 1 3/7 2 6/0 5 8",
         .beats = {"D2", "L", "U2", "L"},
         .keys = {
             {PHRASE("sliding", "Previous, next group"), {&key::previousGroup, &key::nextGroup}},
             keyOf(key::scores)}}};
}

} // namespace puzzlebox::ui::sliding
