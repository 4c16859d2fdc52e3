#include "core/games/minecube/coach/spotlight.h"

#include <algorithm>

namespace puzzlebox::minecube {
namespace {

std::vector<Cell> lastStepCells(const Proof& proof) {
    std::vector<Cell> cells;
    for (const std::optional<Number>& number : {proof.forcing, proof.full}) {
        if (number && (cells.empty() || cells.front() != number->cell)) {
            cells.push_back(number->cell);
        }
    }
    return cells;
}

std::vector<Cell> evidenceFor(const Sight& sight, const Suggestion& suggestion) {
    std::vector<Cell> clues = suggestion.proof.clues;
    if (suggestion.basis == Suggestion::Basis::ExactCount || !suggestion.isSafe()) {
        // Every number plays a part; these are the ones that count the cell itself.
        std::ranges::copy_if(sight.grid().around(suggestion.target()), std::back_inserter(clues),
                             [&](Cell cell) { return sight.showsNumber(cell); });
    }
    return clues;
}

/// The unexplored cells into which one number forces its mines.
std::vector<Cell> forcedCells(const Sight& sight, const Proof& proof) {
    std::vector<Cell> cells;
    if (const std::optional<Number>& forcing = proof.forcing) {
        const Patch shared =
            proof.full ? forcing->scope & recentred(proof.full->scope, proof.full->at, forcing->at)
                       : forcing->scope;
        Patches(sight.grid()).forEach(forcing->cell, shared, [&](Cell cell, int /*bit*/) {
            if (sight.isUnexplored(cell)) {
                cells.push_back(cell);
            }
        });
    }
    return cells;
}

} // namespace

std::vector<Cell> letteredCells(const Proof& proof) {
    return proof.clues.size() > 1 ? lastStepCells(proof) : std::vector<Cell>();
}

std::vector<Cell> landmarksOf(const Sight& sight, const Suggestion& suggestion) {
    if (suggestion.basis == Suggestion::Basis::Exit) {
        return {suggestion.target()};
    }
    if (suggestion.proof.full) {
        return lastStepCells(suggestion.proof);
    }
    // An area around the cell itself would give it away.
    const std::vector<Cell>& walk = suggestion.walk;
    return {walk.size() > 1 ? walk[walk.size() - 2] : sight.player()};
}

std::vector<Cell> surroundingsOf(const Grid& grid, const std::vector<Cell>& cells) {
    std::vector<Cell> area;
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        if (std::ranges::any_of(cells,
                                [&](Cell centre) { return grid.chebyshev(centre, cell) <= 1; })) {
            area.push_back(cell);
        }
    }
    return area;
}

Highlight reasonLit(const Sight& sight, const Suggestion& suggestion) {
    const Proof& proof = suggestion.proof;
    return {.evidence = evidenceFor(sight, suggestion),
            .area = forcedCells(sight, proof),
            .lettered = letteredCells(proof),
            .dangers = proof.minesFirst,
            .cleared = proof.safeFirst};
}

} // namespace puzzlebox::minecube
