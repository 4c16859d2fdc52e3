#include "core/games/minecube/maps/rehearsal.h"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <span>

namespace puzzlebox::minecube {
namespace {

/// A plan's key holds its goal and the mines hit, at this many bits each.
constexpr int keyWidth = 10;
static_assert(Grid::mostCells < 1 << keyWidth);

} // namespace

Rehearsal::Rehearsal(const Map& map, int lives) : lives_(lives), doors_(map.grid.cellCount()) {
    assert(lives * keyWidth <= 64);
    constexpr std::uint64_t nodesPerCell = 10;
    const auto isPassable = [&](Cell cell) { return map.terrain[cell] != Terrain::Rock; };
    coords_.reserve(doors_.size());
    for (Cell cell = 0; cell < map.grid.cellCount(); ++cell) {
        coords_.push_back(map.grid.coord(cell));
        std::ranges::copy_if(map.grid.beside(cell), std::back_inserter(doors_[cell]), isPassable);
        if (isPassable(cell)) {
            waypoints_.push_back(cell);
        }
    }
    std::ranges::stable_sort(waypoints_, std::greater(), [&](Cell cell) {
        int fromMiddle = 0;
        for (const Axis axis : axes) {
            fromMiddle += 1000 * std::abs(2 * coords_[cell][axis] + 1 - map.grid.size[axis]) /
                          map.grid.size[axis];
        }
        return fromMiddle;
    });
    work_ += nodesPerCell * doors_.size();
}

const Rehearsal::Distances& Rehearsal::distancesTo(Cell goal, const std::vector<Cell>& blocked) {
    std::uint64_t key = goal + 1;
    for (const Cell cell : blocked) {
        key = key << keyWidth | (cell + 1);
    }
    Distances& distances = plans_[key];
    if (!distances.empty()) {
        return distances;
    }
    distances.assign(doors_.size(), noWay);
    for (const Cell cell : blocked) {
        distances[cell] = noWay + 1;
    }
    distances[goal] = 0;
    std::vector<Cell> queue{goal};
    queue.reserve(doors_.size());
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const Cell from = queue[head];
        for (const Cell next : doors_[from]) {
            if (distances[next] == noWay) {
                distances[next] = static_cast<std::int16_t>(distances[from] + 1);
                queue.push_back(next);
            }
        }
    }
    work_ += queue.size();
    return distances;
}

/// Direct walkers cover the middle of a map, so most detours lead outwards.
Cell Rehearsal::waypoint(Rng& rng) const {
    constexpr int narrowings = 4;
    constexpr int fewestChoices = 8;
    int choices = static_cast<int>(waypoints_.size());
    for (int narrowing = 0; narrowing < narrowings; ++narrowing) {
        choices = rng.between(std::min(choices, fewestChoices), choices);
    }
    return waypoints_[rng.below(choices)];
}

std::optional<Cell> Rehearsal::nextCell(const Map& map, Walk& walk, Cell goal,
                                        const Distances& plan) const {
    const bool strays = walk.style.strayPercent > 0 && walk.rng.chance(walk.style.strayPercent);
    std::array<std::pair<Cell, int>, directions.size()> choices{};
    int count = 0;
    int weights = 0;
    for (const Cell next : doors_[walk.at]) {
        if ((!strays && plan[next] >= plan[walk.at]) ||
            (walk.run.tried[next] && map.isMine(next))) {
            continue;
        }
        if (walk.style.line == WalkStyle::Line::Straight && !strays &&
            next == walk.at + walk.heading) {
            return next;
        }
        ++weights;
        for (const Axis axis : axes) {
            if (walk.style.line == WalkStyle::Line::Diagonal &&
                coords_[next][axis] != coords_[walk.at][axis]) {
                weights += std::abs(coords_[goal][axis] - coords_[next][axis]);
            }
        }
        choices[count++] = {next, weights};
    }
    const int drawn = count > 1 ? walk.rng.below(weights) : 0;
    for (const auto& [next, upTo] : std::span(choices).first(count)) {
        if (drawn < upTo) {
            return next;
        }
    }
    return std::nullopt;
}

/// Gives up a goal that turns out to be a mine, or to be shut off by them.
void Rehearsal::walkTo(const Map& map, Walk& walk, Cell goal) {
    constexpr std::uint64_t nodesPerStep = 5;
    const Distances* plan = &distancesTo(goal, {});
    while (walk.at != map.exit && walk.run.livesLeft > 0 && !walk.run.tried[goal] &&
           walk.at != goal && (*plan)[walk.at] < noWay) {
        work_ += nodesPerStep;
        const std::optional<Cell> next = nextCell(map, walk, goal, *plan);
        // An older plan holds until a mine leaves it no step.
        if (!next) {
            plan = &distancesTo(goal, walk.hit);
            continue;
        }
        walk.run.tried[*next] = true;
        if (map.isMine(*next)) {
            --walk.run.livesLeft;
            walk.hit.insert(std::ranges::upper_bound(walk.hit, *next), *next);
        } else {
            walk.heading = *next - walk.at;
            walk.at = *next;
        }
    }
}

BlindRun Rehearsal::run(const Map& map, WalkStyle style, Rng rng) {
    Walk walk{.style = style, .rng = rng, .at = map.start, .run = {.livesLeft = lives_}};
    walk.hit.reserve(lives_);
    for (int detour = 0; detour < style.detours; ++detour) {
        walkTo(map, walk, waypoint(walk.rng));
    }
    walkTo(map, walk, map.exit);
    return walk.run;
}

} // namespace puzzlebox::minecube
