#include "ui/games/maze/lessons.h"

#include "core/games/maze/rules/notes.h"
#include "ui/actions/commands.h"
#include "ui/games/maze/controls.h"

namespace puzzlebox::ui::maze {
namespace {

using namespace puzzlebox::maze;

Event pencil(std::string text) {
    return {Event::Kind::Annotation, 0, std::move(text)};
}

} // namespace

std::vector<Lesson> lessons() {
    return {
        {.title = PHRASE("maze", "Jump to the star"),
         .text = PHRASE(
             "maze",
             "Each jump goes exactly as far as the number that you stand on. Press an arrow, or click where you would land. Only the landing counts."),
         .puzzle = R"({"size": [5, 4],)"
                   R"( "boards": [["2 4 1 3 2", "3 1 2 4 2", "1 3 2 2 4", "4 2 1 3 0"]]})",
         .beats = {Highlight{2}, "R", Highlight{7}, "D", Highlight{9}, "R", Highlight{19}, "D"},
         .keys = {{PHRASE("maze", "Jump that way"),
                   {&key::up, &key::left, &key::down, &key::right}}}},
        {.title = PHRASE("maze", "Bouncing walls"),
         .text = PHRASE(
             "maze",
             "A thick bar turns you round, and so does the border. The steps that are left go back the other way."),
         .puzzle = R"({"size": [5, 3],)"
                   R"( "boards": [["3 3 2 1 4", "2 3 4 2 1", "1 4 2 3 0"]],)"
                   R"( "bounce": [[2, 0, "R"], [3, 1, "D"]]})",
         .beats = {Highlight{1}, "R", Highlight{6}, "D", Highlight{9}, "R", Highlight{14}, "D"}},
        {.title = PHRASE("maze", "Sticky walls"),
         .text = PHRASE(
             "maze",
             "A jump that meets the bristles ends there, whatever steps are left. From behind, a sticky wall bounces."),
         .puzzle = R"({"size": [5, 3],)"
                   R"( "boards": [["4 2 1 3 2", "2 1 3 4 2", "1 3 4 2 0"]],)"
                   R"( "sticky": [[2, 0, "R"], [4, 1, "L"]]})",
         .beats = {Highlight{2}, "R", Highlight{7}, "D", Highlight{6}, "R", Highlight{11}, "D",
                   Highlight{14}, "R"}},
        {.title = PHRASE("maze", "Diodes"),
         .text = PHRASE(
             "maze",
             "A triangle lets you through the way that it points, and bounces you the other way."),
         .puzzle = R"({"size": [5, 3],)"
                   R"( "boards": [["3 2 4 1 2", "2 4 1 3 1", "1 3 2 4 0"]],)"
                   R"( "diode": [[1, 0, "R"], [1, 1, "R"]]})",
         .beats = {Highlight{3}, "R", Highlight{8}, "D", Highlight{9}, "L", Highlight{14}, "D"}},
        {.title = PHRASE("maze", "Portals"),
         .text = PHRASE(
             "maze",
             "Two cells with the same outline are a portal. Land on one, and you may take it to the other, or jump on as usual."),
         .puzzle = R"({"size": [5, 3],)"
                   R"( "boards": [["2 3 1 4 2", "4 1 3 2 3", "3 2 4 1 0"]],)"
                   R"( "portals": [[[0, 2], [4, 0]]]})",
         .beats = {Highlight{10}, "D", Highlight{4}, "P", Highlight{14}, "D"},
         .keys = {{PHRASE("maze", "Take a portal or link"), {&key::act}}}},
        {.title = PHRASE("maze", "Links and dimensions"),
         .text = PHRASE(
             "maze",
             "In three dimensions there are several boards, and no jump leaves its own. A chevron is a link to the same square of the next board that way."),
         .puzzle = R"({"size": [3, 3, 2], "links": [[2, 1, 0, "R"]],)"
                   R"( "boards": [["2 1 1", "1 2 2", "2 1 2"], ["1 2 1", "2 1 1", "1 2 0"]]})",
         .beats = {Highlight{2}, "R", Highlight{5}, "D", Highlight{14}, ">R", Highlight{17}, "D"},
         .keys = {{PHRASE("maze", "Take a portal or link"), {&key::act}}, keyOf(key::linkRight)}},
        {.title = PHRASE("maze", "Four dimensions"),
         .text = PHRASE(
             "maze",
             "A fourth dimension adds rows of boards, so links lead up and down as well as left and right."),
         .puzzle =
             R"({"size": [3, 2, 2, 2],)"
             R"( "boards": [["1 2 1", "2 1 2"], ["2 1 1", "1 2 1"], ["2 1 2", "1 2 1"], ["1 1 2", "2 1 0"]],)"
             R"( "links": [[1, 0, 0, 0, "D"], [1, 1, 0, 1, "R"]]})",
         .beats = {Highlight{1}, "R", Highlight{13}, ">D", Highlight{16}, "D", Highlight{22}, ">R",
                   Highlight{23}, "R"},
         .keys = {{PHRASE("maze", "Take a portal or link"), {&key::act}}, keyOf(key::fit)}},
        {.title = PHRASE("maze", "Five dimensions"),
         .text = PHRASE(
             "maze",
             "A fifth adds layers of boards. A cross links in to the next layer, and a ring back out."),
         .puzzle =
             R"({"size": [3, 2, 2, 1, 2],)"
             R"( "boards": [["1 2 1", "2 1 2"], ["2 1 1", "1 2 1"], ["2 1 2", "1 2 1"], ["1 1 2", "2 1 0"]],)"
             R"( "links": [[1, 0, 0, 0, 0, "I"], [1, 1, 0, 0, 1, "R"]]})",
         .beats = {Highlight{1}, "R", Highlight{13}, ">I", Highlight{16}, "D", Highlight{22}, ">R",
                   Highlight{23}, "R"},
         .keys = {{PHRASE("maze", "In, out"), {&key::linkIn, &key::linkOut}}}},
        {.title = PHRASE("maze", "Think as on paper"),
         .text = PHRASE(
             "maze",
             "Going back is free: click any cell that you have reached. Orange cells have an exit left to try, and hatched ones are dead ends. You can also work backwards from the star until the two trails meet."),
         .puzzle = R"({"size": [5, 4],)"
                   R"( "boards": [["2 4 1 3 2", "3 1 2 4 2", "4 3 2 2 4", "4 2 1 3 0"]]})",
         .beats = {"D", Event{Event::Kind::Undo}, pencil(markText(10, Mark::Cross)),
                   pencil(backTrailText(9)), pencil(backTrailText(7)), "R", "D", "R D"},
         .keys = {keyOf(key::retreat), keyOf(key::backTool), keyOf(key::join)}}};
}

} // namespace puzzlebox::ui::maze
