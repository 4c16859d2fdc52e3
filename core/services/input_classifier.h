#pragma once

#include "core/library/exchange/import.h"

namespace puzzlebox {

/// Moves for the puzzle that is shown.
struct MovesInput {
    const Game* game = nullptr;
    std::vector<std::string> moves;
    /// The puzzle that they solve, in a game where a solution alone tells it.
    std::optional<Result<Record>> solved;
};

/// One solve from another program. It is a friend's, unless the player says that it is theirs.
struct LinkInput {
    Record friends;
    Record own;
};

/// A puzzle or a friend's game, moves, or games to import.
using Input = std::variant<Record, MovesInput, LinkInput, ImportSource>;

/// Tells what a pasted text, a file or an argument is, in the same way wherever it arrives.
class InputClassifier {
public:
    /// `likely` is tried first for a puzzle that does not name its game, and may be null.
    InputClassifier(Catalog games, const Game* likely) : games_(games), likely_(likely) {}

    Result<Input> text(const QString& text) const;
    Result<Input> file(const QString& path) const;
    /// Whether an argument is to be read as text, and not as the name of a file.
    static bool isText(const QString& argument);

private:
    Result<Input> classify(const QByteArray& text, const ImportSource& source) const;
    Result<std::optional<Input>> linked(const QByteArray& text, const ImportSource& source) const;
    Result<Record> adoptByAny(const InputItem& item) const;

    Catalog games_;
    const Game* likely_;
};

} // namespace puzzlebox
