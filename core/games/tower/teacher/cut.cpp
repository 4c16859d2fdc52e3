#include "core/games/tower/teacher/cut.h"

#include "core/games/tower/coach/best_known.h"

namespace puzzlebox::tower {
namespace {

constexpr Tile filling{Tile::Kind::SolidWall};

bool isTool(Tile tile) {
    return tile == Tile::pickup(Item::Pickaxe) || tile == Tile::pickup(Item::Flyer);
}

/// Monsters still have their rows of the whole tower.
Floor floorOfCut(const Tower& whole, const State& state, const Cut& cut, int index) {
    Floor floor{.zone = whole.floors[index].zone};
    for (int cell = 0; cell < cellCount; ++cell) {
        const int place = placeAt(index, cell);
        const Tile tile = tileAt(whole, state, place);
        if (place == cut.bossPlace) {
            floor.tiles[cell] = Tile::monster(whole.boss());
        } else if (isTool(tile) || (tile.kind == Tile::Kind::Up && index == cut.floors.back())) {
            floor.tiles[cell] = {};
        } else {
            floor.tiles[cell] =
                tile.isWalkable() || std::ranges::count(cut.gates, place) > 0 ? tile : filling;
        }
    }
    return floor;
}

/// By place: where a hero gets whom only walls and the boss stop.
std::vector<bool> placesBeforeBoss(const Tower& tower, int bossPlace) {
    std::vector<bool> reached(tower.placeCount());
    std::vector<int> waiting{tower.stairsDown(0)};
    while (!waiting.empty()) {
        const int place = waiting.back();
        waiting.pop_back();
        if (reached[place] || tower[place].isWall()) {
            continue;
        }
        reached[place] = true;
        if (place != bossPlace) {
            waiting.push_back(tower.across(place).value_or(place));
            for (const Direction direction : directions) {
                waiting.push_back(beside(place, direction).value_or(place));
            }
        }
    }
    return reached;
}

/// Lists only the monsters that stand in the tower, so that its manual is short.
void listMonsters(Tower& tower, const Tower& whole, const Cut& cut) {
    std::vector<int> rows;
    for (const int place : cut.gates) {
        if (whole[place].kind == Tile::Kind::Monster &&
            std::ranges::count(rows, whole[place].index) == 0) {
            rows.push_back(whole[place].index);
        }
    }
    std::ranges::sort(rows);
    rows.push_back(whole.boss());

    for (int place = 0; place < tower.placeCount(); ++place) {
        if (tower[place].kind == Tile::Kind::Monster) {
            tower[place] = Tile::monster(
                static_cast<int>(std::ranges::find(rows, tower[place].index) - rows.begin()));
        }
    }
    for (const int row : rows) {
        Monster& monster =
            tower.monsters.emplace_back(row == whole.boss() ? cut.boss : whole.monsters[row]);
        monster.exp = 0;
        monster.stage = 0;
    }
}

/// One tier a floor, so that each item gives what it gave in the whole tower.
void listItems(Tower& tower, const Tower& whole, const Cut& cut) {
    for (int index = 0; index < itemCount; ++index) {
        const Item item = itemAt(index);
        for (const int floor : cut.floors) {
            if (!whole.gains[index].empty()) {
                tower.gains[index].push_back(whole.gain(item, floor));
            }
            if (!whole.itemPictures[index].empty()) {
                tower.itemPictures[index].push_back(whole.pictureOf(Tile::pickup(item), floor));
            }
        }
    }
}

} // namespace

int Cut::inner(int place) const {
    return placeAt(static_cast<int>(std::ranges::find(floors, floorOf(place)) - floors.begin()),
                   cellOf(place));
}

std::optional<Tower> cutOut(const Tower& whole, const State& state, const Cut& cut) {
    Tower tower{.doorPictures = whole.doorPictures, .hero = {Stats(state.hero), 0, 0, cut.bag}};
    tower.hero.bag[Item::Pickaxe] = tower.hero.bag[Item::Flyer] = 0;
    tower.floors.reserve(cut.floors.size());
    for (const int index : cut.floors) {
        tower.floors.push_back(floorOfCut(whole, state, cut, index));
    }

    const int bossPlace = cut.inner(cut.bossPlace);
    const std::vector<bool> reached = placesBeforeBoss(tower, bossPlace);
    if (!reached[bossPlace] || !reached[tower.stairsDown(tower.floorCount() - 1)] ||
        !std::ranges::all_of(cut.gates, [&](int place) { return reached[cut.inner(place)]; })) {
        return std::nullopt;
    }
    for (int place = 0; place < tower.placeCount(); ++place) {
        tower[place] = reached[place] ? tower[place] : filling;
    }
    listMonsters(tower, whole, cut);
    listItems(tower, whole, cut);
    return tower;
}

std::string positionHash(const Tower& whole, const State& state) {
    Tower rest = whole;
    for (int place = 0; place < rest.placeCount(); ++place) {
        rest[place] = tileAt(whole, state, place);
    }
    rest.hero = state.hero;
    return toUtf8(QString::number(playKey(rest), 16));
}

} // namespace puzzlebox::tower
