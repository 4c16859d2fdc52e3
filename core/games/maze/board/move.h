#pragma once

#include "core/base/result.h"
#include "core/games/maze/board/maze.h"

namespace puzzlebox::maze {

struct Move {
    enum class Kind : std::uint8_t { Jump, Link, Portal };

    Kind kind = Kind::Jump;
    /// A portal has none.
    Way way = Way::Left;

    static constexpr Move jump(Way side) { return {Kind::Jump, side}; }
    static constexpr Move link(Way way) { return {Kind::Link, way}; }
    static constexpr Move portal() { return {Kind::Portal}; }

    bool operator==(const Move&) const = default;
};

inline constexpr std::array allMoves{
    Move::jump(Way::Left), Move::jump(Way::Right), Move::jump(Way::Up), Move::jump(Way::Down),
    Move::link(Way::Left), Move::link(Way::Right), Move::link(Way::Up), Move::link(Way::Down),
    Move::link(Way::Out),  Move::link(Way::In),    Move::portal()};

/// Empty where the move does not exist, or ends where it began.
std::optional<Cell> landing(const Maze& maze, Cell from, Move move);
/// Of two jumps that lead there, the one that does not begin by turning round.
std::optional<Move> moveBetween(const Maze& maze, Cell from, Cell to);
/// Each cell of `path` must lead to the next.
std::vector<Move> movesAlong(const Maze& maze, std::span<const Cell> path);

/// One of LRUDOI.
char letterOf(Way way);
std::optional<Way> wayOf(std::string_view letter);

/// "R D >I P"
std::string notationOf(std::span<const Move> moves);
Result<std::vector<Move>> parseNotation(std::string_view text);

} // namespace puzzlebox::maze
