#pragma once

#include "core/games/sliding/board/board.h"

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace puzzlebox::sliding {

/// Where a few chosen tiles are, with all other tiles taken as alike.
struct Placement {
    /// One bit for each cell that holds a chosen tile.
    std::uint16_t cells = 0;
    /// The rank of the permutation in which they are met in reading order.
    std::uint16_t order = 0;

    bool operator==(const Placement&) const = default;
};

/// Numbers the placements of some tiles, together with the region in which they enclose the blank.
/// A *block* is one set of cells with one such region, and has an entry for each order. Moving a
/// tile then costs three small look-ups, and a whole block can be moved at once.
class PatternSpace {
public:
    static constexpr int mostCells = 16;
    static constexpr int mostTiles = 7;

    struct Block {
        std::uint16_t cells;
        std::uint16_t region;
    };
    /// A chosen tile's move into the blank's region. It leaves the blank on `from`.
    struct Step {
        int from;
        int to;
    };

    PatternSpace(int width, int height, int tileCount);

    int tileCount() const { return tileCount_; }
    int orderCount() const { return orderCount_; }
    const std::vector<Block>& blocks() const { return blocks_; }
    std::size_t entryCount() const { return blocks_.size() * orderCount_; }

    /// `tiles` must be in ascending order.
    Placement placementOf(const Board& board, std::span<const Tile> tiles) const;
    std::vector<Step> stepsFrom(int block) const;

    int blockOf(std::uint16_t cells, int blank) const { return label(cells, blank); }

    /// Most steps keep the order, and so lead to an entry close by, which is likely to be cached.
    std::size_t entryOf(Placement placement, int blank) const {
        return placement.order * blocks_.size() + blockOf(placement.cells, blank);
    }

    static std::uint16_t cellsAfter(std::uint16_t cells, Step step) {
        return cells ^ (1U << step.from) ^ (1U << step.to);
    }

    /// What each order becomes by a step.
    const std::uint16_t* reordering(std::uint16_t cells, Step step) const {
        const int oldPlace = label(cells, step.from);
        const int newPlace = label(cellsAfter(cells, step), step.to);
        return &reorderings_[(oldPlace * tileCount_ + newPlace) * orderCount_];
    }

    /// Only a step that passes another chosen tile in reading order changes the order.
    bool keepsOrder(std::uint16_t cells, Step step) const {
        return label(cells, step.from) == label(cellsAfter(cells, step), step.to);
    }

    Placement after(Placement placement, Step step) const {
        return {cellsAfter(placement.cells, step),
                reordering(placement.cells, step)[placement.order]};
    }

private:
    int label(std::uint16_t cells, int cell) const {
        return labels_[rows_[cells] * mostCells + cell];
    }
    void labelCells(std::uint16_t cells);
    void tabulateReorderings();

    int tileCount_;
    int orderCount_ = 1;
    /// For each cell, a bit for each cell next to it.
    std::vector<unsigned> neighbours_;
    std::vector<Block> blocks_;
    /// By set of cells: its row of labels. Few sets have the right size, and dense rows cache well.
    std::vector<std::uint16_t> rows_;
    /// By row, then by cell: a tile's place in reading order, or a free cell's block.
    std::vector<std::uint16_t> labels_;
    /// By a tile's old place, its new place, and the order.
    std::vector<std::uint16_t> reorderings_;
};

} // namespace puzzlebox::sliding
