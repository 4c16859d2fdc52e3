#pragma once

#include "core/formats/json.h"
#include "core/formats/text.h"
#include "core/games/tower/world/tower.h"

/// The pieces of JSON that towers, parameter files and positions have in common.
namespace puzzlebox::tower {

/// `result`, with an error that also says in which part of the input it was met.
template <class Value>
Result<Value> within(const std::string& part, Result<Value> result) {
    if (!result) {
        return failure(PHRASE("tower", "In %1: %2"), part, result.error());
    }
    return result;
}

Result<json::Fields> fieldsOf(const QJsonValue& value, std::string_view name);

/// Reads every entry of a list with `read`. A list that is left out is empty.
template <class Value, class Reader>
Result<std::vector<Value>> readList(const QJsonValue& list, std::string_view name, int longest,
                                    Reader read) {
    std::vector<Value> values;
    if (list.isUndefined() || list.isNull()) {
        return values;
    }
    TRY_LET(entries, json::list(list, name, longest));
    for (const QJsonValue entry : entries) {
        const std::string part = std::string(name) + '[' + std::to_string(values.size()) + ']';
        TRY_LET(fields, fieldsOf(entry, part));
        TRY_LET(value, within<Value>(part, read(fields)));
        values.push_back(std::move(value));
    }
    return values;
}

template <class Values, class Writer>
QJsonArray writeList(const Values& values, Writer write) {
    QJsonArray list;
    for (const auto& value : values) {
        list.append(write(value));
    }
    return list;
}

Message noSuchChoice(std::string_view name, std::string_view value,
                     std::span<const std::string_view> choices);

template <class Enum, std::size_t Count>
Result<Enum> readChoice(const QJsonValue& value, std::string_view name,
                        const Names<Enum, Count>& names) {
    const std::string text =
        toUtf8(value.isDouble() ? QString::number(value.toDouble()) : value.toString());
    if (const std::optional<Enum> found = names.find(lowerCase(trimmed(text)))) {
        return *found;
    }
    return std::unexpected(noSuchChoice(name, text, names.all));
}

/// Attributes that are left out are 0.
Result<Stats> readStats(const json::Fields& fields);
QJsonObject statsJson(const Stats& stats);

Result<Specials> readSpecials(const QJsonValue& list);
QJsonArray specialsJson(Specials specials);
Result<Foe> readFoe(const json::Fields& fields);

/// Empty unless the value is {"pixels": …}: a file's name has to be embedded first.
Result<Picture> readPicture(const QJsonValue& value);
/// Null for an empty one.
QJsonValue pictureJson(const Picture& picture);
/// Adds nothing for an empty one.
void addPicture(QJsonObject& object, const QString& key, const Picture& picture);
/// The id of a StockMonster; 0 for null.
Result<int> readMotaId(const QJsonValue& value, std::string_view name);

Result<Look> readLook(std::string_view key);
/// A monster's name on one line, within the limit of length.
Result<std::string> checkedName(std::string_view name);

} // namespace puzzlebox::tower
