#pragma once

#include "core/formats/json_stream.h"

#include <QBuffer>
#include <QJsonArray>

namespace puzzlebox::testing {

/// A list, or an object with a list "games", put together again from its stream.
inline Result<QJsonValue> joinedFromStream(QByteArray text) {
    QBuffer device(&text);
    device.open(QIODevice::ReadOnly);
    QJsonArray entries;
    TRY_LET(rest,
            json::streamList(device, "games", [&](const QJsonValue& entry, const QJsonObject*) {
                entries.append(entry);
                return Result<>();
            }));
    QJsonObject object = rest.toObject();
    if (object.value("games").isArray()) {
        object["games"] = entries;
    }
    return rest.isArray() ? QJsonValue(entries) : rest.isObject() ? QJsonValue(object) : rest;
}

} // namespace puzzlebox::testing
