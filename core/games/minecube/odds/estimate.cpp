#include "core/games/minecube/odds/estimate.h"

#include <algorithm>
#include <cmath>

namespace puzzlebox::minecube::counting {

namespace {

constexpr int fittingRounds = 40;

/// Keeps the fitting finite even where the sums contradict each other.
double shortOfCertain(double chance) {
    constexpr double margin = 1e-4;
    return std::clamp(chance, margin, 1 - margin);
}

} // namespace

std::vector<double> estimatedChances(const Component& component, double density) {
    std::vector<double> chances(component.boxes.size(), shortOfCertain(density));
    // Iterative proportional fitting: each sum in turn scales the odds of its boxes.
    for (int round = 0; round < fittingRounds; ++round) {
        for (const Sum& sum : component.sums) {
            double expected = 0;
            for (const int box : sum.boxes) {
                expected += chances[box] * component.boxes[box].size();
            }
            const double minedScale = sum.mines / expected;
            const double clearScale = (sum.cells - sum.mines) / (sum.cells - expected);
            for (const int box : sum.boxes) {
                const double mined = chances[box] * minedScale;
                chances[box] = shortOfCertain(mined / (mined + (1 - chances[box]) * clearScale));
            }
        }
    }
    return chances;
}

Ways estimatedWays(int cells, double expectedMines) {
    // Steeper than any true Ways of a thousand cells, and stopping well short of underflow.
    constexpr int halvingsPerMine = 16;
    constexpr int mostHalvings = 900;
    const int peak = static_cast<int>(std::lround(expectedMines));
    Ways ways;
    for (int mines = 0; mines <= cells; ++mines) {
        ways.push_back(
            std::ldexp(1.0, -std::min(std::abs(mines - peak) * halvingsPerMine, mostHalvings)));
    }
    return ways;
}

} // namespace puzzlebox::minecube::counting
