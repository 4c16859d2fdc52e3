#pragma once

#include "core/games/twenty48/engine/bitboard.h"

/// What the network looks at: four shapes of six cells, each in the board's eight symmetries.
///
///     X X X X    . . . .    X X X .    . . . .
///     X X . .    X X X X    X X X .    X X X .
///     . . . .    X X . .    . . . .    X X X .
///     . . . .    . . . .    . . . .    . . . .
///
/// A weight for every six ranks would take 67 million, too many to ship or to keep in a cache. So
/// each shape is seen three times, through bands that tell only eight kinds of cell apart: one for
/// small tiles, one for middling and one for large. That takes 3 million a stage, and what is
/// learned about small tiles beside a 1024 holds beside a 4096 too.
namespace puzzlebox::twenty48::tuples {

inline constexpr std::size_t shapeCount = 4;
inline constexpr std::size_t bandCount = 3;
inline constexpr std::size_t featureCount = 8 * shapeCount * bandCount;
inline constexpr std::size_t tableSize = std::size_t{1} << 18U;
inline constexpr std::size_t stageSize = shapeCount * bandCount * tableSize;
/// What a mistake costs depends on how much is still to come, so each stage of a game has weights
/// of its own: before 8192, after it, and the finish of 16384.
inline constexpr std::size_t stageCount = 3;
inline constexpr std::size_t weightCount = stageCount * stageSize;
inline constexpr std::size_t finishStage = 2;
/// The sum of the tiles from 8192 down to 512.
inline constexpr unsigned finishSum = 16384 - 512;
inline constexpr int bestKnownRank = 13;

/// With any tile above 8192 shown as one.
constexpr Bitboard capped(Bitboard board) {
    const Bitboard above = board >> 3U & board >> 2U & board >> 1U & 0x1111111111111111U;
    return (board & ~(above << 1U)) | above;
}

/// Of a capped board.
inline std::size_t stageOf(Bitboard board) {

    if ((board >> 3U & board >> 2U & board & 0x1111111111111111U) == 0) {
        return 0;
    }
    return tileSum(board) >= finishSum ? finishStage : 1;
}

/// The kind of cell that each rank is, in each band.
inline constexpr std::array<std::array<std::uint8_t, 16>, bandCount> kinds{
    {{0, 1, 2, 3, 4, 5, 6, 7, 7, 7, 7, 7, 7, 7, 7, 7},
     {0, 1, 1, 1, 2, 3, 4, 5, 6, 7, 7, 7, 7, 7, 7, 7},
     {0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 7}}};

/// The kinds of up to six cells, three bits each, in one lane a band: all bands are worked out in
/// one go.
using Lanes = std::uint64_t;
inline constexpr unsigned laneWidth = 21;

constexpr Lanes firstCells(Lanes lanes, unsigned count) {
    constexpr Lanes eachLane = 1U | Lanes{1} << laneWidth | Lanes{1} << 2 * laneWidth;
    return lanes & ((1U << 3 * count) - 1) * eachLane;
}

/// For each byte of a bitboard.
inline constexpr std::array<Lanes, 256> pairLanes = [] {
    std::array<Lanes, 256> table{};
    for (std::size_t pair = 0; pair < table.size(); ++pair) {
        for (std::size_t band = 0; band < bandCount; ++band) {
            const Lanes cells = kinds[band][pair % 16] + 8 * kinds[band][pair / 16];
            table[pair] |= cells << band * laneWidth;
        }
    }
    return table;
}();

/// Adds up what `weigh` returns for the index of each of the board's 96 weights. It may have
/// effects: one call a statement keeps their order from being the compiler's choice.
template <class Weigh>
auto sum(Bitboard board, Weigh weigh) {
    board = capped(board);
    const std::size_t stage = stageOf(board) * stageSize;
    const auto inBands = [&](std::size_t shape, Lanes cells) {
        const std::size_t first = stage + shape * bandCount * tableSize;
        auto part = weigh(first + cells % tableSize);
        part += weigh(first + tableSize + (cells >> laneWidth) % tableSize);
        part += weigh(first + 2 * tableSize + (cells >> 2 * laneWidth));
        return part;
    };
    const auto fromEdge = [&](Lanes edge, Lanes second, Lanes third) {
        auto part = inBands(0, edge | firstCells(second, 2) << 12U);
        part += inBands(1, second | firstCells(third, 2) << 12U);
        part += inBands(2, firstCells(edge, 3) | firstCells(second, 3) << 9U);
        part += inBands(3, firstCells(second, 3) | firstCells(third, 3) << 9U);
        return part;
    };

    decltype(weigh(0)) total{};
    const Bitboard turned = transposed(board);
    for (const Bitboard view : {board, mirrored(board), turned, mirrored(turned)}) {
        const auto row = [view](unsigned index) {
            const Bitboard cells = view >> 16 * index;
            return pairLanes[cells & 0xffU] | pairLanes[cells >> 8U & 0xffU] << 6U;
        };
        const std::array rows{row(0), row(1), row(2), row(3)};
        total += fromEdge(rows[0], rows[1], rows[2]);
        total += fromEdge(rows[3], rows[2], rows[1]);
    }
    return total;
}

} // namespace puzzlebox::twenty48::tuples
