#include "ui/games/minecube/lessons.h"

#include "ui/actions/commands.h"
#include "ui/games/minecube/scene/controls.h"

namespace puzzlebox::ui::minecube {
namespace {

constexpr const char* cubeMap = R"({"size": [4, 3, 4], "start": [0, 0, 3], "exit": [3, 2, 0],
    "mines": [[2, 0, 1], [0, 2, 0], [3, 0, 1]], "lives": 3})";
constexpr const char* numberMap = R"({"size": [5, 3, 5], "start": [2, 1, 2], "exit": [4, 2, 0],
    "mines": [[1, 2, 1], [3, 0, 3]], "lives": 3})";
constexpr const char* flatMap = R"({"size": [4, 1, 3], "start": [0, 0, 2], "exit": [3, 0, 0],
    "mines": [[2, 0, 1]], "lives": 3})";
constexpr const char* rockMap = R"({"size": [4, 2, 3], "start": [0, 0, 2], "exit": [3, 1, 0],
    "mines": [[2, 0, 2]], "rocks": [[1, 0, 1], [1, 0, 0], [2, 0, 0]], "lives": 3})";

} // namespace

std::vector<Lesson> lessons() {
    // The flat map's middle column.
    const std::vector ones{1, 5, 9};
    return {
        {.title = PHRASE("minecube", "Walk to the exit"),
         .text = PHRASE(
             "minecube",
             "The map is a stack of floors, and you are the amber tile. Reach the exit, the green star. Click a bright blue tile to walk there and open it; the wheel shows other floors. You need not clear the map."),
         .puzzle = cubeMap,
         .beats = {"X+", "Y+", "Z-", "Z-", "Y+", "X+", "X+", "Z-"},
         .keys = {{PHRASE("minecube", "Step"),
                   {&key::steps[0], &key::steps[2], &key::steps[1], &key::steps[3]}},
                  {PHRASE("minecube", "Up, down"), {&key::steps[4], &key::steps[5]}}}},
        {.title = PHRASE("minecube", "What a number counts"),
         .text = PHRASE(
             "minecube",
             "A cell that you enter shows the mines in the 26 cells around it: the 3×3 square on its own floor, and on the floors above and below. Point at a number to light the unknown cells that it counts. A number with none left turns grey, and a grey 0 is blank."),
         .puzzle = numberMap,
         .beats = {"X+", "Y+"},
         .keys = {keyOf(key::cursorSteps[0]), keyOf(key::cursorHome)}},
        {.title = PHRASE("minecube", "Reason, and flag"),
         .text = PHRASE(
             "minecube",
             "All around a 0 is safe. Here three 1s have only one unexplored cell in common, so that is the mine. Right-click to flag it. A click on a number whose mines are all flagged opens its other cells."),
         .puzzle = flatMap,
         .beats = {"Z-", "Z-", "X+", "Z+", "Z+", Highlight{.evidence = ones}, "F2,0,1", "X+", "X+",
                   "Z-", "Z-"},
         .keys = {keyOf(key::mark)}},
        {.title = PHRASE("minecube", "Rocks and mines"),
         .text = PHRASE(
             "minecube",
             "A brown rock blocks the way, and is never a mine. A step onto a mine costs a life, and you stay where you were. With no life left, the game is lost."),
         .puzzle = rockMap,
         .beats = {"X+", "X+", "Y+", "X+", "X+", "Z-", "Z-"}},
        {.title = PHRASE("minecube", "Other views"),
         .text = PHRASE(
             "minecube",
             "In Orbit, drag to turn the map and scroll to zoom; the keys follow the camera. You can also stand inside it, or lay all its floors out flat."),
         .puzzle = cubeMap,
         .opening = "X+ Y+ Z- Z- Y+ X+ Y- Z+ Z+",
         .beats = {&key::view, &key::view, &key::view, &key::view},
         .keys = {keyOf(key::view),
                  {PHRASE("minecube", "Turn"), {&key::turnLeft, &key::turnRight}},
                  keyOf(key::slice)}},
        {.title = PHRASE("minecube", "Compare two numbers"),
         .text = PHRASE(
             "minecube",
             "Click one number to pin it as A, and point at another, B. If B needs no more mines than must lie in the cells that they share, its own cells are safe. If it needs them all, they are mines."),
         .puzzle = flatMap,
         .opening = "Z- Z- X+",
         .beats = {&key::cursorHome, &key::focusClue, "Z+", "Z+"},
         .keys = {keyOf(key::focusClue), keyOf(key::legend)}},
        {.title = PHRASE("minecube", "Never a guess"),
         .text = PHRASE(
             "minecube",
             "Except on a Classic map, some step can always be proven safe. Only a win without a guess sets a best. Each press of Hint tells a little more. For a first game, choose Tutorial beside the title."),
         .puzzle = flatMap,
         .opening = "Z- Z- X+ Z+ Z+",
         .beats = {Highlight{10, ones}, "X+"},
         .keys = {keyOf(command::hint), keyOf(key::analysis)}}};
}

} // namespace puzzlebox::ui::minecube
