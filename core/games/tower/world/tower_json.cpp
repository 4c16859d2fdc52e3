#include "core/games/tower/world/tower_json.h"

#include "core/games/tower/world/floor_json.h"
#include "core/games/tower/world/state.h"

namespace puzzlebox::tower {
namespace {

QJsonObject monsterJson(const Monster& monster, const std::vector<Stats>& expected) {
    const auto damageTo = [&](const Stats& hero) {
        const std::optional<Fight> outcome = fight(hero, monster);
        return outcome ? QJsonValue(qint64{outcome->damage}) : QJsonValue();
    };
    QJsonObject object{{"hp", qint64{monster.hp}},
                       {"atk", qint64{monster.atk}},
                       {"def", qint64{monster.def}},
                       {"specials", specialsJson(monster.specials)},
                       {"exp", qint64{monster.exp}},
                       {"stage", monster.stage + 1},
                       {"sprite", toQString(monster.look.key())},
                       {"expected_damage", writeList(expected, damageTo)}};
    if (!monster.name.empty()) {
        object["name"] = toQString(monster.name);
    }
    if (monster.motaId != 0) {
        object["mota_id"] = monster.motaId;
    }
    addPicture(object, "image", monster.picture);
    return object;
}

Result<Monster> readMonster(const json::Fields& fields) {
    TRY_LET(foe, readFoe(fields));
    TRY_LET(exp, fields.integer("exp", 0, largestAttribute, 0));
    TRY_LET(stage, fields.integer("stage", 1, mostFloors, 1));
    TRY_LET(sprite, fields.text("sprite", Look().key()));
    TRY_LET(look, readLook(sprite));
    TRY_LET(typed, fields.text("name", ""));
    TRY_LET(name, checkedName(typed));
    TRY_LET(picture, readPicture(fields["image"]));
    TRY_LET(id, readMotaId(fields["mota_id"], "mota_id"));
    return Monster{foe, exp, stage - 1, look, name, picture, id};
}

constexpr std::array<const char*, keyCount> doorNames{"yellow_door", "blue_door", "red_door",
                                                      "green_door"};

QJsonObject imagesJson(const Tower& tower) {
    QJsonObject images;
    for (int index = 0; index < itemCount; ++index) {
        if (const std::vector<Picture>& tiers = tower.itemPictures[index]; !tiers.empty()) {
            images[toQString(itemNames.all[index])] = writeList(tiers, pictureJson);
        }
    }
    for (int key = 0; key < keyCount; ++key) {
        addPicture(images, doorNames[key], tower.doorPictures[key]);
    }
    return images;
}

Result<> readImages(const json::Fields& images, Tower& tower) {
    for (int index = 0; index < itemCount; ++index) {
        if (const std::string name(itemNames.all[index]); images.has(name)) {
            TRY_LET(tiers, json::list(images[name], name, mostFloors));
            for (const QJsonValue tier : tiers) {
                TRY_LET(picture, within(name, readPicture(tier)));
                tower.itemPictures[index].push_back(picture);
            }
        }
    }
    for (int key = 0; key < keyCount; ++key) {
        TRY_LET(picture, within(doorNames[key], readPicture(images[doorNames[key]])));
        tower.doorPictures[key] = picture;
    }
    return {};
}

QJsonObject levelJson(const Level& level) {
    QJsonObject object = statsJson(level.gain);
    object["exp"] = qint64{level.exp};
    return object;
}

Result<Level> readLevel(const json::Fields& fields) {
    TRY_LET(exp, fields.integer("exp", 1, largestAttribute));
    TRY_LET(gain, readStats(fields));
    return Level{exp, gain};
}

Result<Hero> readHero(const json::Fields& fields) {
    TRY(fields.integer("hp", 1, largestAttribute));
    TRY_LET(stats, readStats(fields));
    Hero hero{stats};
    for (int index = 0; index < carriedCount; ++index) {
        TRY_LET(count, fields.integer(itemNames.all[index], 0, 999, 0));
        hero.bag.counts[index] = count;
    }
    return hero;
}

Result<std::string> readCutFrom(const json::Fields& fields) {
    constexpr std::size_t mostDigits = 16;
    TRY_LET(hash, fields.text("cut_from", ""));
    if (hash.size() > mostDigits ||
        hash.find_first_not_of("0123456789abcdef") != std::string::npos) {
        return failure(
            PHRASE("tower", "“cut_from” has to be at most %1 of the characters 0-9 and a-f."),
            mostDigits);
    }
    return hash;
}

/// Whether every tile is something that the tower describes.
Result<> checkTiles(const Tower& tower) {
    for (int place = 0; place < tower.placeCount(); ++place) {
        const Tile tile = tower[place];
        if (tile.kind == Tile::Kind::Monster && tile.index > tower.boss()) {
            return failure(PHRASE("tower", "Floor %1 has monster %2, which is not in “monsters”."),
                           floorOf(place) + 1, int{tile.index});
        }
        if (tile.kind == Tile::Kind::Pickup && !isCarried(tile.item()) &&
            tower.gains[tile.index].empty()) {
            return failure(PHRASE("tower", "Floor %1 has a “%2”, which is not in “items”."),
                           floorOf(place) + 1, itemNames[tile.item()]);
        }
    }
    return {};
}

} // namespace

QJsonObject towerJson(const Tower& tower) {
    QJsonObject hero = statsJson(tower.hero);
    QJsonObject items;
    for (int index = 0; index < itemCount; ++index) {
        const QString name = toQString(itemNames.all[index]);
        if (index < carriedCount) {
            hero[name] = tower.hero.bag.counts[index];
        } else if (!tower.gains[index].empty()) {
            items[name] = writeList(tower.gains[index], statsJson);
        }
    }
    const auto withDamage = [&](const Monster& each) { return monsterJson(each, tower.expected); };
    QJsonObject object{{"floors", writeList(tower.floors, floorJson)},
                       {"monsters", writeList(tower.monsters, withDamage)},
                       {"items", items},
                       {"levels", writeList(tower.levels, levelJson)},
                       {"hero", hero},
                       {"exit", tower.exit ? QJsonValue(*tower.exit) : QJsonValue()},
                       {"expected", writeList(tower.expected, statsJson)},
                       {"settings", toQString(tower.settings)},
                       {"par", toQString(routeText(tower.par))},
                       {"par_hp", qint64{tower.parHp}}};
    if (const QJsonObject images = imagesJson(tower); !images.isEmpty()) {
        object["images"] = images;
    }
    if (!tower.cutFrom.empty()) {
        object["cut_from"] = toQString(tower.cutFrom);
    }
    return object;
}

Result<Tower> readUnfinishedTower(const QJsonObject& object) {
    const json::Fields fields(object);
    TRY(json::list(fields["floors"], "floors", mostFloors));
    TRY_LET(floors, readList<Floor>(fields["floors"], "floors", mostFloors, readFloor));
    TRY_LET(monsters, readList<Monster>(fields["monsters"], "monsters", mostMonsters, readMonster));
    TRY_LET(levels, readList<Level>(fields["levels"], "levels", 100, readLevel));
    TRY_LET(heroFields, fieldsOf(fields["hero"], "hero"));
    TRY_LET(hero, within("hero", readHero(heroFields)));
    TRY_LET(expected, readList<Stats>(fields["expected"], "expected", mostFloors, readStats));
    TRY_LET(settings, fields.text("settings", ""));
    TRY_LET(cutFrom, readCutFrom(fields));
    Tower tower{.floors = floors,
                .monsters = monsters,
                .levels = levels,
                .hero = hero,
                .expected = expected,
                .settings = settings,
                .cutFrom = cutFrom};
    if (fields.has("exit")) {
        TRY_LET(cell, fields.integer("exit", 0, cellCount - 1));
        tower.exit = cell;
    }
    if (fields.has("items")) {
        TRY_LET(items, fieldsOf(fields["items"], "items"));
        for (int index = carriedCount; index < itemCount; ++index) {
            const std::string_view name = itemNames.all[index];
            TRY_LET(tiers, readList<Stats>(items[name], name, mostFloors, readStats));
            tower.gains[index] = tiers;
        }
    }
    TRY(within("images", readImages(json::Fields(fields["images"].toObject()), tower)));
    TRY(checkTiles(tower));
    TRY_LET(moves, fields.text("par", ""));
    TRY_LET(par, within("par", parseRoute(moves)));
    tower.par = std::move(par);
    return tower;
}

Result<> checkStairsAndBoss(const Tower& tower) {
    std::ptrdiff_t bosses = 0;
    for (int floor = 0; floor < tower.floorCount(); ++floor) {
        const auto& tiles = tower.floors[floor].tiles;
        const int stairsUp = floor + 1 < tower.floorCount() ? 1 : 0;
        if (std::ranges::count(tiles, Tile{Tile::Kind::Down}) != 1 ||
            std::ranges::count(tiles, Tile{Tile::Kind::Up}) != stairsUp) {
            return failure(PHRASE("tower", "Floor %1 needs one “dn” tile and %2 “up”."), floor + 1,
                           stairsUp);
        }
        bosses += std::ranges::count(tiles, Tile::monster(tower.boss()));
    }
    if (bosses != 1) {
        return failure(PHRASE(
            "tower", "The last of “monsters” is the boss, and has to stand in exactly one place."));
    }
    return {};
}

Result<Tower> readTower(const QJsonObject& object) {
    TRY_LET(tower, readUnfinishedTower(object));
    TRY(checkStairsAndBoss(tower));
    tower.parHp = hpAfterWin(tower, tower.par).value_or(0);
    return std::move(tower);
}

} // namespace puzzlebox::tower
