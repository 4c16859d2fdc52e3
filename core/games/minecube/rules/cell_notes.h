#pragma once

#include "core/games/minecube/field/grid.h"

#include <cstdint>
#include <memory>

namespace puzzlebox::minecube {

/// What the player has found out about a cell, or noted on it.
enum class Note : std::uint8_t { None, Flag, Question, Safe, Explored, Exploded };

/// A note for every cell. A state is kept for each move, and most moves change one cell at most,
/// so copies share the pages in which they agree.
class CellNotes {
public:
    Note operator[](Cell cell) const {
        const auto& page = pages_[cell / pageSize];
        return page ? (*page)[cell % pageSize] : Note::None;
    }
    void set(Cell cell, Note note);
    /// Not for Note::None.
    int count(Note note) const;

    std::optional<Cell> firstDifference(const CellNotes& other) const;
    bool operator==(const CellNotes& other) const { return !firstDifference(other); }

private:
    static constexpr int pageSize = Grid::longestSide * Grid::longestSide;
    using Page = std::array<Note, pageSize>;

    /// Null where there are no notes.
    std::array<std::shared_ptr<const Page>, Grid::mostCells / pageSize> pages_;
};

} // namespace puzzlebox::minecube
