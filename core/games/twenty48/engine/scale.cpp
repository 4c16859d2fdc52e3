#include "core/games/twenty48/engine/scale.h"

#include <algorithm>
#include <numeric>

namespace puzzlebox::twenty48 {
namespace {

constexpr std::array<int, Scale::stretchCount> measuredPercents{
    303, 310, 315, 318, 324, 327, 333, 334, 357, 365, 375, 378, 396, 402, 393, 381,
    280, 285, 291, 292, 303, 308, 301, 287, 277, 270, 260, 248, 250, 235, 235, 257,
    190, 192, 193, 192, 195, 194, 190, 182, 160, 154, 145, 134, 132, 121, 127, 118,
    105, 98,  89,  81,  77,  68,  61,  54,  47,  38,  30,  25,  30,  28,  41,  71};

int pointsInStore(const Board& board) {
    int points = 0;
    int carried = 0;
    for (int rank = 1; rank < Board::topRank; ++rank) {
        carried = (carried + static_cast<int>(std::ranges::count(board.ranks, rank))) / 2;
        points += carried * tileOf(rank + 1);
    }
    return points;
}

int stretchOf(const Board& board) {
    constexpr int half = Scale::stretchCount / 2;
    const int sum =
        std::transform_reduce(board.ranks.begin(), board.ranks.end(), 0, std::plus(), tileOf);
    // A stretch that ends with a new largest tile lasts until that is made.
    const int stretch = std::min(sum, 2 * tileOf(board.bestRank()) - 1) / Scale::stretchSum;
    return stretch < half ? stretch : half + stretch % half;
}

} // namespace

std::span<const int, Scale::stretchCount> Scale::percents() {
    return measuredPercents;
}

Scale::Scale(const Board& board, const Board& narrow)
    : stretch_(stretchOf(board)),
      inStore_(pointsInStore(board)),
      narrowInStore_(pointsInStore(narrow)) {}

int Scale::points(int narrowValue) const {
    if (narrowValue < narrowInStore_) {
        return static_cast<int>(std::int64_t{narrowValue} * inStore_ / narrowInStore_);
    }
    return inStore_ + static_cast<int>(std::int64_t{narrowValue - narrowInStore_} *
                                       measuredPercents[stretch_] / 100);
}

} // namespace puzzlebox::twenty48
