#include "core/games/maze/board/move.h"

#include "core/formats/text.h"
#include "core/games/maze/board/flight.h"

#include <algorithm>

namespace puzzlebox::maze {
namespace {

constexpr std::string_view wayLetters = "LRUDOI";

std::string wordOf(Move move) {
    if (move.kind == Move::Kind::Portal) {
        return "P";
    }
    return std::string(move.kind == Move::Kind::Link ? ">" : "") + letterOf(move.way);
}

} // namespace

std::optional<Cell> landing(const Maze& maze, Cell from, Move move) {
    switch (move.kind) {
    case Move::Kind::Portal:
        return maze.portalExit(from);
    case Move::Kind::Link:
        return maze.hasLink(from, move.way) ? maze.shape().beyond(from, move.way) : std::nullopt;
    case Move::Kind::Jump:
        break;
    }
    const Cell to = jump(maze, from, move.way).cell();
    return to != from ? std::optional(to) : std::nullopt;
}

std::optional<Move> moveBetween(const Maze& maze, Cell from, Cell to) {
    for (const Move move : allMoves) {
        if (landing(maze, from, move) == to) {
            const bool turns =
                move.kind == Move::Kind::Jump && !Flight::passes(maze.face(from, move.way));
            return turns ? Move::jump(opposite(move.way)) : move;
        }
    }
    return std::nullopt;
}

std::vector<Move> movesAlong(const Maze& maze, std::span<const Cell> path) {
    std::vector<Move> moves;
    for (std::size_t step = 1; step < path.size(); ++step) {
        moves.push_back(moveBetween(maze, path[step - 1], path[step]).value());
    }
    return moves;
}

char letterOf(Way way) {
    return wayLetters[std::to_underlying(way)];
}

std::optional<Way> wayOf(std::string_view letter) {
    const std::size_t index = letter.size() == 1 ? wayLetters.find(letter) : std::string_view::npos;
    return index != std::string_view::npos ? std::optional(ways[index]) : std::nullopt;
}

std::string notationOf(std::span<const Move> moves) {
    std::vector<std::string> words(moves.size());
    std::ranges::transform(moves, words.begin(), wordOf);
    return join(words, " ");
}

Result<std::vector<Move>> parseNotation(std::string_view text) {
    const std::string plain = upperCase(halfWidth(text));
    std::vector<Move> moves;
    for (const std::string_view word : split(plain, spacesAndCommas)) {
        // Letters may also be run together, as in "RRD>I".
        for (std::string_view rest = word; !rest.empty();) {
            const std::string_view next = rest.substr(0, rest.starts_with('>') ? 2 : 1);
            const auto found = std::ranges::find(allMoves, next, wordOf);
            if (found == allMoves.end()) {
                return failure(
                    PHRASE(
                        "maze",
                        "Move %1 (“%2”) is not one of L, R, U, D, P, >L, >R, >U, >D, >I and >O."),
                    moves.size() + 1, excerpt(word));
            }
            moves.push_back(*found);
            rest.remove_prefix(next.size());
        }
    }
    return moves;
}

} // namespace puzzlebox::maze
