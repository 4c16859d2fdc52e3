#include "core/library/exchange/import.h"

#include "app/cli/command.h"
#include "core/formats/text.h"

namespace puzzlebox::cli {
namespace {

Result<std::optional<DateOrder>> dateOrderFrom(const CommandLine& line) {
    if (!line.has("dates")) {
        return std::nullopt;
    }
    const std::string name = toUtf8(line.value("dates"));
    if (const std::optional<DateOrder> order = dateOrderNames.find(lowerCase(name))) {
        return order;
    }
    return failure(PHRASE("cli", "There is no order of dates “%1”: use dmy or mdy."),
                   excerpt(name));
}

Result<> importFile(Invocation& invocation) {
    TRY_LET(dateOrder, dateOrderFrom(invocation.line()));
    TRY_LET(library, invocation.openLibrary());
    const Result<ImportPlan> plan =
        planImport(*library, invocation.operand(0), dateOrder, invocation.context().budget);
    if (!plan && plan.error().phrase() == ambiguousDatesPhrase) {
        return failure(PHRASE("cli", "%1 Say which with --dates dmy or --dates mdy."),
                       plan.error());
    }
    TRY(plan);
    TRY_LET(tally, applyImport(*library, *plan));
    print({{"added", tally.added},
           {"skipped", tally.skipped},
           {"repaired", plan->repaired},
           {"shelved", static_cast<int>(plan->shelf.size())},
           {"forks", plan->forks.count},
           {"revived", plan->revived.count},
           {"group_conflicts", static_cast<int>(plan->groupConflicts.size())}});
    return {};
}

} // namespace

Command importCommand() {
    return {.name = "import",
            .operands = "FILE",
            .summary = PHRASE("cli", "Merges an export, or scores from the web, into the library."),
            .options = {{"dates", "dmy|mdy",
                         PHRASE("cli", "Day or month first, if the file leaves it open.")}},
            .run = importFile};
}

} // namespace puzzlebox::cli
