#include "ui/games/tower/lessons.h"

#include "core/games/tower/world/tile.h"
#include "ui/actions/commands.h"
#include "ui/games/tower/controls.h"

namespace puzzlebox::ui::tower {
namespace {

constexpr const char* lessonTower = R"({
    "hero": {"hp": 300, "atk": 10, "def": 10},
    "monsters": [{"hp": 30, "atk": 20, "def": 0, "sprite": "slime"},
                 {"hp": 60, "atk": 30, "def": 4, "sprite": "orc"},
                 {"hp": 40, "atk": 30, "def": 50, "sprite": "golem"},
                 {"hp": 200, "atk": 60, "def": 2, "sprite": "knight"},
                 {"hp": 120, "atk": 40, "def": 4, "sprite": "dragon"}],
    "items": {"red_gem": [{"atk": 3}], "blue_gem": [{"def": 3}], "green_gem": [{"mdef": 5}],
              "yellow_gem": [{"atk": 2, "def": 2}], "red_potion": [{"hp": 100}],
              "blue_potion": [{"hp": 250}], "sword1": [{"atk": 10}], "shield1": [{"def": 10}]},
    "par": "U L R U U U L L L L L L R R R R U R R L U U U U U U U U D D D D D D D D",
    "floors": [
    {"map": [
        "## ## ## ## ## ## ## ## ## ## ## ## ##",
        "## .. Gy .. ++ .. up .. ++ .. Pb .. ##",
        "## Ky .. Gb ++ .. .. .. ++ Gb .. Kr ##",
        "## ++ 03 ++ ++ ++ Db ++ ++ ++ 02 ++ ##",
        "## .. .. .. .. .. .. .. .. .. .. .. ##",
        "## ++ Dr ++ ++ ++ 01 ++ ++ ++ Dg ++ ##",
        "## S1 .. Pr ++ .. .. .. ++ Gg .. H1 ##",
        "## ++ ++ ++ ++ Gr .. Gr ++ ++ ++ ++ ##",
        "## Kb .. .. 00 .. .. .. ++ .. fl .. ##",
        "## ++ ++ ++ ++ ++ Dy ++ ++ .. .. .. ##",
        "## ## ## ## ++ Ky .. pk ++ .. .. .. ##",
        "## ## ## ## ++ .. dn .. ++ .. Kg .. ##",
        "## ## ## ## ## ## ## ## ## ## ## ## ##"]},
    {"map": [
        "## ## ## ## ## ## ## ## ## ## ## ## ##",
        "## ## ## ## ++ .. dn .. ++ ## ## ## ##",
        "## ## ## ++ ++ .. .. .. ++ ++ ## ## ##",
        "## ## ++ ++ .. .. Pb .. .. ++ ++ ## ##",
        "## ++ ++ .. .. .. .. .. .. .. ++ ++ ##",
        "## ++ .. .. ++ ++ 00 ++ ++ .. .. ++ ##",
        "## ++ .. .. ++ .. .. .. ++ .. .. ++ ##",
        "## ++ .. .. ++ .. .. .. ++ .. .. ++ ##",
        "## ++ ++ .. ++ .. 04 .. ++ .. ++ ++ ##",
        "## ## ++ ++ ++ .. .. .. ++ ++ ++ ## ##",
        "## ## ## ++ ++ ++ ++ ++ ++ ++ ## ## ##",
        "## ## ## ## ## ## ## ## ## ## ## ## ##",
        "## ## ## ## ## ## ## ## ## ## ## ## ##"]}]})";

/// The same monster five times over, plain and with each special.
constexpr const char* lessonYard = R"({
    "hero": {"hp": 1000, "atk": 10, "def": 10},
    "monsters": [{"hp": 30, "atk": 40, "def": 0, "sprite": "skeleton"},
                 {"hp": 30, "atk": 40, "def": 0, "sprite": "bat", "specials": ["first_strike"]},
                 {"hp": 30, "atk": 40, "def": 0, "sprite": "mage", "specials": ["magic"]},
                 {"hp": 30, "atk": 40, "def": 0, "sprite": "spider", "specials": ["double_hit"]},
                 {"hp": 30, "atk": 40, "def": 0, "sprite": "golem", "specials": ["solid"]},
                 {"hp": 60, "atk": 60, "def": 0, "sprite": "dragon"}],
    "items": {"red_gem": [{"atk": 3}], "green_gem": [{"mdef": 25}]},
    "par": "U L U U U R U",
    "floors": [
    {"map": [
        "## ## ## ## ## ## ## ## ## ## ## ## ##",
        "## ## ## ## ## ## ## ## ## ## ## ## ##",
        "## ++ ++ ++ ++ ++ ++ ++ ++ ++ ++ ++ ##",
        "## ++ ++ .. .. .. 05 .. .. .. ++ ++ ##",
        "## .. .. .. .. .. .. .. .. .. .. .. ##",
        "## .. .. .. .. .. .. .. .. .. .. .. ##",
        "## .. 01 .. 02 .. 00 .. 03 .. 04 .. ##",
        "## .. .. .. .. .. .. .. .. .. .. .. ##",
        "## ++ .. .. Gg .. dn .. Gr Gr .. ++ ##",
        "## ++ ++ .. .. .. .. .. .. .. ++ ++ ##",
        "## ++ ++ ++ ++ ++ ++ ++ ++ ++ ++ ++ ##",
        "## ## ## ## ## ## ## ## ## ## ## ## ##",
        "## ## ## ## ## ## ## ## ## ## ## ## ##"]}]})";

