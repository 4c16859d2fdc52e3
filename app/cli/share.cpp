#include "app/cli/command.h"
#include "core/model/share_code.h"

namespace puzzlebox::cli {
namespace {

void printCode(const Game& game, const std::string& code) {
    print({{"game", toQString(game.info().id)}, {"code", toQString(code)}});
}

Result<> shareStoredGame(Invocation& invocation) {
    TRY_LET(library, invocation.openLibrary());
    TRY_LET(session, library->load(toUtf8(invocation.line().value("id"))));
    TRY_LET(game, findGame(library->catalog(), session->info().id));
    printCode(*game, (session->isOver() ? gameCode : puzzleCode)(*game, *session));
    return {};
}

Result<> share(Invocation& invocation) {
    if (invocation.line().has("id") != invocation.operand(0).isEmpty()) {
        return failure(PHRASE("cli", "Give either a GAME or --id. See --help."));
    }
    if (invocation.line().has("id")) {
        return shareStoredGame(invocation);
    }
    TRY_LET(game, invocation.game());
    return invocation.eachItem([&](const InputItem& item) -> Result<> {
        TRY_LET(session, openPuzzle(*game, item));
        printCode(*game, puzzleCode(*game, *session));
        return {};
    });
}

} // namespace

Command shareCommand() {
    return {.name = "share",
            .operands = "[GAME] [FILE]",
            .summary = PHRASE("cli", "Prints the share code of each puzzle, or of a stored game."),
            .options = {{"id", "ID",
                         PHRASE("cli", "A stored game; of an unfinished one, only its puzzle.")}},
            .run = share};
}

} // namespace puzzlebox::cli
