#include "ui/games/tower/how_to_play.h"

#include "ui/actions/commands.h"
#include "ui/games/tower/controls.h"

namespace puzzlebox::ui::tower {

Manual howToPlay() {
    return {
        .rules =
            {{PHRASE("tower", "Defeat the boss"),
              PHRASE(
                  "tower",
                  "Climb to the top and defeat the boss. The HP that is left is your Final HP; each monster shows what it would take of it. Click a door or a monster to open it, or walk with the arrows. Free items are picked up for you. Every tower can be won.")},
             {PHRASE("tower", "Keys and doors"),
              PHRASE(
                  "tower",
                  "A door uses up one key of its own colour and shape. Keys are scarce, so some doors are best left shut.")},
             {PHRASE("tower", "What a fight costs"),
              PHRASE(
                  "tower",
                  "The number on a monster is the HP that it will cost, with no luck involved. A red one with ! is more than you have, and ??? means that you cannot hurt it yet. Walk into it to fight.")},
             {PHRASE("tower", "Gems before fights"),
              PHRASE(
                  "tower",
                  "Gems, swords and shields raise attack and defence, which makes every fight cheaper; a star raises both, and so does a new level, which fights bring. Potions add HP.")},
             {PHRASE("tower", "The critical"),
              PHRASE(
                  "tower",
                  "Attack helps only when it ends a fight a turn sooner. The critical is how much more that takes.")},
             {PHRASE("tower", "Magic defence"),
              PHRASE(
                  "tower",
                  "Defence comes off every hit. Magic defence comes off each whole fight, once, whatever the monster.")},
             {PHRASE("tower", "Special monsters"),
              PHRASE(
                  "tower",
                  "First strike gets one more hit in. Magic ignores your defence. Double hit strikes twice a turn. Solid loses only 1 HP to each of your hits.")},
             {PHRASE("tower", "Come back later"),
              PHRASE(
                  "tower",
                  "Leave what is dear, and return when you are stronger. The list on the left shows any floor that you have visited, and teleports there for free.")},
             {PHRASE("tower", "Go for gold"),
              PHRASE(
                  "tower",
                  "Your medal depends on your share of the best known Final HP. A pickaxe breaks a brick wall, and a flyer jumps to the opposite cell. Undo is free, and a bookmark keeps a position to go back to, so try things.")}},
        .basicKeys = {{PHRASE("tower", "Walk"), {&key::up, &key::left, &key::down, &key::right}},
                      keyOf(command::undo)},
        .pointer = PHRASE("tower", "Click a door, a monster or an item to go there.")};
}

} // namespace puzzlebox::ui::tower
