#include "core/games/tower/mota/scripts.h"
#include "core/games/tower/world/stock_monsters.h"
#include "core/games/tower/world/wording.h"

namespace puzzlebox::tower {
namespace {

/// A monster without a number of its own gets one of the engine's first.
constexpr int firstId = 201;
constexpr int poolSize = 24;

/// By species, the nearest of those; its higher ranks follow it.
constexpr std::array<int, speciesNames.all.size()> nearestMonster{0,  2,  8,  12, 4,  6, 16,
                                                                  18, 14, 20, 23, 15, 7};

} // namespace

Result<Cast> castMonsters(const Tower& tower) {
    Cast cast(tower.monsters.size());
    for (std::size_t row = 0; row < cast.size(); ++row) {
        const int id = tower.monsters[row].motaId;
        if (id != 0 && std::ranges::count(cast, id) > 0) {
            return failure(
                PHRASE("tower", "Two monsters have the “mota_id” %1. Each needs its own."), id);
        }
        cast[row] = id;
    }
    // Those whose nearest is taken choose after all others have had theirs.
    for (int shift = 0; shift < poolSize; ++shift) {
        for (std::size_t row = 0; row < cast.size(); ++row) {
            const int nearest =
                nearestMonster[std::to_underlying(tower.monsters[row].look.species)];
            const int choice = firstId + (nearest + shift) % poolSize;
            if (cast[row] == 0 && std::ranges::count(cast, choice) == 0) {
                cast[row] = choice;
            }
        }
    }
    if (std::ranges::count(cast, 0) > 0) {
        return failure(
            PHRASE(
                "tower",
                "This tower has %1 monster types with the boss, and an export chooses among only %2 of mota-js's sprites. Build one with fewer, or give some monsters numbers above %3 (enemies)."),
            cast.size(), poolSize, firstId + poolSize - 1);
    }
    return cast;
}

QJsonObject monstersScript(const Tower& tower, const Cast& cast) {
    QJsonObject script;
    for (std::size_t row = 0; row < cast.size(); ++row) {
        const Monster& monster = tower.monsters[row];
        QJsonArray specials;
        for (const Special special : allSpecials) {
            if (monster.specials.has(special)) {
                specials.append(std::to_underlying(special) + 1);
            }
        }
        QJsonObject entry{{"name", plainText(nameOf(monster))},
                          {"hp", qint64{monster.hp}},
                          {"atk", qint64{monster.atk}},
                          {"def", qint64{monster.def}},
                          {"special", specials},
                          {"exp", row + 1 < cast.size() ? qint64{monster.exp} : 0},
                          {"money", 0},
                          {"point", 0}};
        if (!monster.picture.isEmpty()) {
            entry["bigImage"] = imageName(tower, Tile::monster(static_cast<int>(row)), 0);
        }
        script[stockMonster(cast[row])->name] = entry;
    }
    return script;
}

QString plainText(const Message& text) {
    QString line = text.text();
    std::ranges::replace_if(
        line,
        [](QChar letter) { return letter.isSpace() || letter.category() == QChar::Other_Control; },
        QChar(' '));
    return line.replace("${", "＄{").replace('\\', "＼").replace('<', "＜");
}

} // namespace puzzlebox::tower
