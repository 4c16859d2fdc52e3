#include "core/games/minecube/coach/position_analysis.h"

#include "core/games/minecube/rules/ventures.h"

#include <algorithm>
#include <cmath>

namespace puzzlebox::minecube {

PositionAnalysis::PositionAnalysis(const Sight& sight, Budget& budget)
    : sight_(sight),
      budget_(budget),
      knowledge_(sight.knowledge(Sight::Flags::Ignored)),
      prover_(knowledge_) {}

const Odds& PositionAnalysis::odds() {
    if (!odds_) {
        // The rules add the mine total to what an estimate alone would prove.
        knowledge_.cells = prover_.cells();
        Budget share(defaultOddsBudget, budget_);
        // The numbers come from a real map, so they cannot contradict each other.
        odds_ = computeOdds(knowledge_, share).value();
    }
    return *odds_;
}

Routes PositionAnalysis::openRoutes(Cell origin) const {
    return {sight_.grid(), origin, [this](Cell cell) {
                return proven()[cell] != Known::Mine && proven()[cell] != Known::Rock;
            }};
}

bool PositionAnalysis::isShutIn() const {
    const Routes open = openRoutes(sight_.player());
    for (Cell cell = 0; cell < sight_.grid().cellCount(); ++cell) {
        if (open.reaches(cell) && mayBeExit(sight_, cell)) {
            return false;
        }
    }
    return true;
}

/// For each cell, round rocks and proven mines. All the same while the exit is hidden.
std::vector<int> PositionAnalysis::stepsToExit() const {
    std::vector<int> steps(sight_.grid().cellCount());
    if (const std::optional<Cell> exit = sight_.exit()) {
        const Routes fromExit = openRoutes(*exit);
        for (Cell cell = 0; cell < std::ssize(steps); ++cell) {
            steps[cell] = fromExit.distance(cell);
        }
    }
    return steps;
}

/// A suggestion ends at the first new cell, so that each comes with its own reason.
Suggestion PositionAnalysis::firstLegOf(std::vector<Cell> walk) {
    const auto isNew = [this](Cell cell) { return sight_.look(cell) != Look::Explored; };
    walk.erase(std::ranges::find_if(walk, isNew) + 1, walk.end());
    const Cell target = walk.back();
    if (sight_.exit() == target) {
        return {Suggestion::Basis::Exit, std::move(walk)};
    }
    if (byRules(target) == Known::Safe) {
        return {Suggestion::Basis::Rules, std::move(walk), prover_.proofOfSafe(target)};
    }
    return {Suggestion::Basis::ExactCount, std::move(walk)};
}

/// Once a whole route to the exit is proven, no cell off it is of any use.
std::optional<Suggestion> PositionAnalysis::stepToExit(const Routes& safe) {
    const std::optional<Cell> exit = sight_.exit();
    return exit && safe.reaches(*exit) ? std::optional(firstLegOf(safe.to(*exit))) : std::nullopt;
}

std::optional<Suggestion> PositionAnalysis::safeStep() {
    const Routes routes = provenRoutes(sight_, proven());
    if (std::optional<Suggestion> step = stepToExit(routes)) {
        return step;
    }
    const std::vector<int> ahead = stepsToExit();
    const auto rank = [&](Cell cell) { return std::pair(routes.distance(cell), ahead[cell]); };
    std::vector<Cell> goals = usefulCells(sight_, proven(), routes);
    std::ranges::stable_sort(goals, {}, rank);

    // A click walks any distance, so a longer walk is worth a simpler proof.
    constexpr std::size_t mostCompared = 24;
    goals.resize(std::min(goals.size(), mostCompared));
    std::optional<Suggestion> simplest;
    std::pair<Suggestion::Basis, int> leastCost;
    for (const Cell goal : goals) {
        if (simplest &&
            std::pair(Suggestion::Basis::Rules, routes.distance(goal) + 1) >= leastCost) {
            break;
        }
        Suggestion next = firstLegOf(routes.to(goal));
        const std::pair cost(next.basis, routes.distance(goal) + next.proof.effort);
        if (!simplest || cost < leastCost) {
            simplest = std::move(next);
            leastCost = cost;
        }
    }
    return simplest;
}

std::optional<Suggestion> PositionAnalysis::bestGuess() const {
    const Routes routes = provenRoutes(sight_, proven());
    const std::vector<int> ahead = stepsToExit();
    // Equal odds may differ in their last digits, and then the way to the exit should decide.
    const auto rank = [&](Cell from, Cell cell) {
        return std::pair(std::llround(odds_->mineChance[cell] * 1e9),
                         routes.distance(from) + 2 * ahead[cell]);
    };
    std::optional<Suggestion> best;
    Cell bestFrom = 0;
    for (Cell from = 0; from < sight_.grid().cellCount(); ++from) {
        for (const Cell cell : sight_.grid().beside(from)) {
            if (routes.reaches(from) && proven()[cell] == Known::Nothing &&
                (!best || rank(from, cell) < rank(bestFrom, best->target()))) {
                best = {.walk = routes.to(from), .mineChance = odds_->mineChance[cell]};
                best->walk.push_back(cell);
                bestFrom = from;
            }
        }
    }
    return best;
}

std::optional<Suggestion> PositionAnalysis::suggest() {
    std::optional<Suggestion> suggestion = safeStep();
    if (!suggestion) {
        odds();
        suggestion = safeStep();
    }
    if (isShutIn()) {
        return std::nullopt;
    }
    return suggestion ? suggestion : bestGuess();
}

} // namespace puzzlebox::minecube
