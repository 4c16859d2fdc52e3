#include "core/services/input_classifier.h"

#include "core/formats/code_text.h"
#include "core/formats/json.h"
#include "core/formats/text_file.h"
#include "core/model/share_code.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace puzzlebox {
namespace {

/// A list of scores, which a browser may have put in quotes. A line of chat may start "[12:30]".
bool isScoreList(const QByteArray& text) {
    static const QRegularExpression start(R"(^\s*[\x22'`]?\s*\[\s*[{\]])");
    return QString::fromUtf8(text.left(1000)).contains(start);
}

Result<InputItem> firstItem(QByteArray text) {
    QBuffer buffer(&text);
    buffer.open(QIODevice::ReadOnly);
    TRY_LET(item, ItemReader(buffer).next());
    if (!item) {
        return failure(noCodePhrase);
    }
    return std::move(*item);
}

Result<Record> adoptByAny(const InputItem& item, Catalog games, const Game* likely) {
    if (const json::Fields fields(item.object.value_or(QJsonObject())); fields.has("game")) {
        TRY_LET(game, findGame(games, toUtf8(fields["game"].toVariant().toString())));
        return game->adopt(item);
    }
    Result<Record> first =
        likely != nullptr
            ? likely->adopt(item)
            : failure(PHRASE(
                  "open",
                  "This is neither a share code nor a puzzle that any game can read. If it is meant as a puzzle, open it from its game's page to learn why."));
    for (auto game = games.begin(); !first && game != games.end(); ++game) {
        if (Result<Record> record = (*game)->adopt(item)) {
            return record;
        }
    }
    return first;
}

} // namespace

Result<std::optional<Record>> codeIn(const QByteArray& text, Catalog games) {
    // JSON may have a seed or a name that looks like one.
    if (text.size() > longestCodeText || text.trimmed().startsWith('{') || isScoreList(text)) {
        return std::nullopt;
    }
    return readCode(text.constData(), games);
}

Result<Record> puzzleIn(const QByteArray& text, Catalog games, const Game* likely) {
    TRY_LET(item, firstItem(text));
    return adoptByAny(item, games, likely);
}

Result<Record> recordInText(const QByteArray& text, Catalog games, const Game* likely) {
    TRY_LET(code, codeIn(text, games));
    return code ? std::move(*code) : puzzleIn(text, games, likely);
}

Result<std::optional<Record>> recordInFile(const QString& path, Catalog games, const Game* likely) {
    if (QFileInfo(path).size() > ItemReader::largestItem) {
        return std::nullopt;
    }
    TRY_LET(text, readTextFile(path, ItemReader::largestItem));
    if (text.trimmed().isEmpty() || isScoreList(text)) {
        return std::nullopt;
    }
    if (Result<std::optional<Record>> code = codeIn(text, games); !code || code->has_value()) {
        return code;
    }
    TRY_LET(item, firstItem(text));
    if (json::Fields(item.object.value_or(QJsonObject())).has("format")) {
        return std::nullopt;
    }
    return adoptByAny(item, games, likely);
}

} // namespace puzzlebox
