#include "core/games/minecube/maps/hardening.h"

#include <algorithm>

namespace puzzlebox::minecube {
namespace {

/// Walkers of one style.
struct WalkerGroup {
    WalkStyle style;
    int walkers = 0;
    /// What a win counts for. Mines that stop detours stop most direct walks too, but not the
    /// other way round.
    int weight = 0;
};

constexpr std::array<WalkerGroup, 6> walkerGroups{{
    {{}, 64, 1},
    {{.line = WalkStyle::Line::Diagonal}, 96, 1},
    {{.strayPercent = 25}, 32, 1},
    {{.detours = 1}, 64, 4},
    {{.line = WalkStyle::Line::Straight, .detours = 1}, 320, 4},
    {{.line = WalkStyle::Line::Straight, .detours = 2}, 380, 4},
}};

/// Walkers get a life more than the player, so that a narrow loss still draws mines to its route.
constexpr int spareLives = 1;
/// A mine that is this many steps from the exit, or fewer, is near it.
constexpr int nearExit = 3;

/// The more lives a run has left, the more it matters.
int easeOf(const BlindRun& run) {
    return run.livesLeft * (run.livesLeft + 1);
}

} // namespace

Hardening::Hardening(Map map, Ambush ambush, Rng& rng, Budget& budget)
    : map_(std::move(map)),
      mostNearExit_(ambush.mostNearExit),
      rng_(rng),
      budget_(budget),
      rehearsal_(map_, ambush.lives + spareLives) {
    for (Cell cell = 0; cell < map_.grid.cellCount(); ++cell) {
        if (map_.isMine(cell)) {
            mines_.push_back(cell);
        }
    }
    for (const WalkerGroup& group : walkerGroups) {
        std::generate_n(std::back_inserter(walkers_), group.walkers, [&] {
            const Rng luck(rng_.next());
            return Walker{group.style, group.weight, luck, rehearsal_.run(map_, group.style, luck)};
        });
    }
    budget_.spend(rehearsal_.takeWork());
}

int Hardening::weightedWins() const {
    int wins = 0;
    for (const Walker& walker : walkers_) {
        wins += walker.run.livesLeft > spareLives ? walker.weight : 0;
    }
    return wins;
}

/// The start must still show 0, and the exit keep two doors.
bool Hardening::mayTakeMine(Cell cell) const {
    const auto isOpen = [this](Cell other) { return map_.isOpen(other); };
    const int toExit = map_.grid.manhattan(cell, map_.exit);
    return isOpen(cell) && toExit > 0 && map_.grid.chebyshev(cell, map_.start) > 1 &&
           (toExit > 1 || std::ranges::count_if(map_.grid.beside(map_.exit), isOpen) > 2);
}

bool Hardening::isNearExit(Cell cell) const {
    return map_.grid.manhattan(cell, map_.exit) <= nearExit;
}

/// Of two cells of one run that arrives, that which more such runs pass.
std::optional<Cell> Hardening::busyCell() {
    std::vector<const BlindRun*> arrivals;
    for (const Walker& walker : walkers_) {
        if (walker.run.livesLeft > 0) {
            arrivals.push_back(&walker.run);
        }
    }
    if (arrivals.empty()) {
        return std::nullopt;
    }
    const BlindRun& chosen = *rng_.pick(arrivals);
    std::vector<Cell> cells;
    for (Cell cell = 0; cell < map_.grid.cellCount(); ++cell) {
        if (chosen.tried[cell] && mayTakeMine(cell)) {
            cells.push_back(cell);
        }
    }
    if (cells.empty()) {
        return std::nullopt;
    }
    const auto passing = [&](Cell cell) {
        return std::ranges::count_if(arrivals,
                                     [&](const BlindRun* run) { return run->tried[cell]; });
    };
    const Cell first = rng_.pick(cells);
    const Cell second = rng_.pick(cells);
    return passing(second) > passing(first) ? second : first;
}

/// Of a few mines that may move to a cell, that which fewest walkers hit.
Cell Hardening::idleMine(Cell to) {
    std::vector<Cell> near;
    std::ranges::copy_if(mines_, std::back_inserter(near),
                         [this](Cell mine) { return isNearExit(mine); });
    const bool isFull = isNearExit(to) && std::ssize(near) >= mostNearExit_;
    std::array<std::pair<std::ptrdiff_t, Cell>, 3> drawn;
    for (auto& [hits, mine] : drawn) {
        mine = rng_.pick(isFull ? near : mines_);
        hits = 0;
        for (const Walker& walker : walkers_) {
            hits += walker.run.tried[mine] ? 1 : 0;
        }
    }
    return std::ranges::min(drawn).second;
}

bool Hardening::tryMove(const Check& check) {
    budget_.spend(walkers_.size() + map_.terrain.size());
    const std::optional<Cell> to = busyCell();
    if (!to) {
        return false;
    }
    const Cell from = idleMine(*to);
    Map changed = map_;
    std::swap(changed.terrain[from], changed.terrain[*to]);
    std::vector<std::pair<Walker*, BlindRun>> reruns;
    int easing = 0;
    const auto rerun = [&](Walker& walker) {
        reruns.emplace_back(&walker, rehearsal_.run(changed, walker.style, walker.luck));
        easing += walker.weight * (easeOf(reruns.back().second) - easeOf(walker.run));
    };
    // The gains come from the runs that arrived by way of the new mine. With those known, a bad
    // move is given up as soon as the other runs outweigh them.
    const auto mayGain = [&](const BlindRun& run) { return run.tried[*to] && run.livesLeft > 0; };
    for (Walker& walker : walkers_) {
        if (mayGain(walker.run)) {
            rerun(walker);
        }
    }
    for (Walker& walker : walkers_) {
        if (easing <= 0 && !mayGain(walker.run) &&
            (walker.run.tried[from] || walker.run.tried[*to])) {
            rerun(walker);
        }
    }
    budget_.spend(rehearsal_.takeWork());
    if (easing > 0 || !check(changed)) {
        return false;
    }
    map_ = std::move(changed);
    *std::ranges::find(mines_, from) = *to;
    for (const auto& [walker, run] : reruns) {
        walker->run = run;
    }
    return easing < 0;
}

} // namespace puzzlebox::minecube
