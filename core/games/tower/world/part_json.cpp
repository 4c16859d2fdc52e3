#include "core/games/tower/world/part_json.h"

#include "core/formats/text.h"
#include "core/games/tower/world/stock_monsters.h"

namespace puzzlebox::tower {

Result<json::Fields> fieldsOf(const QJsonValue& value, std::string_view name) {
    TRY_LET(object, json::Fields({{toQString(name), value}}).object(name));
    return json::Fields(object);
}

Message noSuchChoice(std::string_view name, std::string_view value,
                     std::span<const std::string_view> choices) {
    const Message allowed(PHRASE("settings", "one of %1"),
                          join({choices.begin(), choices.end()}, ", "));
    return {PHRASE("settings", "“%1” cannot be “%2”: use %3."), name, excerpt(value), allowed};
}

Result<Stats> readStats(const json::Fields& fields) {
    Stats stats;
    for (const Attribute& attribute : attributes) {
        TRY_LET(amount, fields.integer(attribute.key, 0, largestAttribute, 0));
        stats.*attribute.field = amount;
    }
    return stats;
}

QJsonObject statsJson(const Stats& stats) {
    QJsonObject object;
    for (const Attribute& attribute : attributes) {
        if (const qint64 amount = stats.*attribute.field; amount != 0) {
            object[toQString(attribute.key)] = amount;
        }
    }
    return object;
}

Result<Specials> readSpecials(const QJsonValue& list) {
    Specials specials;
    if (list.isUndefined() || list.isNull()) {
        return specials;
    }
    // mota-js also writes a single one as its number, and none as 0.
    if (list.isDouble()) {
        return list.toDouble() == 0 ? specials : readSpecials(QJsonArray{list});
    }
    TRY_LET(names, json::list(list, "specials", 16));
    for (const QJsonValue name : names) {
        if (name.isDouble()) {
            // mota-js numbers them from 1, in our order.
            TRY_LET(number,
                    json::integer(name, "specials", 1, static_cast<int>(allSpecials.size())));
            specials.add(allSpecials[number - 1]);
            continue;
        }
        TRY_LET(special, readChoice(name, "specials", specialNames));
        specials.add(special);
    }
    return specials;
}

QJsonArray specialsJson(Specials specials) {
    QJsonArray names;
    for (const Special special : allSpecials) {
        if (specials.has(special)) {
            names.append(toQString(specialNames[special]));
        }
    }
    return names;
}

Result<Foe> readFoe(const json::Fields& fields) {
    TRY_LET(hp, fields.integer("hp", 1, largestAttribute));
    TRY_LET(atk, fields.integer("atk", 0, largestAttribute));
    TRY_LET(def, fields.integer("def", 0, largestAttribute));
    TRY_LET(specials, readSpecials(fields["specials"]));
    return Foe{hp, atk, def, specials};
}

Result<Picture> readPicture(const QJsonValue& value) {
    const QJsonValue pixels = json::Fields(value.toObject())["pixels"];
    if (pixels.isUndefined()) {
        return Picture();
    }
    const auto decoded = QByteArray::fromBase64Encoding(pixels.toString().toLatin1(),
                                                        QByteArray::AbortOnBase64DecodingErrors);
    if (const std::optional<Picture> picture = Picture::from(*decoded); decoded && picture) {
        return *picture;
    }
    return failure(PHRASE("tower", "A picture is damaged: “pixels” must be %1 bytes in base64."),
                   Picture::byteCount);
}

QJsonValue pictureJson(const Picture& picture) {
    if (picture.isEmpty()) {
        return {};
    }
    return QJsonObject{{"pixels", QString::fromLatin1(picture.rgba().toBase64())}};
}

void addPicture(QJsonObject& object, const QString& key, const Picture& picture) {
    if (!picture.isEmpty()) {
        object[key] = pictureJson(picture);
    }
}

Result<int> readMotaId(const QJsonValue& value, std::string_view name) {
    if (value.isUndefined() || value.isNull()) {
        return 0;
    }
    TRY_LET(id, json::integer(value, name, stockMonsters().front().id, stockMonsters().back().id));
    if (stockMonster(id) == nullptr) {
        return failure(PHRASE("tower", "“%1” cannot be %2: mota-js has no monster of that number."),
                       name, id);
    }
    return id;
}

Result<Look> readLook(std::string_view key) {
    if (const std::optional<Look> look = Look::find(lowerCase(trimmed(key)))) {
        return *look;
    }
    return std::unexpected(noSuchChoice("sprite", key, speciesNames.all));
}

Result<std::string> checkedName(std::string_view name) {
    QString line = toQString(name);
    std::ranges::replace_if(
        line, [](QChar letter) { return letter.category() == QChar::Other_Control; }, QChar(' '));
    line = line.simplified();
    if (line.size() > longestName) {
        return failure(PHRASE("tower", "The name “%1” is too long: the limit is %2 characters."),
                       excerpt(name), longestName);
    }
    return toUtf8(line);
}

} // namespace puzzlebox::tower
