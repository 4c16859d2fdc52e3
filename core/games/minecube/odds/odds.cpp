#include "core/games/minecube/odds/odds.h"

#include "core/games/minecube/odds/combination.h"
#include "core/games/minecube/odds/estimate.h"
#include "core/games/minecube/odds/layout_counts.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <limits>
#include <ranges>
#include <utility>

namespace puzzlebox::minecube {

namespace counting {
namespace {

/// Leaves room under 300 MB for the allocator's own waste.
constexpr std::int64_t memoryLimit = std::int64_t{240} << 20;

struct Counted {
    const Component* component = nullptr;
    LayoutCounts layoutCounts;
    /// Of the cells beyond the frontier and all the components counted before this one.
    Ways earlier;
};

struct Tally {
    std::vector<Counted> counted;
    std::vector<const Component*> uncounted;
    /// Of the cells beyond the frontier and all the counted components.
    Ways ways;
};

/// Smaller components are counted sooner than studied, and larger ones take too long between polls.
constexpr int fewestSumsToCombine = 12;
constexpr int mostSumsToCombine = 250;

/// Decides more cells by combining sums, which often splits a large component.
Result<Frontier> narrowedFrontier(Deduction& deduction, const Grid& grid, Budget& budget) {
    while (true) {
        Frontier frontier = frontierOf(deduction);
        std::vector<Verdict> verdicts;
        for (const Component& component : frontier.components) {
            const std::size_t sums = component.sums.size();
            if (sums >= fewestSumsToCombine && sums <= mostSumsToCombine &&
                budget.spend(sums * (4000 + 40 * sums))) {
                std::ranges::move(verdictsOfCombinations(component), std::back_inserter(verdicts));
            }
        }
        if (verdicts.empty()) {
            return frontier;
        }
        TRY_LET(further, deduceFurther(grid, std::move(deduction), verdicts));
        deduction = std::move(further);
    }
}

Result<Tally> tallyOf(const Frontier& frontier, const Grid& grid, Budget& budget) {
    Tally tally{.ways = waysAmong(frontier.beyond.size())};
    std::int64_t bytesLeft = memoryLimit;
    for (const Component& component : frontier.components) {
        CountingLimits limits(budget, bytesLeft);
        const std::optional<JoinTree> tree = planJoins(component, budget);
        auto layoutCounts = tree ? LayoutCounts::take(component, *tree, limits)
                                 : std::unexpected(LayoutCounts::Stop());
        if (layoutCounts) {
            bytesLeft = limits.bytesLeft();
            Ways earlier = std::exchange(tally.ways, combined(layoutCounts->ways(), tally.ways));
            tally.counted.push_back({&component, std::move(*layoutCounts), std::move(earlier)});
        } else if (layoutCounts.error().conflict) {
            return conflictNear(grid, *layoutCounts.error().conflict);
        } else {
            tally.uncounted.push_back(&component);
        }
    }
    return tally;
}

/// `ways` is for the undecided cells, and `decided` the number of mines in the others.
Result<> checkTotal(const Ways& ways, int decided, int total) {
    int fewest = std::numeric_limits<int>::max();
    int most = 0;
    for (int mines = 0; mines < ways.size(); ++mines) {
        if (ways[mines] > 0) {
            fewest = std::min(fewest, decided + mines);
            most = decided + mines;
        }
    }
    if (total < fewest) {
        return failure(
            PHRASE("Odds", "The mine total is %1, but the numbers and flags need at least %2."),
            total, fewest);
    }
    if (total > most) {
        return failure(
            PHRASE("Odds", "The mine total is %1, but the numbers leave room for at most %2."),
            total, most);
    }
    if (ways[total - decided] == 0) {
        return failure(
            PHRASE("Odds", "No layout that fits the numbers and flags has a mine total of %1."),
            total);
    }
    return {};
}

/// Only proof may give a chance of 0 or 1; rounding must not.
void setUncertain(Odds& odds, const Box& box, double chance) {
    constexpr double margin = std::numeric_limits<double>::epsilon();
    for (const Cell cell : box.cells) {
        odds.mineChance[cell] = std::clamp(chance, margin, 1 - margin);
    }
}

/// `layouts` counts the layouts of the whole map by the mines that they put in the box.
void setFromLayouts(Odds& odds, const Box& box, const Ways& layouts) {
    double mined = 0;
    double clear = 0;
    for (int mines = 0; mines <= box.size(); ++mines) {
        mined += layouts[mines] * mines;
        clear += layouts[mines] * (box.size() - mines);
    }
    if (mined > 0 && clear > 0) {
        setUncertain(odds, box, mined / (mined + clear));
        return;
    }
    for (const Cell cell : box.cells) {
        odds.mineChance[cell] = mined > 0 ? 1 : 0;
        odds.proven[cell] = mined > 0 ? Known::Mine : Known::Safe;
    }
}

/// Returns the mines expected in the component.
double setEstimated(Odds& odds, const Component& component, double density) {
    odds.certainty = Certainty::Approximate;
    const std::vector<double> chances = estimatedChances(component, density);
    double expected = 0;
    for (int box = 0; box < chances.size(); ++box) {
        setUncertain(odds, component.boxes[box], chances[box]);
        expected += chances[box] * component.boxes[box].size();
    }
    return expected;
}

/// Returns what stands in for the components' Ways.
Ways setUncounted(Odds& odds, const std::vector<const Component*>& components, double density) {
    int cells = 0;
    double expected = 0;
    for (const Component* component : components) {
        expected += setEstimated(odds, *component, density);
        for (const Box& box : component->boxes) {
            cells += box.size();
        }
    }
    return estimatedWays(cells, expected);
}

/// `completions` has the ways to complete the map for each number of mines in the tally.
void setCounted(Odds& odds, const Tally& tally, const Box& beyond, Ways completions, double density,
                const Budget& budget) {
    for (const Counted& each : std::views::reverse(tally.counted)) {
        const Ways own = each.layoutCounts.ways();
        const Ways rest = completionsOfPart(completions, each.earlier, std::ssize(own));
        if (const auto layouts = each.layoutCounts.layoutsByBox(rest, budget)) {
            for (int box = 0; box < layouts->size(); ++box) {
                setFromLayouts(odds, each.component->boxes[box], (*layouts)[box]);
            }
        } else {
            setEstimated(odds, *each.component, density);
        }
        completions = completionsOfPart(completions, own, std::ssize(each.earlier));
    }
    Ways layouts = waysAmong(beyond.size());
    std::ranges::transform(layouts, completions, layouts.begin(), std::multiplies());
    setFromLayouts(odds, beyond, layouts);
}

} // namespace
} // namespace counting

Result<Odds> computeOdds(const Knowledge& knowledge, Budget& budget) {
    using namespace counting;
    TRY_LET(deduction, deduce(knowledge));
    TRY_LET(frontier, narrowedFrontier(deduction, knowledge.grid, budget));
    TRY_LET(tally, tallyOf(frontier, knowledge.grid, budget));

    Odds odds{.proven = std::move(deduction.cells)};
    int decided = 0;
    for (const Known known : odds.proven) {
        odds.mineChance.push_back(known == Known::Mine ? 1 : 0);
        decided += known == Known::Mine ? 1 : 0;
    }
    const int mines = std::max(knowledge.mineTotal, 0) - decided;
    const auto undecided = std::ranges::count(odds.proven, Known::Nothing);
    const double density = undecided > 0 ? 1.0 * mines / undecided : 0;
    const Ways uncounted = setUncounted(odds, tally.uncounted, density);
    Ways whole = combined(uncounted, tally.ways);
    TRY(checkTotal(whole, decided, knowledge.mineTotal));

    // The whole map is complete, in one way, exactly when it has the right number of mines.
    std::ranges::fill(whole, 0);
    whole[mines] = 1;
    setCounted(odds, tally, frontier.beyond,
               completionsOfPart(whole, uncounted, std::ssize(tally.ways)), density, budget);
    return odds;
}

} // namespace puzzlebox::minecube
