#pragma once

#include "core/games/maze/board/flight.h"

namespace puzzlebox::maze {

/// Where each cell would lead with each number, among a maze's walls.
class JumpTable {
public:
    struct Exit {
        std::int16_t cell = 0;
        /// What the token meets, whichever of the directions that end there it takes.
        FaceSet met = 0;
    };

    struct Entry {
        std::int16_t cell = 0;
        std::int16_t number = 0;
    };

    JumpTable(const Maze& maze, int largest);

    int largest() const { return largest_; }
    int cellCount() const { return static_cast<int>(firstEntry_.size()) - 1; }
    /// Counts every pair of a cell and a number.
    int indexOf(Cell cell, int number) const { return cell * largest_ + number - 1; }

    /// Each other cell once.
    std::span<const Exit> exits(Cell cell, int number) const {
        const Jumps& jumps = jumps_[indexOf(cell, number)];
        return std::span(jumps.exits).first(jumps.count);
    }

    /// The cells that could land on `cell`, with the number that each would need.
    std::span<const Entry> entries(Cell cell) const {
        return std::span(entries_).subspan(firstEntry_[cell],
                                           firstEntry_[cell + 1] - firstEntry_[cell]);
    }

private:
    struct Jumps {
        std::array<Exit, sides.size()> exits;
        std::uint8_t count = 0;

        void add(Cell cell, FaceSet met);
    };

    void indexEntries();

    int largest_;
    std::vector<Jumps> jumps_;
    std::vector<int> firstEntry_;
    std::vector<Entry> entries_;
};

} // namespace puzzlebox::maze
