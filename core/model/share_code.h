#pragma once

#include "core/model/game.h"

/// A puzzle, or a finished game, as text for a friend. docs/formats.md describes the bits.
namespace puzzlebox {

/// A longer code is more than a chat message holds, and is better sent as a file.
inline constexpr std::size_t longestChatCode = 1000;
inline constexpr const char* codeFileSuffix = "puzzlebox";

inline constexpr Phrase noCodePhrase =
    PHRASE("share", "There is no share code in this text. A code starts with PB.");

std::string puzzleCode(const Game& game, const Session& session);
/// The puzzle and every event of a game that is over. Of an exercise, only the puzzle.
std::string gameCode(const Game& game, const Session& session);

/// The first code in `text`, or nothing if there is none. A puzzle has the origin `Shared` and no
/// events. A game has the origin `Received`, has gone through its rules, and always has the same
/// id.
Result<std::optional<Record>> readCode(std::string_view text, Catalog catalog);

} // namespace puzzlebox
