#pragma once

#include "core/formats/item_reader.h"
#include "core/model/engine_context.h"
#include "core/model/session.h"

#include <functional>

namespace puzzlebox {

struct Option {
    const char* name = "";
    /// Empty for an option that takes no value.
    const char* valueName = "";
    Phrase help;
};

/// What the command line hands to a game's own command.
struct CommandInput {
    /// `item` is what the puzzle was read from, with any keys that the rules ignore.
    using Handler = std::function<Result<>(const Session& session, const InputItem& item)>;

    /// Empty for an option that was not given, and an empty string for one that takes no value.
    std::function<std::optional<QString>(const char* name)> option;
    /// Each puzzle of FILE or standard input. It stops at the first error, and adds the line to it.
    std::function<Result<>(const Handler&)> eachPuzzle;
    EngineContext context;
};

/// A command that a game adds to the command line: `puzzlebox-cli NAME [OPTIONS] [FILE]`.
struct GameCommand {
    const char* name = "";
    Phrase summary;
    std::vector<Option> options;
    /// The options without which it cannot run.
    std::vector<const char*> required;
    /// It needs QtGui's fonts, though no display.
    bool paints = false;
    /// Returns the line to print.
    Result<QJsonObject> (*run)(const CommandInput&) = nullptr;
};

} // namespace puzzlebox
