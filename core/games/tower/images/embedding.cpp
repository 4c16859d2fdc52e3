#include "core/games/tower/images/embedding.h"

#include "core/games/tower/images/sheet.h"
#include "core/games/tower/world/part_json.h"

#include <QDir>

namespace puzzlebox::tower {
namespace {

class Embedding {
public:
    explicit Embedding(const QString& folder) : folder_(folder) {}

    /// `part` is the value's place in the file, as in "items.key[0]".
    QJsonValue within(const QJsonValue& value, const QString& part) {
        if (value.isArray()) {
            int index = 0;
            return writeList(value.toArray(), [&](const QJsonValue& entry) {
                return within(entry, part + '[' + QString::number(index++) + ']');
            });
        }
        QJsonObject object = value.toObject();
        for (auto field = object.begin(); field != object.end(); ++field) {
            const QString key = field.key().toLower();
            const QString inner = (part.isEmpty() ? part : part + '.') + field.key();
            // In "items" itself, "key" is the list of keys.
            const bool isPicture =
                key == "image" || key == "door" || (key == "key" && part != "items");
            *field = isPicture ? embedded(*field, inner) : within(*field, inner);
        }
        return value.isObject() ? object : value;
    }

    const std::vector<Message>& warnings() const { return warnings_; }

private:
    QJsonValue embedded(const QJsonValue& value, const QString& part) {
        if (value.isNull() || json::Fields(value.toObject()).has("pixels")) {
            return value;
        }
        const Result<Picture> picture = load(value);
        if (!picture) {
            warnings_.emplace_back(PHRASE("tower", "%1 keeps its standard sprite. %2"),
                                   excerpt(toUtf8(part)), picture.error());
        }
        return pictureJson(picture.value_or(Picture()));
    }

    Result<Picture> load(const QJsonValue& value) {
        // Files come from Windows too.
        const QString name = (value.isArray() ? value[0] : value).toString().replace('\\', '/');
        if (name.isEmpty() || (value.isArray() && value.toArray().size() != 3)) {
            return failure(PHRASE("tower", "A picture is the name of a file, or [file, x, y]."));
        }
        if (std::exchange(lastName_, name) != name) {
            sheet_ = readSheet(folder_.filePath(name));
        }
        TRY(sheet_);
        if (value.isString()) {
            return fitted(*sheet_);
        }
        constexpr int farthest = 1'000'000;
        TRY_LET(column, json::integer(value[1], "x", 0, farthest));
        TRY_LET(row, json::integer(value[2], "y", 0, farthest));
        return tileOf(*sheet_, column, row);
    }

    QDir folder_;
    /// Most pictures come from the same sheet as the one before.
    QString lastName_;
    Result<QImage> sheet_;
    std::vector<Message> warnings_;
};

} // namespace

std::vector<Message> embedPictures(QJsonObject& parameters, const QString& folder) {
    Embedding embedding(folder);
    parameters = embedding.within(parameters, {}).toObject();
    return embedding.warnings();
}

} // namespace puzzlebox::tower
