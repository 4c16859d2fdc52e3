#pragma once

#include "core/base/json_outline.h"

#include <QJsonArray>
#include <QJsonObject>

namespace puzzlebox::testing {

/// A list or an object, put together again from its parts.
inline Result<QJsonValue> joinedFromOutline(const json::Excerpt& document) {
    if (document.isList()) {
        TRY_LET(entries, document.entries());
        QJsonArray list;
        for (const json::Excerpt& entry : entries) {
            TRY_LET(value, entry.value());
            list.append(value);
        }
        return list;
    }
    TRY_LET(fields, document.fields());
    QJsonObject object;
    for (const auto& [key, field] : fields) {
        TRY_LET(value, field.value());
        object[key] = value;
    }
    return object;
}

} // namespace puzzlebox::testing