/// A cell of the first floor.
Highlight lit(int x, int y) {
    return {puzzlebox::tower::cellAt(x, y)};
}

std::vector<Lesson> yardLessons() {
    return {
        {.title = PHRASE("tower", "The critical"),
         .text = PHRASE(
             "tower",
             "Attack helps only when it ends a fight a turn sooner. The critical is how much more that takes: +5 here, so the first +3 gem changes nothing, and the second halves the cost."),
         .puzzle = lessonYard,
         .beats = {lit(6, 6), "R R", lit(6, 6), "R", lit(6, 6), "U L L L", "U"}},
        {.title = PHRASE("tower", "Magic defence"),
         .text = PHRASE(
             "tower",
             "Defence comes off every hit. Magic defence comes off each whole fight, once, whatever the monster. Watch the green gem take 25 off every number."),
         .puzzle = lessonYard,
         .beats = {lit(4, 8), "L L", lit(6, 6), "U R R", "U"}},
        {.title = PHRASE("tower", "Special monsters"),
         .text = PHRASE(
             "tower",
             "These five differ only in their specials. First strike gets one more hit in. Magic ignores your defence. Double hit strikes twice a turn. Solid loses only 1 HP to each of your hits."),
         .puzzle = lessonYard,
         .beats = {lit(6, 6), lit(2, 6), lit(4, 6), lit(8, 6), lit(10, 6), "U L L", "U"}}};
}

} // namespace

std::vector<Lesson> lessons() {
    const std::string pastDoor = "U L R U U U";
    const std::string withBlueKey = pastDoor + " L L L L L L R R R R";
    const std::string pastOrc = withBlueKey + " U R R L U U";
    std::vector<Lesson> all{
        {.title = PHRASE("tower", "Defeat the boss"),
         .text = PHRASE(
             "tower",
             "Climb to the top and defeat the boss. The HP that is left is your Final HP; each monster shows what it would take of it. Click a door or a monster to open it, or walk with the arrows. Free items are picked up for you. Every tower can be won."),
         .puzzle = lessonTower,
         .opening = pastOrc + " U U U",
         .beats = {"U U U", "D D", "D", "D", "D D D", "D"},
         .keys = {{PHRASE("tower", "Walk"), {&key::up, &key::left, &key::down, &key::right}}}},
        {.title = PHRASE("tower", "Keys and doors"),
         .text = PHRASE(
             "tower",
             "A door uses up one key of its own colour and shape. Keys are scarce, so some doors are best left shut."),
         .puzzle = lessonTower,
         .beats = {"U", lit(5, 10), "L", "R", lit(6, 9), "U", "U U"}},
        {.title = PHRASE("tower", "What a fight costs"),
         .text = PHRASE(
             "tower",
             "The number on a monster is the HP that it will cost, with no luck involved. A red one with ! is more than you have, and ??? means that you cannot hurt it yet. Walk into it to fight."),
         .puzzle = lessonTower,
         .opening = pastDoor,
         .beats = {lit(2, 3), lit(10, 3), lit(4, 8), "L", "L", "L L L L"},
         .keys = {keyOf(key::manual)}},
        {.title = PHRASE("tower", "Gems before fights"),
         .text = PHRASE(
             "tower",
             "Gems, swords and shields raise attack and defence, which makes every fight cheaper; a star raises both, and so does a new level, which fights bring. Potions add HP. Watch the number on the orc fall."),
         .puzzle = lessonTower,
         .opening = withBlueKey,
         .beats = {lit(6, 5), "U", lit(6, 5), "R R", lit(6, 5), "L U", "U"}},
        {.title = PHRASE("tower", "Come back later"),
         .text = PHRASE(
             "tower",
             "Leave what is dear, and return when you are stronger. The list on the left shows any floor that you have visited, and teleports there for free."),
         .puzzle = lessonTower,
         .opening = pastOrc + " U U",
         .beats = {"U", "U U U", &key::lookDown, "F1"},
         .keys = {{PHRASE("tower", "Look up, down"), {&key::lookUp, &key::lookDown}},
                  keyOf(key::teleport)}},
        {.title = PHRASE("tower", "Go for gold"),
         .text = PHRASE(
             "tower",
             "Your medal depends on your share of the best known Final HP. A pickaxe breaks a brick wall, and a flyer jumps to the opposite cell. Undo is free, and a bookmark keeps a position to go back to, so try things."),
         .puzzle = lessonTower,
         .beats = {"U R", lit(8, 10), "PR", "R R R U U", lit(2, 4), "C"},
         .keys = {keyOf(key::pickaxe), keyOf(key::flyer), keyOf(command::undo),
                  keyOf(key::bookmark)}}};
    // After the lesson on gems, which they build on.
    const std::vector<Lesson> yard = yardLessons();
    all.insert(all.begin() + 4, yard.begin(), yard.end());
    return all;
}

} // namespace puzzlebox::ui::tower
