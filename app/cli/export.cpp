#include "core/library/exchange/export.h"

#include "app/cli/command.h"
#include "core/formats/text.h"

namespace puzzlebox::cli {
namespace {

Result<> exportFile(Invocation& invocation) {
    const std::string format = lowerCase(toUtf8(invocation.line().value("format")));
    if (format != "json" && format != "csv") {
        return failure(PHRASE("cli", "There is no format “%1”: use json or csv."), excerpt(format));
    }
    TRY_LET(games, invocation.chosenGames());
    TRY_LET(library, invocation.openLibrary());
    const auto write = format == "json" ? exportJson : exportCsv;
    TRY_LET(tally,
            write(*library, games, invocation.line().value("out"), invocation.context().budget));
    for (const Message& cause : tally.unreadable) {
        printError(cause);
    }
    if (tally.emptyCells > 0) {
        printError({emptyCellsPhrase, tally.emptyCells});
    }
    print({{"exported", tally.exported},
           {"empty_cells", tally.emptyCells},
           {"unreadable", static_cast<qint64>(tally.unreadable.size())}});
    return {};
}

} // namespace

Command exportCommand() {
    return {
        .name = "export",
        .summary = PHRASE("cli", "Writes the library to a file."),
        .options = {{"format", "json|csv",
                     PHRASE("cli", "JSON is whole and imports again; CSV is for spreadsheets.")},
                    {"game", "GAME", PHRASE("cli", "Only this game.")},
                    {"out", "FILE", PHRASE("cli", "The file to write.")}},
        .required = {"format", "out"},
        .run = exportFile};
}

} // namespace puzzlebox::cli
