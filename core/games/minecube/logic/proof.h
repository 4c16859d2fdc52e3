#pragma once

#include "core/games/minecube/logic/deducer.h"

#include <compare>
#include <optional>
#include <vector>

namespace puzzlebox::minecube {

/// Why a cell is safe: a number that counts it, or the mine total, already has all its mines.
struct Proof {
    /// Empty where it is the mine total.
    std::optional<Number> full;
    /// A second number, which forces `forcedMines` into the cells that it shares with `full`.
    std::optional<Number> forcing;
    int forcedMines = 0;
    /// The rest of the mines of `full`, each exploded or proven.
    int knownMines = 0;

    /// The cells that this last step takes as proven.
    std::vector<Cell> minesFirst;
    std::vector<Cell> safeFirst;
    /// Whether proving those took the mine total.
    bool totalFirst = false;
    /// The cells whose numbers make up the whole proof, those of the last step first.
    std::vector<Cell> clues;
    /// Grows with the number of steps and with how hard they are to see. A zero takes 1.
    int effort = 0;
};

/// Applies the Deducer to one position, and finds a simple proof for what it decided.
class Prover {
public:
    explicit Prover(const Knowledge& knowledge);

    const std::vector<Known>& cells() const { return deducer_.cells(); }
    /// The cell must be safe in `cells()`, and unknown in the position.
    Proof proofOfSafe(Cell cell);
    /// Likewise for a mine. `forcing` counts it, and needs every cell that it has left beside those
    /// that it shares with `full`, if there is one. These hold at most `forcedMines`.
    Proof proofOfMine(Cell cell);

private:
    /// Every rule has one form. The cells that `forcing` does not share with `full` are too few for
    /// its mines, and what must go to the shared cells is all that `full` lacks. So the first's own
    /// cells are mines and the second's own are safe. Each is an index into the numbers, or `none`.
    struct Step {
        static constexpr int none = -1;
        /// The mine total, as a number that counts every cell.
        static constexpr int total = -2;

        int forcing = none;
        int full = none;

        bool operator==(const Step&) const = default;
        auto operator<=>(const Step&) const = default;
    };

    struct Argument {
        Step step;
        int forcedMines = 0;
        /// Cells that had to be decided first.
        std::vector<Cell> premises;
        /// This step and all that lead to it, in ascending order.
        std::vector<Step> steps;
        int effort = 0;
    };

    Known knownBefore(Cell cell, Cell target) const;
    Patch ownCells(int number, int other) const;
    std::optional<Argument> tryStep(Step step, Cell target) const;
    std::vector<Argument> argumentsFor(Cell target) const;
    const Argument& simplestFor(Cell target);
    int effortOf(Step step) const;
    Proof proofOf(Cell cell);

    Grid grid_;
    int mineTotal_;
    Patches patches_;
    Deducer deducer_;
    /// When each cell was decided, from 1; 0 if it was known or never was. An argument may rest
    /// only on earlier cells, so none is circular.
    std::vector<int> turns_;
    std::vector<std::optional<Argument>> simplest_;
};

} // namespace puzzlebox::minecube
