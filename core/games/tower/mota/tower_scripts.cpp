#include "core/games/tower/mota/scripts.h"

namespace puzzlebox::tower {
namespace {

constexpr int stairsUpTile = 87;
/// By zone, the nearest of the engine's own.
constexpr std::array<const char*, allZones.size()> groundTiles{"ground", "grass",   "ground2",
                                                               "grass2", "ground3", "ground"};

int tileNumber(Tile tile, const Cast& cast) {
    switch (tile.kind) {
    case Tile::Kind::Wall:
        return 1;
    case Tile::Kind::SolidWall:
        return 2;
    case Tile::Kind::Up:
        return stairsUpTile;
    case Tile::Kind::Down:
        return 88;
    case Tile::Kind::Door:
        return 81 + tile.index;
    case Tile::Kind::Pickup:
        return motaTile(tile.item());
    case Tile::Kind::Monster:
        return cast[tile.index];
    case Tile::Kind::Empty:
        break;
    }
    return 0;
}

QJsonArray victoryEvents(const Tower& tower) {
    QJsonArray events;
    if (tower.exit) {
        QJsonArray cells;
        cells.append(QJsonArray{columnOf(*tower.exit), rowOf(*tower.exit)});
        events.append(QJsonObject{{"type", "setBlock"},
                                  {"number", stairsUpTile},
                                  {"loc", cells},
                                  {"floorId", floorId(tower.floorCount() - 1)}});
    }
    events.append(QJsonObject{{"type", "win"},
                              {"reason", plainText(PHRASE("tower", "The boss is defeated"))}});
    return events;
}

QJsonObject levelEntry(const Level& level) {
    QJsonArray actions;
    for (const Attribute& attribute : attributes) {
        if (const Points amount = level.gain.*attribute.field; amount != 0) {
            actions.append(QJsonObject{{"type", "setValue"},
                                       {"name", "status:" + toQString(attribute.key)},
                                       {"operator", "+="},
                                       {"value", QString::number(amount)}});
        }
    }
    return {{"need", QString::number(level.exp)}, {"title", ""}, {"action", actions}};
}

QJsonObject heroEntry(const Tower& tower) {
    QJsonObject tools;
    for (int index = 0; index < carriedCount; ++index) {
        if (const int count = tower.hero.bag.counts[index]; count > 0) {
            tools[motaId(itemAt(index))] = count;
        }
    }
    const int start = tower.stairsDown(0);
    QJsonObject hero{
        {"image", "hero.png"},
        {"name", plainText(PHRASE("tower", "Hero"))},
        {"lv", 1},
        {"hpmax", 9999},
        {"manamax", -1},
        {"items", QJsonObject{{"constants", QJsonObject{{"book", 1}, {"fly", 1}}},
                              {"tools", tools},
                              {"equips", QJsonObject()}}},
        {"loc", QJsonObject{{"x", columnOf(start)}, {"y", rowOf(start)}, {"direction", "up"}}},
        {"equipment", QJsonArray()},
        {"followers", QJsonArray()},
        {"flags", QJsonObject()}};
    for (const char* zero : {"mana", "money", "exp", "steps"}) {
        hero[zero] = 0;
    }
    for (const Attribute& attribute : attributes) {
        hero[toQString(attribute.key)] = qint64{tower.hero.*attribute.field};
    }
    return hero;
}

QJsonObject mainSection(const Tower& tower, const QStringList& images) {
    QJsonArray floors;
    for (int floor = 0; floor < tower.floorCount(); ++floor) {
        floors.append(floorId(floor));
    }
    const QString background = "project/images/bg.jpg";
    QJsonObject section{
        {"floorIds", floors},
        {"images", QJsonArray::fromStringList(QStringList{"hero.png", "winskin.png"} + images)},
        {"nameMap", QJsonObject()},
        {"styles",
         QJsonObject{{"startBackground", background}, {"startVerticalBackground", background}}}};
    for (const char* unused : {"floorPartitions", "tilesets", "animates", "bgms", "sounds", "fonts",
                               "levelChoose", "equipName"}) {
        section[unused] = QJsonArray();
    }
    return section;
}

} // namespace

QString floorId(int floor) {
    return 'F' + QString::number(floor + 1);
}

QJsonObject floorScript(const Tower& tower, int floor, const Cast& cast) {
    QJsonArray map;
    QJsonObject stairs;
    QJsonObject events;
    QJsonObject afterBattle;
    for (int y = 0; y < side; ++y) {
        QJsonArray row;
        for (int x = 0; x < side; ++x) {
            const int place = placeAt(floor, cellAt(x, y));
            const Tile tile = tower[place];
            const QString at = QString("%1,%2").arg(x).arg(y);
            row.append(tileNumber(tile, cast));
            if (tower.across(place)) {
                const bool up = tile.kind == Tile::Kind::Up;
                stairs[at] = QJsonObject{{"floorId", up ? ":next" : ":before"},
                                         {"stair", up ? "downFloor" : "upFloor"}};
            } else if (tile.kind == Tile::Kind::SolidWall) {
                events[at] = QJsonObject{{"canBreak", false}};
            } else if (tile == Tile::monster(tower.boss())) {
                afterBattle[at] = victoryEvents(tower);
            } else if (const QString image = imageName(tower, tile, floor);
                       !image.isEmpty() && tile.kind != Tile::Kind::Monster) {
                events[at] = QJsonObject{{"bigImage", image}};
            }
        }
        map.append(row);
    }
    QJsonObject script{{"floorId", floorId(floor)},
                       {"title", plainText({PHRASE("tower", "Floor %1"), floor + 1})},
                       {"name", QString::number(floor + 1)},
                       {"width", side},
                       {"height", side},
                       {"ratio", 1},
                       {"canFlyTo", true},
                       {"canFlyFrom", true},
                       {"defaultGround", groundTiles[std::to_underlying(tower.floors[floor].zone)]},
                       {"map", map},
                       {"changeFloor", stairs},
                       {"events", events},
                       {"afterBattle", afterBattle},
                       {"firstArrive", QJsonArray()}};
    for (const char* unused : {"afterGetItem", "afterOpenDoor", "cannotMove", "autoEvent"}) {
        script[unused] = QJsonObject();
    }
    return script;
}

QJsonObject dataScript(const Tower& tower, const QString& name, const QStringList& images) {
    QJsonArray levels = writeList(tower.levels, levelEntry);
    levels.prepend(levelEntry({}));
    const QJsonObject firstData{{"title", plainText(PHRASE("tower", "Magic Tower"))},
                                {"name", name},
                                {"version", "1"},
                                {"floorId", floorId(0)},
                                {"hero", heroEntry(tower)},
                                {"levelUp", levels},
                                {"startText", QJsonArray()},
                                {"shops", QJsonArray()}};
    QJsonObject values = itemValues(tower);
    values["animateSpeed"] = 300;
    values["moveSpeed"] = 100;
    values["floorChangeTime"] = 100;
    const QJsonObject flags{
        {"statusBarItems",
         QJsonArray{"enableFloor", "enableLv", "enableHP", "enableAtk", "enableDef", "enableMDef",
                    "enableExp", "enableLevelUp", "enableKeys", "enableGreenKey", "enablePZF"}},
        {"flyNearStair", false},
        {"enableNegativeDamage", false},
        {"enableMoveDirectly", true},
        {"enableGentleClick", true},
        {"ignoreChangeFloor", true}};
    return {{"main", mainSection(tower, images)},
            {"firstData", firstData},
            {"values", values},
            {"flags", flags}};
}

QString replayText(std::span<const Move> route) {
    QString text;
    for (const Move move : route) {
        const QChar direction(letterOf(move.direction));
        switch (move.kind) {
        case Move::Kind::Step:
            text += direction;
            break;
        case Move::Kind::Teleport:
            text += 'F' + floorId(move.floor) + ':';
            break;
        case Move::Kind::Pickaxe:
            text += QString("t%1:I%2:").arg(direction).arg(motaTile(Item::Pickaxe));
            break;
        case Move::Kind::Flyer:
            text += QString("I%1:").arg(motaTile(Item::Flyer));
            break;
        }
    }
    // The engine first tries a route as compressed text, and some decompress to nonsense. It gives
    // up on eight letters or more that begin with U or R; "U0000000" is no step up.
    const bool isPlain = text.size() >= 8 && (text.startsWith('U') || text.startsWith('R'));
    return isPlain ? text : "U0000000" + text;
}

} // namespace puzzlebox::tower
