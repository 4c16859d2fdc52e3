#include "app/cli/command.h"

#include "app/cli/standard_input.h"
#include "core/formats/json.h"
#include "core/formats/text_file.h"
#include "core/games/catalog.h"

#include <QFile>

namespace puzzlebox::cli {

Result<const Game*> Invocation::game() const {
    return findGame(catalog(), toUtf8(operand(0)));
}

Result<std::vector<const Game*>> Invocation::chosenGames() const {
    if (!line_.has("game")) {
        return std::vector(catalog().begin(), catalog().end());
    }
    TRY_LET(chosen, findGame(catalog(), toUtf8(line_.value("game"))));
    return std::vector{chosen};
}

Result<std::unique_ptr<Library>> Invocation::openLibrary() const {
    auto library = Library::open(line_.dataFolder().library(), catalog());
    if (!library && library.error().phrase() == damagedLibraryPhrase) {
        return failure(
            PHRASE("cli", "%1 It was left untouched; open the Puzzlebox window to recover it."),
            library.error());
    }
    return library;
}

Result<> Invocation::eachItem(const std::function<Result<>(const InputItem&)>& handle,
                              int fileOperand) const {
    const QString path = operand(fileOperand);
    const bool piped = path.isEmpty() || path == "-";
    QFile file(path);
    if (!piped && !file.open(QIODevice::ReadOnly)) {
        return std::unexpected(whyUnreadable(path));
    }
    StandardInput standardInput;
    ItemReader reader(piped ? static_cast<QIODevice&>(standardInput) : file);
    for (bool first = true;; first = false) {
        TRY_LET(item, reader.next());
        if (!item) {
            return first ? failure(PHRASE("cli", "The input is empty.")) : Result<>();
        }
        if (const Result<> handled = handle(*item); !handled) {
            return std::unexpected(json::atLine(item->line, handled.error()));
        }
    }
}

Result<const Coach*> coachOf(const Game& game) {
    if (game.coach() == nullptr) {
        return failure(PHRASE("cli", "%1 has no engine."), game.info().title);
    }
    return game.coach();
}

Result<std::unique_ptr<Session>> openPuzzle(const Game& game, const InputItem& item) {
    TRY_LET(record, game.adopt(item));
    return game.load(std::move(record));
}

QJsonObject puzzleJson(const Game& game, QJsonObject puzzle) {
    puzzle["game"] = toQString(game.info().id);
    return puzzle;
}

QJsonValue figureJson(double value) {
    return hasValue(value) ? QJsonValue(value) : QJsonValue();
}

void print(const QJsonObject& object) {
    printLine(json::compact(object));
}

QJsonValue figureJson(const Metric& metric, double value) {
    const bool named = hasValue(value) && !metric.levels.empty();
    return named ? toQString(metric.levels[static_cast<int>(value)].key) : figureJson(value);
}

} // namespace puzzlebox::cli
