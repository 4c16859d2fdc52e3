#include "core/games/maze/generator/jump_table.h"

#include <numeric>

namespace puzzlebox::maze {

JumpTable::JumpTable(const Maze& maze, int largest)
    : largest_(largest),
      jumps_(static_cast<std::size_t>(maze.cellCount()) * largest),
      firstEntry_(maze.cellCount() + 1) {
    for (Cell cell = 0; cell < maze.cellCount(); ++cell) {
        for (const Way side : sides) {
            Flight flight(maze, cell, side);
            for (int number = 1; number <= largest; ++number) {
                flight.step();
                if (flight.cell() != cell) {
                    jumps_[indexOf(cell, number)].add(flight.cell(), flight.met());
                }
            }
        }
    }
    indexEntries();
}

void JumpTable::Jumps::add(Cell cell, FaceSet met) {
    for (Exit& known : std::span(exits).first(count)) {
        if (known.cell == cell) {
            known.met &= met;
            return;
        }
    }
    exits[count++] = {static_cast<std::int16_t>(cell), met};
}

void JumpTable::indexEntries() {
    for (const Jumps& jumps : jumps_) {
        for (const Exit exit : std::span(jumps.exits).first(jumps.count)) {
            ++firstEntry_[exit.cell];
        }
    }
    // Each count becomes the end of its range, and is then walked back to the beginning.
    std::partial_sum(firstEntry_.begin(), firstEntry_.end(), firstEntry_.begin());
    entries_.resize(firstEntry_.back());
    for (Cell cell = 0; cell < cellCount(); ++cell) {
        for (int number = 1; number <= largest_; ++number) {
            for (const Exit exit : exits(cell, number)) {
                entries_[--firstEntry_[exit.cell]] = {static_cast<std::int16_t>(cell),
                                                      static_cast<std::int16_t>(number)};
            }
        }
    }
}

} // namespace puzzlebox::maze
