#pragma once

#include "core/games/twenty48/board/board.h"
#include "core/games/twenty48/engine/network.h"

#include <optional>

namespace puzzlebox::twenty48 {

/// What the engine makes of a position.
struct Evaluation {
    /// For each of `directions` that is legal, the points that the engine expects from here to the
    /// end of the game, the move's own included.
    std::array<std::optional<int>, 4> values;
    /// How many moves it looked ahead.
    int depth = 0;
    /// The positions at that depth, counted once for each way to reach them.
    std::uint32_t leaves = 0;

    std::optional<int> operator[](Direction move) const {
        return values[static_cast<std::size_t>(move)];
    }
    /// The first among equals. Empty where there is no move.
    std::optional<Direction> best() const;
    int bestValue() const { return std::ranges::max(values).value_or(0); }

    bool operator==(const Evaluation&) const = default;
};

/// Expectimax over the network's values. It is given only the board and the odds, so it cannot
/// know a spawn. It counts in integers, and what it searched before changes only its speed: hints,
/// autoplay and reviews agree to the point, on every machine.
class Search {
public:
    static constexpr std::uint32_t usualLeaves = 16'000;

    /// It looks one move further for as long as that should take at most `leafLimit` leaves, and so
    /// furthest where the board is tight.
    Search(const Network& network, int twosPercent, std::uint32_t leafLimit = usualLeaves);

    Evaluation evaluate(const Board& board);

private:
    struct Estimate {
        int value = 0;
        std::uint32_t leaves = 0;
    };

    struct Remembered {
        Bitboard afterstate = 0;
        int value = 0;
        std::uint32_t leaves : 28 = 0;
        std::uint32_t movesAhead : 4 = 0;
    };

    Estimate beforeSpawn(Bitboard afterstate, int movesAhead);
    Estimate overSpawns(Bitboard afterstate, int movesAhead);
    Estimate beforeMove(Bitboard board, int movesAhead);

    const Network& network_;
    const RowTable& rows_ = RowTable::instance();
    int twosPercent_;
    std::uint32_t leafLimit_;
    std::vector<Remembered> memory_;
};

} // namespace puzzlebox::twenty48
