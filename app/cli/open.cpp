#include "app/cli/command.h"
#include "app/cli/standard_input.h"
#include "core/formats/code_text.h"
#include "core/formats/text_file.h"
#include "core/games/catalog.h"
#include "core/model/share_code.h"
#include "core/services/input_classifier.h"

namespace puzzlebox::cli {
namespace {

Result<QByteArray> textOf(const QString& operand) {
    if (operand.isEmpty() || operand == "-") {
        StandardInput input;
        return readText(input, longestCodeText);
    }
    return InputClassifier::isText(operand) ? operand.toUtf8()
                                            : readTextFile(operand, longestCodeText);
}

Result<> openCode(Invocation& invocation) {
    TRY_LET(text, textOf(invocation.operand(0)));
    TRY_LET(record, readCode(text.constData(), catalog()));
    if (!record) {
        return failure(noCodePhrase);
    }
    TRY_LET(game, findGame(catalog(), record->game));
    TRY_LET(session, game->load(*record));
    // The puzzle's own keys, so that the line can be piped to the other commands.
    QJsonObject line = puzzleJson(*game, record->puzzle);
    line["settings"] = toQString(record->settings);
    if (record->finished) {
        const Summary summary = session->summary();
        line["played"] = QJsonObject{
            {"status", toQString(outcomeNames[summary.outcome])},
            {"time_ms", qint64{summary.time}},
            {"length", summary.length},
            {"moves", toQString(game->joinMoves(session->movesTo(session->lastFrame())))}};
    }
    print(line);
    return {};
}

} // namespace

Command openCommand() {
    return {.name = "open",
            .operands = "[CODE|FILE]",
            .summary = PHRASE("cli", "Prints the puzzle in a share code, and how it was played."),
            .run = openCode};
}

} // namespace puzzlebox::cli
