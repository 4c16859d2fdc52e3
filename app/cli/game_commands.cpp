#include "app/cli/command.h"
#include "core/games/catalog.h"

#include <algorithm>

namespace puzzlebox::cli {
namespace {

Result<> runGameCommand(const Game& game, const GameCommand& command, Invocation& invocation) {
    const CommandLine& line = invocation.line();
    const auto option = [&](const char* name) -> std::optional<QString> {
        if (!line.has(name)) {
            return std::nullopt;
        }
        // Qt warns when it is asked for the value of an option that takes none.
        const auto known =
            std::ranges::find(command.options, std::string_view(name), &Option::name);
        return known != command.options.end() && *known->valueName == '\0' ? QString()
                                                                           : line.value(name);
    };
    const auto eachPuzzle = [&](const CommandInput::Handler& handle) {
        const auto open = [&](const InputItem& item) -> Result<> {
            TRY_LET(session, openPuzzle(game, item));
            return handle(*session, item);
        };
        return invocation.eachItem(open, 0);
    };
    TRY_LET(result, command.run({option, eachPuzzle, invocation.context()}));
    print(result);
    return {};
}

} // namespace

std::vector<Command> gameCommands() {
    std::vector<Command> commands;
    for (const Game* game : catalog()) {
        for (const GameCommand& command : game->commands()) {
            commands.push_back({.name = command.name,
                                .operands = "[FILE]",
                                .summary = command.summary,
                                .options = command.options,
                                .required = command.required,
                                .paints = command.paints,
                                .run = [game, &command](Invocation& invocation) {
                                    return runGameCommand(*game, command, invocation);
                                }});
        }
    }
    return commands;
}

} // namespace puzzlebox::cli
