#include "core/games/minecube/coach/safe_walk.h"

#include "core/games/minecube/field/route.h"
#include "core/games/minecube/logic/deducer.h"
#include "core/games/minecube/logic/survey.h"
#include "core/games/minecube/odds/odds.h"

#include <algorithm>

namespace puzzlebox::minecube {
namespace {

struct WalkPlan {
    /// A step nearer the exit is worth walking this many steps for.
    int pull = 0;
    /// For each cell, whether it may be entered.
    std::vector<bool> allowed;
    /// What the exact engine may spend before every step, beside its full budget when all is stuck.
    std::uint64_t eagerNodes = 0;
};

/// It knows the map, but uses that only to choose among cells that are proven safe.
class Walker {
public:
    Walker(const Map& map, const Routes& fromExit, const WalkPlan& plan, Budget& budget)
        : map_(map),
          fromExit_(fromExit),
          plan_(plan),
          budget_(budget),
          knowledge_(leastKnowledge(map)),
          deducer_(knowledge_),
          isRead_(map.grid.cellCount()) {
        for (const Clue& clue : knowledge_.clues) {
            isRead_[clue.cell] = true;
        }
    }

    SafeWalk run() && {
        while (player() != map_.exit) {
            if (budget_.cancelled()) {
                return {.certainty = Certainty::OutOfBudget};
            }
            if (plan_.eagerNodes > 0) {
                countLayouts(plan_.eagerNodes);
            }
            if (!advance()) {
                const Certainty certainty = countLayouts(defaultOddsBudget);
                if (!advance()) {
                    return {.certainty = certainty};
                }
            }
        }
        return {std::move(walk_)};
    }

private:
    Cell player() const { return walk_.empty() ? map_.start : walk_.back(); }

    Certainty countLayouts(std::uint64_t nodes) {
        knowledge_.cells = deducer_.cells();
        Budget share(nodes, budget_);
        // The numbers come from a real map, so they cannot contradict each other.
        const Odds odds = computeOdds(knowledge_, share).value();
        for (Cell cell = 0; cell < map_.grid.cellCount(); ++cell) {
            if (odds.proven[cell] != Known::Nothing) {
                deducer_.learn(cell, odds.proven[cell]);
            }
        }
        return odds.certainty;
    }

    std::optional<Cell> nextGoal(const Routes& routes) const {
        if (routes.reaches(map_.exit)) {
            return map_.exit;
        }
        const auto cost = [&](Cell cell) {
            return std::pair(routes.distance(cell) + plan_.pull * fromExit_.distance(cell),
                             routes.distance(cell));
        };
        std::optional<Cell> goal;
        for (Cell cell = 0; cell < map_.grid.cellCount(); ++cell) {
            if (routes.reaches(cell) && !isRead_[cell] && (!goal || cost(cell) < cost(*goal)) &&
                wouldTellMore(map_.grid, deducer_.cells(), cell)) {
                goal = cell;
            }
        }
        return goal;
    }

    bool advance() {
        deducer_.applyAll();
        const Routes routes(map_.grid, player(), [this](Cell cell) {
            return deducer_.cells()[cell] == Known::Safe && plan_.allowed[cell];
        });
        const std::optional<Cell> goal = nextGoal(routes);
        for (const Cell cell : goal ? routes.to(*goal) : std::vector<Cell>()) {
            walk_.push_back(cell);
            if (!isRead_[cell]) {
                isRead_[cell] = true;
                knowledge_.clues.push_back(plainClue(map_, cell));
                deducer_.read(knowledge_.clues.back());
            }
        }
        return goal.has_value();
    }

    const Map& map_;
    const Routes& fromExit_;
    const WalkPlan& plan_;
    Budget& budget_;
    Knowledge knowledge_;
    Deducer deducer_;
    std::vector<bool> isRead_;
    std::vector<Cell> walk_;
};

/// The cells of a walk that the rules cannot do without. Those furthest off the way go first.
std::vector<bool> essentialCells(const Map& map, const Routes& fromExit, std::vector<Cell> cells,
                                 Budget& budget) {
    SurveyTerms terms{.allowed = std::vector<bool>(map.grid.cellCount())};
    terms.allowed[map.start] = true;
    std::erase_if(cells, [&](Cell cell) {
        const bool isRepeat = terms.allowed[cell];
        terms.allowed[cell] = true;
        return isRepeat;
    });
    std::ranges::stable_sort(cells, std::greater(), [&](Cell cell) {
        return map.grid.manhattan(map.start, cell) + fromExit.distance(cell);
    });
    for (const Cell cell : cells) {
        terms.allowed[cell] = false;
        terms.allowed[cell] = budget.cancelled() || !survey(map, terms, budget).reachesExit;
    }
    return std::move(terms.allowed);
}

} // namespace

SafeWalk guessFreeWalk(const Map& map, Budget& budget) {
    const Routes fromExit(map.grid, map.exit, [&](Cell cell) { return map.isOpen(cell); });
    const auto walkBy = [&](const WalkPlan& plan) {
        return Walker(map, fromExit, plan, budget).run();
    };
    const std::vector<bool> anywhere(map.grid.cellCount(), true);
    SafeWalk best = walkBy({2, anywhere});
    if (!best.cells) {
        return best;
    }
    const auto keepIfShorter = [&](const WalkPlan& plan) {
        SafeWalk other = walkBy(plan);
        if (other.cells && other.cells->size() < best.cells->size()) {
            best = std::move(other);
        }
    };
    if (!survey(map, {}, budget).reachesExit) {
        // The first walk tried everything else before each count.
        constexpr std::uint64_t quickCount = 1'000'000;
        keepIfShorter({2, anywhere, quickCount});
        return best;
    }
    // Each pull wanders over other cells, and so leaves another set to be thinned out.
    constexpr std::uint64_t thinningNodes = 10'000'000;
    Budget share(thinningNodes, budget);
    for (const int pull : {2, 1, 4, 0, 3, 8}) {
        const SafeWalk rough = share.exhausted() ? SafeWalk() : walkBy({pull, anywhere});
        if (!rough.cells) {
            break;
        }
        const std::vector<bool> essential = essentialCells(map, fromExit, *rough.cells, share);
        for (const int finalPull : {-1, 0, 1}) {
            keepIfShorter({finalPull, essential});
        }
    }
    return best;
}

} // namespace puzzlebox::minecube
