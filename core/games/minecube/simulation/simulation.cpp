#include "core/games/minecube/simulation/simulation.h"

#include "core/games/minecube/odds/deduction.h"
#include "core/games/minecube/odds/odds.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace puzzlebox::minecube::simulation {

namespace {

void addRocks(Map& map, int rocks, Rng& rng) {
    constexpr int clusterSize = 4;
    Cell cell = 0;
    for (int step = 0; rocks > 0; ++step) {
        cell = step % clusterSize == 0 ? rng.below(map.grid.cellCount())
                                       : rng.pick(map.grid.beside(cell));
        if (map.isOpen(cell)) {
            map.terrain[cell] = Terrain::Rock;
            --rocks;
        }
    }
}

/// Not the game's own generator, so that a benchmark's positions stay the same when that changes.
Map randomMap(const Setup& setup, Rng& rng) {
    const Grid grid{setup.size};
    std::vector<Cell> cells(grid.cellCount());
    std::iota(cells.begin(), cells.end(), 0);
    while (true) {
        Map map{.grid = grid, .terrain = std::vector(cells.size(), Terrain::Open)};
        addRocks(map, setup.rocks, rng);
        std::vector<Cell> open = cells;
        std::erase_if(open, [&](Cell cell) { return !map.isOpen(cell); });
        rng.shuffle(open);
        for (int mine = 0; mine < setup.mines; ++mine) {
            map.terrain[open[mine]] = Terrain::Mine;
        }
        map.start = open[setup.mines];
        map.exit = open[setup.mines + 1];
        const bool farApart =
            2 * grid.manhattan(map.start, map.exit) > grid.manhattan(0, cells.back());
        if (farApart && map.shortestRoute()) {
            return map;
        }
    }
}

void reveal(const Game& game, Cell cell, Knowledge& position) {
    const Map& map = game.map;
    position.cells[cell] = map.isMine(cell) ? Known::Mine : Known::Safe;
    if (!map.isMine(cell)) {
        position.clues.push_back({cell, map.minesAmong(map.grid.around(cell))});
        if (game.setup.sixNeighbours) {
            position.clues.back().beside = map.minesAmong(map.grid.beside(cell));
        }
    }
}

/// The cells that share a face with an explored one, and are neither explored nor known obstacles.
std::vector<Cell> stepsFrom(const Knowledge& position) {
    std::vector<bool> seen(position.cells.size());
    for (const Clue& clue : position.clues) {
        seen[clue.cell] = true;
    }
    std::vector<Cell> steps;
    for (const Clue& clue : position.clues) {
        for (const Cell cell : position.grid.beside(clue.cell)) {
            if (!seen[cell] && position.cells[cell] != Known::Mine &&
                position.cells[cell] != Known::Rock) {
                seen[cell] = true;
                steps.push_back(cell);
            }
        }
    }
    return steps;
}

/// Keeps the steps with the lowest chance of a mine, or none if all are mines.
void keepLeastRisky(std::vector<Cell>& steps, const Odds& odds) {
    std::erase_if(steps, [&](Cell cell) { return odds.proven[cell] == Known::Mine; });
    // Rounded, so that the last bits of a sum cannot break a tie.
    const auto risk = [&](Cell cell) { return std::lround(odds.mineChance[cell] * 999'983); };
    if (!steps.empty()) {
        const long least = risk(std::ranges::min(steps, {}, risk));
        std::erase_if(steps, [&](Cell cell) { return risk(cell) > least; });
    }
}

} // namespace

Knowledge Game::positionAfter(int steps) const {
    Knowledge position{map.grid, setup.mines};
    for (const Terrain terrain : map.terrain) {
        position.cells.push_back(terrain == Terrain::Rock ? Known::Rock : Known::Nothing);
    }
    position.cells[map.exit] = Known::Safe;
    reveal(*this, map.start, position);
    for (const Cell cell : map.grid.around(map.start)) {
        if (setup.preExplored && map.isOpen(cell) && cell != map.exit) {
            reveal(*this, cell, position);
        }
    }
    for (int step = 0; step < steps; ++step) {
        reveal(*this, entered[step], position);
    }
    return position;
}

Game simulate(const Setup& setup, Player player, Rng& rng) {
    Game game{setup, randomMap(setup, rng)};
    const Map& map = game.map;
    Knowledge position = game.positionAfter(0);
    std::vector<Known> proven = position.cells;
    const auto isSafe = [&](Cell cell) { return proven[cell] == Known::Safe; };

    for (int lives = setup.lives; lives > 0;) {
        std::vector<Cell> steps = stepsFrom(position);
        if (player == Player::Walker || std::ranges::none_of(steps, isSafe)) {
            proven = counting::deduce(position).value().cells;
        }
        if (std::ranges::any_of(steps, isSafe)) {
            std::erase_if(steps, std::not_fn(isSafe));
        } else {
            Budget budget(defaultOddsBudget);
            const Odds odds = computeOdds(position, budget).value();
            keepLeastRisky(steps, odds);
            if (budget.spent() > game.mostNodes) {
                game.mostNodes = budget.spent();
                game.costliestStep = static_cast<int>(game.entered.size());
            }
        }
        if (steps.empty()) {
            break;
        }
        rng.shuffle(steps);
        const Cell next = player == Player::Explorer
                              ? steps.front()
                              : std::ranges::min(steps, {}, [&](Cell cell) {
                                    return map.grid.manhattan(cell, map.exit);
                                });
        game.entered.push_back(next);
        reveal(game, next, position);
        lives -= map.isMine(next) ? 1 : 0;
        if (player == Player::Walker && next == map.exit) {
            break;
        }
    }
    return game;
}

} // namespace puzzlebox::minecube::simulation
