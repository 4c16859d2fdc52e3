#include "core/services/input_classifier.h"

#include "core/formats/code_text.h"
#include "core/formats/json.h"
#include "core/formats/text_file.h"
#include "core/model/share_code.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace puzzlebox {

namespace {

/// An export, or a list of scores, which a browser may have put in quotes.
bool holdsGames(const QByteArray& text) {
    static const QRegularExpression start(
        R"(^\s*(?:[\x22'`]?\s*\[\s*[{\]]|\{\s*\x22(?:format|games|groups|version)\x22))",
        QRegularExpression::CaseInsensitiveOption);
    return QString::fromUtf8(text.left(1000)).contains(start);
}

Result<InputItem> firstItem(QByteArray text) {
    QBuffer buffer(&text);
    buffer.open(QIODevice::ReadOnly);
    TRY_LET(item, ItemReader(buffer).next());
    if (!item) {
        return failure(PHRASE("open", "There is no code, puzzle or game in this text."));
    }
    return std::move(*item);
}

} // namespace

bool InputClassifier::isText(const QString& argument) {
    static const QRegularExpression notation(R"(^\s*(?:[{\[]|https?://|[\d\s,/]{9,}$))");
    const Result<std::optional<Bits>> code = findCode(toUtf8(argument));
    // No code has a dot or a slash, and the path of a missing file deserves its own error.
    const bool pathLike =
        argument.contains(u'.') || argument.contains(u'/') || argument.contains(u'\\');
    return !QFileInfo::exists(argument) &&
           (argument.contains(notation) || (code ? code->has_value() : !pathLike));
}

Result<Input> InputClassifier::text(const QString& text) const {
    TRY(ItemReader::checkSize(text.size(), 1));
    const QByteArray content = unfenced(text).toUtf8();
    return classify(content, content);
}

Result<Input> InputClassifier::file(const QString& path) const {
    if (QFileInfo(path).size() > ItemReader::largestItem) {
        return ImportSource(path);
    }
    TRY_LET(text, readTextFile(path, ItemReader::largestItem));
    return text.trimmed().isEmpty() ? failure(emptyFilePhrase) : classify(text.trimmed(), path);
}

/// One pasted link is a friend's game, and a file of them holds the player's own.
Result<std::optional<Input>> InputClassifier::linked(const QByteArray& text,
                                                     const ImportSource& source) const {
    for (const Game* game : games_) {
        const auto links = game->importer() != nullptr ? game->importer()->linksIn(text.constData())
                                                       : std::vector<std::string_view>();
        if (links.size() == 1 && std::holds_alternative<QByteArray>(source)) {
            TRY_LET(games, game->importer()->readLink(links.front()));
            if (games.size() == 1) {
                return LinkInput{recordOf(games.front(), Origin::Received),
                                 recordOf(games.front(), Origin::Imported)};
            }
        }
        if (!links.empty()) {
            return source;
        }
    }
    return std::nullopt;
}

Result<Input> InputClassifier::classify(const QByteArray& text, const ImportSource& source) const {
    if (holdsGames(text)) {
        return source;
    }
    TRY_LET(link, linked(text, source));
    if (link) {
        return std::move(*link);
    }
    const Result<InputItem> item = firstItem(text);
    const json::Fields fields(item && item->object ? *item->object : QJsonObject());
    if (fields.has("format")) {
        return source;
    }
    // JSON may have a seed or a name that looks like a code.
    if (fields.has("code") || (!text.startsWith('{') && text.size() <= longestCodeText)) {
        TRY_LET(coded,
                readCode(fields.has("code") ? toUtf8(fields["code"].toString()) : text.constData(),
                         games_));
        if (coded) {
            return std::move(*coded);
        }
    }
    TRY(item);
    if (likely_ != nullptr && !item->object) {
        const Result<std::vector<std::string>> moves = likely_->splitMoves(text.constData());
        if (moves) {
            return MovesInput{likely_, *moves,
                              likely_->info().movesTellPuzzle ? std::optional(likely_->adopt(*item))
                                                              : std::nullopt};
        }
        // Most moves start with a letter, and a typed puzzle with a digit.
        TRY(QString::fromUtf8(text.left(4)).front().isLetter() && !adoptByAny(*item)
                ? moves
                : std::vector<std::string>());
    }
    return adoptByAny(*item);
}

Result<Record> InputClassifier::adoptByAny(const InputItem& item) const {
    if (const json::Fields fields(item.object.value_or(QJsonObject())); fields.has("game")) {
        TRY_LET(game, findGame(games_, toUtf8(fields["game"].toVariant().toString())));
        return game->adopt(item);
    }
    Result<Record> first =
        likely_ != nullptr
            ? likely_->adopt(item)
            : failure(PHRASE(
                  "open",
                  "This is neither a share code nor a puzzle that any game can read. If it is meant as a puzzle, open it from its game's page to learn why."));
    for (auto game = games_.begin(); !first && game != games_.end(); ++game) {
        if (Result<Record> record = (*game)->adopt(item)) {
            return record;
        }
    }
    return first;
}

} // namespace puzzlebox
