#include "tests/ui/support/plain_puzzles.h"

#include <map>

namespace puzzlebox::testing {

namespace {

constexpr const char* plainTower = R"({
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

} // namespace

QString plainPuzzle(const QString& game) {
    static const std::map<QString, QString> puzzles{
        {"minecube", R"({"size": [4, 3, 4], "start": [0, 0, 3], "exit": [3, 2, 0],
             "mines": [[2, 0, 1], [0, 2, 0], [3, 0, 1]], "lives": 3})"},
        {"sliding", "0 1 3/4 2 5/7 8 6"},
        {"maze",
         R"({"size": [5, 4], "boards": [["2 4 1 3 2", "3 1 2 4 2", "1 3 2 2 4", "4 2 1 3 0"]]})"},
        {"tower", plainTower},
        {"2048", "0 0 8 0/0 16 0 0/0 0 0 32/0 64 0 0"}};
    return puzzles.at(game);
}

} // namespace puzzlebox::testing
