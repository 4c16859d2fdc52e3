#include "ui/shell/puzzle_file.h"

#include "core/base/text_file.h"

#include <QFileInfo>

namespace puzzlebox::ui {
namespace {

/// Lists of scores start with a bracket, or with the quote that a browser put around them.
bool isList(const QByteArray& text) {
    return QByteArray("[\"'`").contains(text.trimmed().front());
}

Result<Record> adoptByAny(const InputItem& item, Catalog games, const Game* likely) {
    if (item.object && item.object->contains("game")) {
        TRY_LET(game, findGame(games, toUtf8(item.object->value("game").toVariant().toString())));
        return game->adopt(item);
    }
    Result<Record> first =
        likely != nullptr
            ? likely->adopt(item)
            : failure(PHRASE(
                  "open",
                  "No game can read this puzzle. Open it from its game's page to learn why."));
    for (auto game = games.begin(); !first && game != games.end(); ++game) {
        if (Result<Record> record = (*game)->adopt(item)) {
            return record;
        }
    }
    return first;
}

} // namespace

Result<std::optional<Record>> readPuzzleFile(const QString& path, Catalog games,
                                             const Game* likely) {
    if (QFileInfo(path).size() > ItemReader::largestItem) {
        return std::nullopt;
    }
    TRY_LET(text, readTextFile(path, ItemReader::largestItem));
    if (text.trimmed().isEmpty() || isList(text)) {
        return std::nullopt;
    }
    QBuffer buffer(&text);
    buffer.open(QIODevice::ReadOnly);
    TRY_LET(item, ItemReader(buffer).next());
    if (!item || item->object.value_or(QJsonObject()).contains("format")) {
        return std::nullopt;
    }
    return adoptByAny(*item, games, likely);
}

} // namespace puzzlebox::ui
