#pragma once

#include "core/games/maze/generator/jump_table.h"

namespace puzzlebox::maze {

/// The cells that a wrong move may lead to. Each of them keeps a safe number, one whose jumps all
/// end in the zone, so that a token which has strayed there can never reach the goal.
class ForwardZone {
public:
    /// At first it holds every cell.
    explicit ForwardZone(const JumpTable& table);

    int size() const { return size_; }
    bool contains(Cell cell) const { return standing_[cell] != Standing::Outside; }
    bool isPinned(Cell cell) const { return standing_[cell] == Standing::Pinned; }
    bool isSafe(Cell cell, int number) const { return leaks_[table_.indexOf(cell, number)] == 0; }

    /// Keeps a cell of the zone in it for good.
    void pin(Cell cell);
    /// Takes a cell out, and with it all that lose their last safe number. It changes nothing, and
    /// returns false, if that would take a pinned cell or more than `most` cells.
    bool evict(Cell cell, int most);

    std::size_t checkpoint() const { return changed_.size(); }
    void rollBack(std::size_t checkpoint);

private:
    enum class Standing : std::uint8_t { Inside, Pinned, Outside };

    const JumpTable& table_;
    int size_;
    std::vector<Standing> standing_;
    /// For each cell and number, how many of its jumps leave the zone.
    std::vector<std::uint8_t> leaks_;
    std::vector<int> safeNumbers_;
    /// The cells that are no longer Inside, in the order in which they changed.
    std::vector<Cell> changed_;
};

} // namespace puzzlebox::maze
