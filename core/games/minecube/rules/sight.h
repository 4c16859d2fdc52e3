#pragma once

#include "core/games/minecube/field/knowledge.h"
#include "core/games/minecube/field/route.h"
#include "core/games/minecube/rules/rules.h"

namespace puzzlebox::minecube {

enum class Look { Unexplored, Flag, Question, Safe, Explored, Exploded, Rock, Exit };

/// What the player can see of a position. Boards, odds and hints ask this and never the map, so
/// the mines and a hidden exit are kept secret in one place. It refers to its arguments.
class Sight {
public:
    enum class Flags { Ignored, AsMines };

    Sight(const Puzzle& puzzle, const State& state) : puzzle_(&puzzle), state_(&state) {}

    const Grid& grid() const { return puzzle_->map.grid; }
    const Modifiers& modifiers() const { return puzzle_->modifiers; }
    Cell start() const { return puzzle_->map.start; }
    Cell player() const { return state_->player; }
    /// Empty while it is hidden.
    std::optional<Cell> exit() const;
    /// The Manhattan distance, which is shown even while the exit is hidden.
    int exitDistance() const { return grid().manhattan(player(), puzzle_->map.exit); }
    int livesLeft() const { return puzzle_->lives - state_->minesHit; }
    int mineTotal() const { return puzzle_->map.count(Terrain::Mine); }
    /// The total, less flags and exploded mines.
    int minesLeft() const;

    Look look(Cell cell) const;
    /// Whether it is unexplored, with a mark or without.
    bool isUnexplored(Cell cell) const;
    bool showsNumber(Cell cell) const;
    std::optional<Clue> clue(Cell cell) const;
    Knowledge knowledge(Flags flags) const;

    /// Refuses a rock, an exploded mine and a flag.
    Result<> checkEntry(Cell cell) const;
    /// The cell that a step would try to enter, or why it is refused.
    Result<Cell> destination(Direction direction) const;
    /// The walks from the player that keep to explored cells.
    Routes safeRoutes() const;

private:
    const Puzzle* puzzle_;
    const State* state_;
};

/// Whether it is the visible exit or, while that is hidden, unexplored and at the distance shown.
bool mayBeExit(const Sight& sight, Cell cell);

} // namespace puzzlebox::minecube
