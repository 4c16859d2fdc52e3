#pragma once

#include "core/base/rng.h"
#include "core/games/minecube/field/map.h"

#include <bitset>
#include <cstdint>
#include <unordered_map>
#include <vector>

namespace puzzlebox::minecube {

/// A way of making for the exit without reading a number. It plans again after each mine.
struct WalkStyle {
    /// Which it takes of the steps that lead nearer: any, the one that keeps its heading, or most
    /// often the one along which it has furthest to go.
    enum class Line { Any, Straight, Diagonal };

    Line line = Line::Any;
    /// How many of its steps go anywhere.
    int strayPercent = 0;
    /// How many random cells it visits first.
    int detours = 0;
};

struct BlindRun {
    /// None if it lost. A run that mines shut in ends with those that it has.
    int livesLeft = 0;
    /// The cells that it tried to enter. A mine that moves between other cells changes nothing.
    std::bitset<Grid::mostCells> tried;
};

/// Plays blind runs quickly, on maps that differ only in where their mines are.
class Rehearsal {
public:
    Rehearsal(const Map& map, int lives);

    BlindRun run(const Map& map, WalkStyle style, Rng rng);
    /// The nodes of work done since the last call.
    std::uint64_t takeWork() { return std::exchange(work_, 0); }

private:
    /// For each cell, the steps to a goal; at least `noWay` where there are none.
    using Distances = std::vector<std::int16_t>;
    static constexpr std::int16_t noWay = Grid::mostCells;

    struct Walk {
        WalkStyle style;
        Rng rng;
        Cell at = 0;
        /// The difference between the cells of its last step.
        int heading = 0;
        /// In ascending order.
        std::vector<Cell> hit;
        BlindRun run;
    };

    const Distances& distancesTo(Cell goal, const std::vector<Cell>& blocked);
    Cell waypoint(Rng& rng) const;
    std::optional<Cell> nextCell(const Map& map, Walk& walk, Cell goal,
                                 const Distances& plan) const;
    void walkTo(const Map& map, Walk& walk, Cell goal);

    int lives_;
    std::vector<Coord> coords_;
    /// For each cell, those beside it that are not rocks.
    std::vector<std::vector<Cell>> doors_;
    /// The cells that are not rocks, the outermost first.
    std::vector<Cell> waypoints_;
    /// By goal and blocked cells. Runs meet the same few mines again and again.
    std::unordered_map<std::uint64_t, Distances> plans_;
    std::uint64_t work_ = 0;
};

} // namespace puzzlebox::minecube
