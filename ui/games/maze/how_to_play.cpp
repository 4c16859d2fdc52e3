#include "ui/games/maze/how_to_play.h"

#include "ui/actions/commands.h"
#include "ui/games/maze/controls.h"

namespace puzzlebox::ui::maze {

Manual howToPlay() {
    return {
        .rules =
            {{PHRASE("maze", "Jump to the star"),
              PHRASE(
                  "maze",
                  "Each jump goes exactly as far as the number that you stand on. Press an arrow, or click where you would land. Only the landing counts.")},
             {PHRASE("maze", "Bouncing walls"),
              PHRASE(
                  "maze",
                  "A thick bar turns you round, and so does the border. The steps that are left go back the other way.")},
             {PHRASE("maze", "Sticky walls"),
              PHRASE(
                  "maze",
                  "A jump that meets the bristles ends there, whatever steps are left. From behind, a sticky wall bounces.")},
             {PHRASE("maze", "Diodes"),
              PHRASE(
                  "maze",
                  "A triangle lets you through the way that it points, and bounces you the other way.")},
             {PHRASE("maze", "Portals"),
              PHRASE(
                  "maze",
                  "Two cells with the same outline are a portal. Land on one, and you may take it to the other, or jump on as usual.")},
             {PHRASE("maze", "Links and dimensions"),
              PHRASE(
                  "maze",
                  "In three dimensions there are several boards, and no jump leaves its own. A chevron is a link to the same square of the next board that way.")},
             {PHRASE("maze", "Four dimensions"),
              PHRASE(
                  "maze",
                  "A fourth dimension adds rows of boards, so links lead up and down as well as left and right.")},
             {PHRASE("maze", "Five dimensions"),
              PHRASE(
                  "maze",
                  "A fifth adds layers of boards. A cross links in to the next layer, and a ring back out.")},
             {PHRASE("maze", "Think as on paper"),
              PHRASE(
                  "maze",
                  "Going back is free: click any cell that you have reached. Orange cells have an exit left to try, and hatched ones are dead ends. You can also work backwards from the star until the two trails meet.")}},
        .basicKeys = {{PHRASE("maze", "Jump that way"),
                       {&key::up, &key::left, &key::down, &key::right}},
                      {PHRASE("maze", "Take a portal or link"), {&key::act}},
                      keyOf(command::undo)},
        .pointer = PHRASE("maze", "Click the cell where you want to land.")};
}

} // namespace puzzlebox::ui::maze
