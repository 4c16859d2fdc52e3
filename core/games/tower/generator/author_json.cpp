#include "core/games/tower/generator/author_json.h"

#include "core/games/tower/world/part_json.h"

namespace puzzlebox::tower {
namespace {

/// The attributes, and then the carried items.
constexpr std::array<std::string_view, attributes.size() + carriedCount> statusNames{
    "hp", "atk", "def", "mdef", "yellowKey", "blueKey", "redKey", "greenKey", "pickaxe", "fly"};
constexpr int firstCarried = attributes.size();
/// These share the list "items.key"; every other carried item has an object of its own.
constexpr int listedKeys = 3;

QString carriedName(int index) {
    return toQString(statusNames[firstCarried + index]);
}

/// "initState" has a place for it too, so the two may differ.
Result<> readStartAttribute(const QJsonObject& file, int index, const QJsonValue& value,
                            Params& params) {
    const auto field = std::array{&Params::atk, &Params::def, &Params::mdef}[index - 1];
    const Setting& row = std::ranges::find(numberParams(), field, &NumberParam::field)->setting;
    TRY_LET(number, json::integer(value, row.key, row.low, row.high));
    if (number != params.*field && file["initState"][toQString(row.key)][0].isDouble()) {
        return failure(PHRASE("tower", "“%1” is %2 here, but %3 in “initState”. Give only one."),
                       row.key, number, params.*field);
    }
    params.*field = number;
    return {};
}

Result<> readStatus(const QJsonObject& file, const QString& field, const QJsonValue& value,
                    Params& params) {
    // The tower's own JSON spells it "yellow_key".
    const QString spelling = field.trimmed().remove('_');
    const auto index = static_cast<int>(
        std::ranges::find_if(statusNames,
                             [&](std::string_view name) {
                                 return spelling.compare(toQString(name), Qt::CaseInsensitive) == 0;
                             }) -
        statusNames.begin());
    if (index == std::ssize(statusNames)) {
        return std::unexpected(noSuchChoice("field", toUtf8(field), statusNames));
    }
    if (index == 0) {
        TRY_LET(hp, json::integer(value, "hp", 1, largestStartHp));
        params.startHp = hp;
    } else if (index >= firstCarried) {
        TRY_LET(count, json::integer(value, statusNames[index], 0, mostCarriedAtStart));
        params.startBag[index - firstCarried] = count;
    } else {
        return readStartAttribute(file, index, value, params);
    }
    return {};
}

/// A list that is left out is empty.
Result<QJsonArray> rosterList(const QJsonObject& file, const char* key) {
    const json::Fields fields(file);
    return fields.has(key) ? json::list(fields[key], key, mostMonsters - 1) : QJsonArray();
}

} // namespace

Result<> readStart(const QJsonObject& file, Params& params) {
    const QJsonValue given = file["initStatus"];
    if (given.isObject()) {
        for (const QString& field : given.toObject().keys()) {
            TRY(within("initStatus", readStatus(file, field, given[field], params)));
        }
        return {};
    }
    TRY(readList<bool>(given, "initStatus", statusNames.size(),
                       [&](const json::Fields& entry) -> Result<bool> {
                           TRY_LET(field, entry.text("field"));
                           TRY(readStatus(file, toQString(field), entry["value"], params));
                           return true;
                       }));
    return {};
}

void writeStart(const Params& params, QJsonObject& file) {
    QJsonArray list;
    if (params.startHp > 0) {
        list.append(QJsonObject{{"field", "hp"}, {"value", params.startHp}});
    }
    for (int index = 0; index < carriedCount; ++index) {
        if (const std::optional<int> count = params.startBag[index]) {
            list.append(QJsonObject{{"field", carriedName(index)}, {"value", *count}});
        }
    }
    file["initStatus"] = list;
}

Result<> readRoster(const QJsonObject& file, Params& params) {
    TRY_LET(ids, rosterList(file, "enemies"));
    TRY_LET(floors, rosterList(file, "enemyFloors"));
    const qsizetype count =
        file.contains("enemyCount") ? params.monsters : std::max(ids.size(), floors.size());
    for (const auto& [key, size] :
         {std::pair("enemies", ids.size()), {"enemyFloors", floors.size()}}) {
        if (size != 0 && size != count) {
            return failure(
                PHRASE(
                    "tower",
                    "“%1” lists %2, but the number of monsters is %3. “enemyCount”, “enemies” and “enemyFloors” have to agree."),
                key, size, count);
        }
    }
    for (qsizetype row = 0; row < std::max(ids.size(), floors.size()); ++row) {
        const std::string place = '[' + std::to_string(row) + ']';
        TRY_LET(id, readMotaId(ids.at(row), "enemies" + place));
        const QJsonValue given = floors.at(row);
        TRY_LET(floor, given.isNull() || given.isUndefined()
                           ? 0
                           : json::integer(given, "enemyFloors" + place, 1, mostFloors - 1));
        params.roster.push_back({id, floor});
        params.monsters = static_cast<int>(count);
    }
    return {};
}

void writeRoster(const Params& params, QJsonObject& file) {
    std::vector<MonsterOrder> roster = params.roster;
    roster.resize(roster.empty() ? 0 : params.monsters);
    const auto column = [&](int MonsterOrder::* field) {
        return writeList(roster, [field](const MonsterOrder& order) {
            return order.*field == 0 ? QJsonValue() : QJsonValue(order.*field);
        });
    };
    file["enemies"] = column(&MonsterOrder::motaId);
    file["enemyFloors"] = column(&MonsterOrder::floor);
}

Result<> readCarriedPictures(const QJsonObject& file, Params& params) {
    const QJsonValue items = file["items"];
    for (int index = 0; index < carriedCount; ++index) {
        const bool listed = index < listedKeys;
        const json::Fields entry(
            (listed ? items["key"][index] : items[carriedName(index)]).toObject());
        const std::string part = listed ? "items.key[" + std::to_string(index) + ']'
                                        : "items." + toUtf8(carriedName(index));
        TRY_LET(picture, within(part, readPicture(entry[listed ? "key" : "image"])));
        params.carriedPictures[index] = picture;
        if (index < keyCount) {
            TRY_LET(door, within(part, readPicture(entry["door"])));
            params.doorPictures[index] = door;
        }
    }
    return {};
}

void writeCarriedPictures(const Params& params, QJsonObject& file) {
    QJsonObject items = file["items"].toObject();
    QJsonArray keys = items["key"].toArray();
    for (int index = 0; index < carriedCount; ++index) {
        const bool listed = index < listedKeys;
        QJsonValueRef place = listed ? keys[index] : items[carriedName(index)];
        QJsonObject entry = place.toObject();
        addPicture(entry, listed ? "key" : "image", params.carriedPictures[index]);
        if (index < keyCount) {
            addPicture(entry, "door", params.doorPictures[index]);
        }
        place = entry;
    }
    items["key"] = keys;
    file["items"] = items;
}

} // namespace puzzlebox::tower
