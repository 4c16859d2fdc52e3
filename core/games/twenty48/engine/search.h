#pragma once

#include "core/games/twenty48/board/board.h"
#include "core/games/twenty48/engine/network.h"

#include <optional>
#include <span>

namespace puzzlebox::twenty48 {

/// What the engine makes of a position.
struct Evaluation {
    /// For each of `directions` that is legal, the points that the engine expects from here to the
    /// end of the game, the move's own included.
    std::array<std::optional<int>, 4> values;
    /// How many moves it looked ahead, along the likeliest spawns.
    int depth = 0;
    /// The positions at which its last pass ended, counted once for each way to reach them.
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
///
/// A line is followed until it has become too unlikely, and so furthest where the board is tight.
/// Its `reach` is how many more times its chance may halve.
class Search {
public:
    static constexpr std::uint32_t usualLeaves = 48'000;

    /// It reaches further for as long as the next pass should take at most `leafLimit` leaves, in
    /// the end for the best moves only. A board with few large tiles gets a part of that. With 0 it
    /// looks two moves ahead.
    Search(const Network& network, int twosPercent, std::uint32_t leafLimit = usualLeaves);

    Evaluation evaluate(const Board& board);

private:
    struct Estimate {
        int value = 0;
        std::uint32_t leaves : 27 = 0;
        std::uint32_t depth : 5 = 0;
    };

    struct Remembered {
        Bitboard afterstate = 0;
        int reach = 0;
        Estimate estimate;
    };

    struct Glance {
        Bitboard afterstate = 0;
        int value = 0;
    };

    /// Searches some of the moves, and lets the values of the others follow.
    void deepen(Evaluation& evaluation, const std::array<Afterstate, 4>& options,
                std::span<const std::size_t> contenders, int reach);
    /// The network's own opinion.
    int glance(Bitboard afterstate);
    Estimate beforeSpawn(Bitboard afterstate, int reach);
    Estimate overSpawns(Bitboard afterstate, int reach);
    Estimate beforeMove(Bitboard board, int reach);

    const Network& network_;
    const RowTable& rows_ = RowTable::instance();
    /// Of a 2 and of a 4.
    std::array<int, 2> percents_;
    /// What each of them takes from the reach, by the number of empty cells.
    std::array<std::array<int, 2>, Board::cellCount + 1> halvings_{};
    std::uint32_t leafLimit_;
    std::vector<Remembered> memory_;
    std::vector<Glance> glances_;
};

} // namespace puzzlebox::twenty48
