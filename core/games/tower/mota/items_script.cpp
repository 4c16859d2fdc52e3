#include "core/games/tower/mota/scripts.h"
#include "core/games/tower/world/wording.h"

namespace puzzlebox::tower {
namespace {

struct StockItem {
    const char* id;
    int tile;
    Stats gain;
    /// The attribute whose amount data.js sets; null where all of it is fixed in items.js.
    Points Stats::* adjustable = nullptr;
};

constexpr std::array<StockItem, itemCount> stockItems{{{"yellowKey", 21},
                                                       {"blueKey", 22},
                                                       {"redKey", 23},
                                                       {"greenKey", 24},
                                                       {"pickaxe", 47},
                                                       {"centerFly", 50},
                                                       {"redGem", 27, {}, &Stats::atk},
                                                       {"blueGem", 28, {}, &Stats::def},
                                                       {"greenGem", 29, {}, &Stats::mdef},
                                                       {"yellowGem", 30, {1000, 6, 6, 10}},
                                                       {"redPotion", 31, {}, &Stats::hp},
                                                       {"bluePotion", 32, {}, &Stats::hp},
                                                       {"yellowPotion", 34, {}, &Stats::hp},
                                                       {"greenPotion", 33, {}, &Stats::hp},
                                                       {"sword1", 35, {.atk = 10}},
                                                       {"sword2", 37, {.atk = 20}},
                                                       {"sword3", 39, {.atk = 40}},
                                                       {"sword4", 41, {.atk = 80}},
                                                       {"shield1", 36, {.def = 10}},
                                                       {"shield2", 38, {.def = 20}},
                                                       {"shield3", 40, {.def = 40}},
                                                       {"shield4", 42, {.def = 80}}}};

Stats stockGain(const Tower& tower, Item item) {
    const StockItem& stock = stockItems[indexOf(item)];
    Stats gain = stock.gain;
    if (stock.adjustable != nullptr) {
        gain.*stock.adjustable = tower.gain(item, 0).*stock.adjustable;
    }
    return gain;
}

/// In JavaScript: a number, or a list of them that the current floor indexes.
QString amountCode(const Tower& tower, Item item, const Attribute& attribute) {
    QStringList amounts;
    for (int floor = 0; floor < tower.floorCount(); ++floor) {
        amounts.append(QString::number(tower.gain(item, floor).*attribute.field));
    }
    return amounts.count(amounts.front()) == amounts.size()
               ? amounts.front()
               : '[' + amounts.join(',') + "][core.floorIds.indexOf(core.status.floorId)]";
}

QJsonObject boostEntry(const Tower& tower, Item item) {
    QString effect;
    QString tip;
    for (const Attribute& attribute : attributes) {
        if (const QString amount = amountCode(tower, item, attribute); amount != "0") {
            effect += QString("core.status.hero.%1 += %2;").arg(toQString(attribute.key), amount);
            tip += QString(" %1+${%2}").arg(plainText(nameOf(attribute)), amount);
        }
    }
    return {{"cls", "items"}, {"itemEffect", effect}, {"itemEffectTip", tip}};
}

QJsonObject usableEntry(const char* kind, const char* condition, const char* effect) {
    return {{"cls", kind}, {"canUseItemEffect", condition}, {"useItemEffect", effect}};
}

QJsonObject entryOf(const Tower& tower, Item item) {
    switch (item) {
    case Item::Pickaxe:
        return usableEntry(
            "tools",
            "(core.getBlock(core.nextX(), core.nextY()) || {event: {}}).event.canBreak === true",
            "core.removeBlock(core.nextX(), core.nextY());");
    case Item::Flyer:
        return usableEntry(
            "tools",
            "core.getBlockId(12 - core.getHeroLoc('x'), 12 - core.getHeroLoc('y')) == null",
            "['x', 'y'].forEach(function (axis) { core.setHeroLoc(axis, 12 - core.getHeroLoc(axis)); }); core.drawHero();");
    default:
        return isCarried(item) ? QJsonObject{{"cls", "tools"}, {"hideInToolbox", true}}
                               : boostEntry(tower, item);
    }
}

} // namespace

QString motaId(Item item) {
    return stockItems[indexOf(item)].id;
}

int motaTile(Item item) {
    return stockItems[indexOf(item)].tile;
}

bool fitsStockItems(const Tower& tower) {
    for (int place = 0; place < tower.placeCount(); ++place) {
        const Tile tile = tower[place];
        if (tile.kind == Tile::Kind::Pickup &&
            tower.gain(tile.item(), floorOf(place)) != stockGain(tower, tile.item())) {
            return false;
        }
    }
    return true;
}

QJsonObject itemValues(const Tower& tower) {
    QJsonObject values;
    for (int index = 0; index < itemCount; ++index) {
        if (const StockItem& stock = stockItems[index]; stock.adjustable != nullptr) {
            values[stock.id] = qint64{tower.gain(itemAt(index), 0).*stock.adjustable};
        }
    }
    return values;
}

QJsonObject itemsScript(const Tower& tower) {
    QJsonObject script;
    const auto add = [&script](const QString& id, const Message& name, QJsonObject entry) {
        entry["name"] = plainText(name);
        entry["text"] = plainText(name);
        script[id] = entry;
    };
    for (int index = 0; index < itemCount; ++index) {
        add(motaId(itemAt(index)), nameOf(itemAt(index)), entryOf(tower, itemAt(index)));
    }
    add("book", PHRASE("tower", "Monster manual"),
        usableEntry("constants", "true", "core.ui.drawBook(0);"));
    add("fly", PHRASE("tower", "Floor teleporter"),
        usableEntry("constants", "true",
                    "core.ui.drawFly(core.floorIds.indexOf(core.status.floorId));"));
    return script;
}

} // namespace puzzlebox::tower
