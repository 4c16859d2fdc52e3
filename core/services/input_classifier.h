#pragma once

#include "core/model/game.h"

/// Tells what a file or a piece of text holds. A puzzle that does not name its game is for
/// whichever game reads it, `likely` before the others.
namespace puzzlebox {

/// A share code that is whole, or else damaged; nothing for any other text.
Result<std::optional<Record>> codeIn(const QByteArray& text, Catalog games);
/// The first puzzle.
Result<Record> puzzleIn(const QByteArray& text, Catalog games, const Game* likely);
/// A code, or else the first puzzle.
Result<Record> recordInText(const QByteArray& text, Catalog games, const Game* likely);
/// The same, or nothing if the file is one to import.
Result<std::optional<Record>> recordInFile(const QString& path, Catalog games, const Game* likely);

} // namespace puzzlebox
