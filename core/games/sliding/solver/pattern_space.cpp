#include "core/games/sliding/solver/pattern_space.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <numeric>

namespace puzzlebox::sliding {
namespace {

/// A permutation's position in lexicographic order.
std::uint16_t rankOf(std::span<const Tile> sequence) {
    int rank = 0;
    for (int place = 0; place < std::ssize(sequence); ++place) {
        rank *= static_cast<int>(sequence.size()) - place;
        for (const Tile later : sequence.subspan(place + 1)) {
            rank += later < sequence[place];
        }
    }
    return rank;
}

} // namespace

PatternSpace::PatternSpace(int width, int height, int tileCount) : tileCount_(tileCount) {
    const int cellCount = width * height;
    assert(cellCount <= mostCells && tileCount <= mostTiles);
    for (int factor = 2; factor <= tileCount; ++factor) {
        orderCount_ *= factor;
    }

    neighbours_.resize(cellCount);
    for (int cell = 0; cell < cellCount; ++cell) {
        for (const int before : {cell % width > 0 ? cell - 1 : -1, cell - width}) {
            if (before >= 0) {
                neighbours_[cell] |= 1U << before;
                neighbours_[before] |= 1U << cell;
            }
        }
    }
    rows_.resize(std::size_t{1} << cellCount);
    for (unsigned cells = 0; cells < 1U << cellCount; ++cells) {
        if (std::popcount(cells) == tileCount) {
            labelCells(cells);
        }
    }
    tabulateReorderings();
}

void PatternSpace::labelCells(std::uint16_t cells) {
    rows_[cells] = static_cast<std::uint16_t>(labels_.size() / mostCells);
    labels_.resize(labels_.size() + mostCells);
    const std::span labels = std::span(labels_).last(mostCells);
    unsigned labelled = cells;
    int place = 0;
    for (int cell = 0; cell < std::ssize(neighbours_); ++cell) {
        if (cells >> cell & 1U) {
            labels[cell] = place++;
        } else if (!(labelled >> cell & 1U)) {
            unsigned region = 0;
            for (unsigned open = 1U << cell; open != 0;) {
                const int reached = std::countr_zero(open);
                labels[reached] = static_cast<std::uint16_t>(blocks_.size());
                region |= 1U << reached;
                open = (open | neighbours_[reached]) & ~(region | cells);
            }
            labelled |= region;
            blocks_.push_back({cells, static_cast<std::uint16_t>(region)});
        }
    }
}

void PatternSpace::tabulateReorderings() {
    reorderings_.resize(tileCount_ * tileCount_ * orderCount_);
    std::vector<Tile> sequence(tileCount_);
    std::iota(sequence.begin(), sequence.end(), Tile{0});
    std::vector<Tile> changed;
    for (int order = 0; order < orderCount_; ++order) {
        for (int oldPlace = 0; oldPlace < tileCount_; ++oldPlace) {
            for (int newPlace = 0; newPlace < tileCount_; ++newPlace) {
                changed = sequence;
                changed.erase(changed.begin() + oldPlace);
                changed.insert(changed.begin() + newPlace, sequence[oldPlace]);
                reorderings_[(oldPlace * tileCount_ + newPlace) * orderCount_ + order] =
                    rankOf(changed);
            }
        }
        std::ranges::next_permutation(sequence);
    }
}

Placement PatternSpace::placementOf(const Board& board, std::span<const Tile> tiles) const {
    Placement placement;
    std::array<Tile, mostTiles> met{};
    std::size_t count = 0;
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        if (std::ranges::binary_search(tiles, board[cell])) {
            placement.cells |= 1U << cell;
            met[count++] = board[cell];
        }
    }
    placement.order = rankOf(std::span(met).first(count));
    return placement;
}

std::vector<PatternSpace::Step> PatternSpace::stepsFrom(int block) const {
    const auto [cells, region] = blocks_[block];
    std::vector<Step> steps;
    for (unsigned tiles = cells; tiles != 0; tiles &= tiles - 1) {
        const int from = std::countr_zero(tiles);
        for (unsigned free = neighbours_[from] & region; free != 0; free &= free - 1) {
            steps.push_back({from, std::countr_zero(free)});
        }
    }
    return steps;
}

} // namespace puzzlebox::sliding
