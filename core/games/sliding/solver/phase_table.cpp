#include "core/games/sliding/solver/phase_table.h"

#include "core/games/sliding/solver/geometry.h"

#include <numeric>

namespace puzzlebox::sliding {
namespace {

constexpr std::uint8_t unreached = 255;

/// The homes of the tiles that an index holds. Of the rest, one tile follows from the others.
std::vector<int> homesOf(const Phase& phase, const Board& part) {
    if (phase.kind != Phase::Kind::Rest) {
        return Area(part).cellsOf(phase.edge());
    }
    std::vector<int> homes(part.cellCount() - 2);
    std::iota(homes.begin(), homes.end(), 0);
    return homes;
}

Board goalOf(const Phase& phase, const Board& board) {
    const Area area = phase.areaOn(board);
    return {area.width(), area.height()};
}

} // namespace

bool PhaseTable::exists(const Phase& phase, const Board& board) {
    constexpr std::int64_t mostEntries = 1 << 22;
    if (phase.isGrids()) {
        return false;
    }
    const Board goal = goalOf(phase, board);
    std::int64_t entries = goal.cellCount();
    for (auto left = homesOf(phase, goal).size(); left > 0 && entries <= mostEntries; --left) {
        entries *= goal.cellCount();
    }
    return entries <= mostEntries;
}

PhaseTable::PhaseTable(const Phase& phase, const Board& board) {
    const Board goal = goalOf(phase, board);
    const Geometry geometry(goal);
    const int cells = goal.cellCount();
    const std::vector<int> homes = homesOf(phase, goal);
    weights_.assign(cells, 0);
    weights_[0] = 1;
    int entries = cells;
    int solved = 0;
    for (const int home : homes) {
        weights_[home + 1] = entries;
        solved += home * entries;
        entries *= cells;
    }

    distances_.assign(entries, unreached);
    std::vector<int> queue;
    for (int blank = 0; blank < cells; ++blank) {
        if (phase.kind == Phase::Kind::Rest ? blank == goal.blank()
                                            : std::ranges::count(homes, blank) == 0) {
            distances_[solved + blank] = 0;
            queue.push_back(solved + blank);
        }
    }
    std::vector<int> weightAt(cells);
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const int index = queue[head];
        const int blank = index % cells;
        std::ranges::fill(weightAt, 0);
        for (int digits = index / cells; const int home : homes) {
            weightAt[digits % cells] = weights_[home + 1];
            digits /= cells;
        }
        for (const Geometry::Exit exit : geometry.exits(blank)) {
            const int next = index + (exit.cell - blank) * (1 - weightAt[exit.cell]);
            if (distances_[next] == unreached) {
                distances_[next] = distances_[index] + 1;
                queue.push_back(next);
            }
        }
    }
}

int PhaseTable::distance(const Board& part) const {
    int index = 0;
    for (int cell = 0; cell < part.cellCount(); ++cell) {
        index += cell * weights_[part[cell]];
    }
    return distances_[index];
}

std::vector<Slide> PhaseTable::shortestWay(Board part) const {
    std::vector<Slide> way(distance(part));
    for (int left = static_cast<int>(way.size()); Slide & step : way) {
        --left;
        step = *std::ranges::find_if(slides, [&](Slide slide) {
            Board next = part;
            return next.apply(slide) && distance(next) == left;
        });
        part.apply(step);
    }
    return way;
}

} // namespace puzzlebox::sliding
