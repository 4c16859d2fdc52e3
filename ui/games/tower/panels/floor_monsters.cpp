#include "ui/games/tower/panels/floor_monsters.h"

#include "core/games/tower/world/wording.h"
#include "ui/games/tower/board/forecast.h"

namespace puzzlebox::ui::tower {

FloorMonsters::FloorMonsters(const Scene& scene, QObject* parent)
    : ListModel([this](int row) { return describe(row); }, parent), scene_(scene) {
    connect(&scene, &Scene::towerChanged, this, [this] {
        setItems({});
        icons_.clear();
    });
    connect(&scene, &Scene::changed, this, &FloorMonsters::refresh);
    refresh();
}

void FloorMonsters::refresh() {
    std::set<int> found;
    for (int cell = 0; cell < cellCount; ++cell) {
        const Tile tile =
            tileAt(scene_.tower(), scene_.state(), placeAt(scene_.shownFloor(), cell));
        if (tile.kind == Tile::Kind::Monster && found.insert(tile.index).second &&
            !icons_.contains(tile.index)) {
            icons_[tile.index] = iconOf(scene_.tower(), tile);
        }
    }
    if (const Hero& now = scene_.state().hero;
        std::exchange(hero_, now) != now || !std::ranges::equal(found, items())) {
        setItems({found.begin(), found.end()});
    }
}

ListRow FloorMonsters::describe(int row) const {
    const Monster& monster = scene_.tower().monsters[row];
    const Forecast forecast(hero_, monster);
    // The details have the rarer colours.
    std::vector<Message> gems = gemWords(scene_.tower(), scene_.state(), monster);
    gems.resize(2);
    return {icons_.at(row),
            Message::joined({nameOf(monster), wordsFor(monster.specials)}),
            Message::joined(
                {attributeWords(monster), forecast.critical, Message::joined(gems, "\n")}, "\n"),
            forecast.markedDamage(),
            forecast.tone,
            tooltipOf(monsterWords(hero_, monster))};
}

} // namespace puzzlebox::ui::tower
