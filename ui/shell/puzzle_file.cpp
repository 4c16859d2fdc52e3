#include "ui/shell/puzzle_file.h"

#include "core/base/text_file.h"

#include <QFile>

namespace puzzlebox::ui {
namespace {

bool isForImport(const InputItem& item) {
    // Lists of scores start with a bracket, or with the quote that a browser put around them.
    return item.object ? item.object->contains("format") : item.text.find_first_of("[\"'`") == 0;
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
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return std::unexpected(whyUnreadable(path));
    }
    if (file.size() > ItemReader::largestItem) {
        return std::nullopt;
    }
    TRY_LET(item, ItemReader(file).next());
    if (!item || isForImport(*item)) {
        return std::nullopt;
    }
    return adoptByAny(*item, games, likely);
}

} // namespace puzzlebox::ui
