#include "core/games/tower/generator/params_json.h"

#include "core/formats/text.h"
#include "core/games/tower/generator/author_json.h"
#include "core/games/tower/world/part_json.h"

#include <cmath>

namespace puzzlebox::tower {
namespace {

constexpr Names<int, 4> fieldNames{{"hp", "atk", "def", "mdef"}};

/// Undefined where the file stops short of the path.
Result<QJsonValue> valueAt(QJsonValue value, std::string_view path) {
    std::string walked;
    for (const std::string_view step : split(path, ".")) {
        if (value.isUndefined()) {
            break;
        }
        if (const std::optional<int> index = parseNumber<int>(step)) {
            TRY_LET(list, json::list(value, walked, walked == "items.key" ? 3 : 2));
            value = list.at(*index);
        } else {
            TRY_LET(fields, fieldsOf(value, walked));
            value = fields[step];
        }
        walked += (walked.empty() ? "" : ".") + std::string(step);
    }
    return value;
}

QJsonValue withValueAt(const QJsonValue& whole, std::span<const std::string_view> steps,
                       const QJsonValue& value) {
    if (steps.empty()) {
        return value;
    }
    if (const std::optional<int> index = parseNumber<int>(steps.front())) {
        // The rows of a list are written in their order.
        QJsonArray list = whole.toArray();
        list.insert(*index, withValueAt({}, steps.subspan(1), value));
        return list;
    }
    QJsonObject object = whole.toObject();
    const QString key = toQString(steps.front());
    object[key] = withValueAt(object.value(key), steps.subspan(1), value);
    return object;
}

/// A misspelt name would otherwise be ignored without a word.
Result<> checkNames(const QJsonObject& given, const QJsonObject& known) {
    for (const QString& key : given.keys()) {
        if (!known.contains(key) && key != "image" && key != "door") {
            return failure(
                PHRASE("tower", "There is no parameter “%1”. The parameters here are: %2."),
                excerpt(toUtf8(key)), known.keys().join(", "));
        }
        TRY(checkNames(known[key].isObject() ? given[key].toObject() : QJsonObject(),
                       known[key].toObject()));
    }
    return {};
}

Result<int> readNumber(const QJsonValue& value, const NumberParam& row) {
    if (row.setting.kind == Setting::Kind::Switch) {
        TRY_LET(on, json::Fields({{toQString(row.path), value}}).flag(row.path));
        return on ? 1 : 0;
    }
    if (row.field != &Params::growth) {
        return json::integer(value, row.path, row.setting.low, row.setting.high);
    }
    const double percent = std::round(value.toDouble() * 100) - 100;
    if (percent < row.setting.low || percent > row.setting.high) {
        return failure(PHRASE(
            "tower", "“growthRate” must be a factor from 1 to 1.5, such as 1.08 for 8% a floor."));
    }
    return static_cast<int>(percent);
}

Result<Stats> readAbility(const json::Fields& fields) {
    TRY_LET(field, readChoice(fields["field"], "field", fieldNames));
    TRY_LET(amount, fields.integer("value", 0, largestGain));
    Stats gain;
    gain.*attributes[field].field = amount;
    return gain;
}

Result<Boost> readAbilityItem(const json::Fields& fields) {
    TRY(json::list(fields["value"], "value", attributes.size()));
    TRY_LET(parts, readList<Stats>(fields["value"], "value", attributes.size(), readAbility));
    TRY_LET(picture, readPicture(fields["image"]));
    Boost gain{{}, picture};
    for (const Stats& part : parts) {
        gain += part;
    }
    return gain;
}

QJsonObject abilityItemJson(const Boost& gain) {
    QJsonArray parts;
    for (const Attribute& attribute : attributes) {
        if (const qint64 amount = gain.*attribute.field; amount != 0) {
            parts.append(QJsonObject{{"field", toQString(attribute.key)}, {"value", amount}});
        }
    }
    QJsonObject object{{"value", parts}};
    addPicture(object, "image", gain.picture);
    return object;
}

Result<MonsterTemplate> readTemplate(const json::Fields& fields) {
    TRY_LET(hp, fields.integer("hp", 10, MonsterTemplate::largestRate));
    TRY_LET(atk, fields.integer("atk", 10, MonsterTemplate::largestRate));
    TRY_LET(def, fields.integer("def", 0, MonsterTemplate::largestDefence));
    TRY_LET(typed, fields.text("name", ""));
    TRY_LET(name, checkedName(typed));
    TRY_LET(picture, readPicture(fields["image"]));
    MonsterTemplate made{.hp = hp, .atk = atk, .def = def, .name = name, .picture = picture};
    if (const char* key = fields.has("special") ? "special" : "specials"; fields.has(key)) {
        TRY_LET(specials, readSpecials(fields[key]));
        made.specials = specials;
    }
    if (fields.has("sprite")) {
        TRY_LET(sprite, fields.text("sprite"));
        TRY_LET(look, readLook(sprite));
        made.look = look;
    }
    return made;
}

QJsonObject templateJson(const MonsterTemplate& build) {
    QJsonObject object{{"hp", build.hp}, {"atk", build.atk}, {"def", build.def}};
    if (build.specials) {
        object["specials"] = specialsJson(*build.specials);
    }
    if (build.look) {
        object["sprite"] = toQString(build.look->key());
    }
    if (!build.name.empty()) {
        object["name"] = toQString(build.name);
    }
    addPicture(object, "image", build.picture);
    return object;
}

Result<> readLists(const QJsonObject& file, Params& params) {
    if (const QJsonValue given = file["enemyTemplates"]; !given.isUndefined()) {
        const QJsonValue list = given.isObject() ? QJsonArray{given} : given;
        TRY_LET(templates,
                readList<MonsterTemplate>(list, "enemyTemplates", mostMonsters - 1, readTemplate));
        params.templates = templates;
    }
    const QJsonObject items = file["items"].toObject();
    const auto read = [&](const char* key, int longest, std::vector<Boost>& list) -> Result<> {
        if (items.contains(key)) {
            TRY_LET(gains, readList<Boost>(items[key], std::string("items.") + key, longest,
                                           readAbilityItem));
            list = gains;
        }
        return {};
    };
    TRY(read("potion", familySize, params.potions));
    TRY(read("equips", mostEquips, params.equips));
    for (int gem = 0; gem < familySize; ++gem) {
        TRY(read(gemKeys[gem], mostFloors, params.gems[gem]));
    }
    return {};
}

/// `path` is the value's place in the file. Those of the fractions are added to `rounded`.
QJsonValue withWholeNumbers(const QJsonValue& value, const QString& path, QStringList& rounded) {
    if (value.isArray()) {
        int index = 0;
        return writeList(value.toArray(), [&](const QJsonValue& entry) {
            return withWholeNumbers(entry, path + '[' + QString::number(index++) + ']', rounded);
        });
    }
    if (value.isObject()) {
        QJsonObject object = value.toObject();
        for (auto field = object.begin(); field != object.end(); ++field) {
            *field = withWholeNumbers(*field, path + '.' + field.key(), rounded);
        }
        return object;
    }
    const double number = value.toDouble();
    if (number <= 0 || number == std::round(number)) {
        return value;
    }
    rounded.append(path);
    // 0 would mean that there is no such thing.
    return std::max(std::round(number), 1.0);
}

} // namespace

std::vector<Message> adaptParams(QJsonObject& file) {
    std::vector<Message> warnings;
    QStringList rounded;
    for (const char* key :
         {"enemyTemplates", "initState", "initStatus", "ability", "pointBase", "items"}) {
        if (file.contains(key)) {
            file[key] = withWholeNumbers(file.value(key), key, rounded);
        }
    }
    if (!rounded.isEmpty()) {
        constexpr int longestList = 200;
        warnings.emplace_back(PHRASE("tower", "Fractions were rounded to whole numbers: %1."),
                              shortened(rounded.join(", "), longestList));
    }

    const QJsonArray start = file.value("startLoc").toArray();
    const int x = start.at(0).toInt(-1);
    const int y = start.at(1).toInt(-1);
    const auto inner = [](int at) { return std::clamp(at, 1, side - 2); };
    if (start.size() == 2 && std::min(x, y) >= 0 && std::max(x, y) < side &&
        (inner(x) != x || inner(y) != y)) {
        file["startLoc"] = QJsonArray{inner(x), inner(y)};
        warnings.emplace_back(
            PHRASE(
                "tower",
                "“startLoc” [%1, %2] is in the outer wall, so the first stairs are at [%3, %4]."),
            x, y, inner(x), inner(y));
    }
    return warnings;
}

Result<Params> readParams(QJsonObject file, const Settings& base) {
    adaptParams(file);
    TRY(checkNames(file, paramsJson(Params::from(base))));
    Settings settings = base;
    for (const NumberParam& row : numberParams()) {
        TRY_LET(value, valueAt(file, row.path));
        if (!value.isUndefined()) {
            TRY_LET(number, readNumber(value, row));
            settings.set(row.setting.key, {number});
        } else if (row.path.starts_with("items.key.") && valueAt(file, "items.key")->isArray()) {
            // A shorter list of keys means fewer colours.
            settings.set(row.setting.key, {0});
        }
    }
    Params params = Params::from(settings);
    TRY(readLists(file, params));
    TRY(readStart(file, params));
    TRY(readRoster(file, params));
    TRY(readCarriedPictures(file, params));
    return params;
}

QJsonObject paramsJson(const Params& params) {
    QJsonObject items{{"potion", writeList(params.potions, abilityItemJson)},
                      {"equips", writeList(params.equips, abilityItemJson)}};
    for (int gem = 0; gem < familySize; ++gem) {
        items[gemKeys[gem]] = writeList(params.gems[gem], abilityItemJson);
    }
    QJsonValue file = QJsonObject{{"enemyTemplates", writeList(params.templates, templateJson)},
                                  {"items", items}};
    for (const NumberParam& row : numberParams()) {
        const int number = params.*row.field;
        QJsonValue value = number;
        if (row.setting.kind == Setting::Kind::Switch) {
            value = number != 0;
        } else if (row.field == &Params::growth) {
            value = (100 + number) / 100.0;
        }
        file = withValueAt(file, split(row.path, "."), value);
    }
    QJsonObject object = file.toObject();
    writeStart(params, object);
    writeRoster(params, object);
    writeCarriedPictures(params, object);
    return object;
}

} // namespace puzzlebox::tower
