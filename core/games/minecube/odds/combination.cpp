#include "core/games/minecube/odds/combination.h"

#include "core/base/rng.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
#include <utility>

namespace puzzlebox::minecube::counting {

namespace {

/// Two rows make a pair if more than one part in this many of the shorter one cancels.
constexpr int leastCancelling = 5;

/// Equivalent equations over fewer cells: none gets shorter by adding or subtracting another.
std::vector<Combination> shortened(const Equations& equations) {
    std::vector<Combination> rows = equations.rows;
    const int count = static_cast<int>(rows.size());
    // Lengths and angles come from the products of rows, which are updated along with the rows.
    std::vector products(count, std::vector<int>(count));
    std::vector<int> touching;
    for (int box = 0; box < equations.boxes.size(); ++box) {
        touching.clear();
        for (int row = 0; row < count; ++row) {
            if (rows[row].boxFactors[box] != 0) {
                touching.push_back(row);
            }
        }
        for (const int row : touching) {
            for (const int other : touching) {
                products[row][other] += equations.capacities[box];
            }
        }
    }
    for (bool changed = true; std::exchange(changed, false);) {
        for (int row = 0; row < count; ++row) {
            int best = row;
            int bestGain = 0;
            for (int other = 0; other < count; ++other) {
                const int gain = 2 * std::abs(products[row][other]) - products[other][other];
                if (other != row && gain > bestGain) {
                    best = other;
                    bestGain = gain;
                }
            }
            if (best == row) {
                continue;
            }
            const int times = products[row][best] > 0 ? -1 : 1;
            rows[row].add(rows[best], times);
            const int length = products[row][row] - bestGain;
            for (int other = 0; other < count; ++other) {
                products[row][other] += times * products[best][other];
                products[other][row] = products[row][other];
            }
            products[row][row] = length;
            changed = true;
        }
    }
    return rows;
}

} // namespace

void Combination::add(const Combination& other, int times) {
    const auto plus = [times](int own, int added) { return own + times * added; };
    std::ranges::transform(sumFactors, other.sumFactors, sumFactors.begin(), plus);
    std::ranges::transform(boxFactors, other.boxFactors, boxFactors.begin(), plus);
    mines += times * other.mines;
}

Equations equationsOf(const Component& component, const std::vector<int>& sums,
                      const std::vector<bool>& decidedBoxes) {
    Equations equations;
    std::vector<int> columnOf(component.boxes.size(), -1);
    for (const int sum : sums) {
        for (const int box : component.sums[sum].boxes) {
            if (!decidedBoxes[box] && columnOf[box] < 0) {
                columnOf[box] = static_cast<int>(equations.boxes.size());
                equations.boxes.push_back(box);
                equations.capacities.push_back(component.capacity(box));
            }
        }
    }
    for (const int sum : sums) {
        Combination row{std::vector<int>(sums.size()), std::vector<int>(equations.boxes.size()),
                        component.sums[sum].mines};
        row.sumFactors[equations.rows.size()] = 1;
        for (const int box : component.sums[sum].boxes) {
            if (!decidedBoxes[box]) {
                row.boxFactors[columnOf[box]] = 1;
            }
        }
        equations.rows.push_back(std::move(row));
    }
    return equations;
}

std::vector<std::uint64_t> cancellingFactors(const Equations& equations) {
    using Row = std::vector<std::uint64_t>;
    std::vector<Row> rows;
    for (const Combination& equation : equations.rows) {
        Row& row = rows.emplace_back(equation.boxFactors.begin(), equation.boxFactors.end());
        row.insert(row.end(), equation.sumFactors.begin(), equation.sumFactors.end());
    }
    // Gaussian elimination without division, which stays true when the words wrap around.
    for (int box = 0; box < equations.boxes.size(); ++box) {
        auto found = std::ranges::find_if(rows, [&](const Row& row) { return row[box] % 2 == 1; });
        if (found == rows.end()) {
            found = std::ranges::find_if(rows, [&](const Row& row) { return row[box] != 0; });
        }
        if (found == rows.end()) {
            continue;
        }
        const Row pivot = std::move(*found);
        rows.erase(found);
        for (Row& row : rows) {
            const std::uint64_t factor = row[box];
            for (int column = box; factor != 0 && column < row.size(); ++column) {
                row[column] = row[column] * pivot[box] - pivot[column] * factor;
            }
        }
    }
    Rng rng(0);
    Row factors(equations.rows.size());
    for (const Row& row : rows) {
        const std::uint64_t weight = rng.next();
        for (int sum = 0; sum < factors.size(); ++sum) {
            factors[sum] += weight * row[equations.boxes.size() + sum];
        }
    }
    return factors;
}

Combination ShortCombinations::combination(const Pair& pair) const {
    Combination both = pool[pair.first];
    both.add(pool[pair.second], pair.times);
    return both;
}

ShortCombinations shortCombinations(const Equations& equations) {
    ShortCombinations found{.pool = shortened(equations)};
    for (int row = 0; row < equations.rows.size(); ++row) {
        if (found.pool[row].sumFactors != equations.rows[row].sumFactors) {
            found.pool.push_back(equations.rows[row]);
        }
    }
    std::vector<ShortCombinations::Pair> singles;
    std::vector<std::vector<int>> rowsOn(equations.boxes.size());
    // How much of each earlier row's range cancels when it is subtracted, and when it is added.
    std::vector<std::array<int, 2>> cancelled;
    for (int row = 0; row < found.pool.size(); ++row) {
        ShortCombinations::Pair single{row, row};
        cancelled.assign(row, {});
        for (int box = 0; box < equations.boxes.size(); ++box) {
            const int factor = found.pool[row].boxFactors[box];
            if (factor == 0) {
                continue;
            }
            (factor < 0 ? single.least : single.most) += factor * equations.capacities[box];
            for (const int other : rowsOn[box]) {
                const int otherFactor = found.pool[other].boxFactors[box];
                cancelled[other][factor * otherFactor < 0 ? 1 : 0] +=
                    std::min(std::abs(factor), std::abs(otherFactor)) * equations.capacities[box];
            }
            rowsOn[box].push_back(row);
        }
        for (const ShortCombinations::Pair& other : singles) {
            const auto [subtracted, added] = cancelled[other.first];
            const int shorter = std::min(single.most - single.least, other.most - other.least);
            if (subtracted * leastCancelling > shorter) {
                found.pairs.push_back({row, other.first, -1, single.least - other.most + subtracted,
                                       single.most - other.least - subtracted});
            }
            if (added * leastCancelling > shorter) {
                found.pairs.push_back({row, other.first, 1, single.least + other.least + added,
                                       single.most + other.most - added});
            }
        }
        singles.push_back(single);
    }
    found.pairs.insert(found.pairs.begin(), singles.begin(), singles.end());
    return found;
}

std::vector<Verdict> verdictsOfCombinations(const Component& component) {
    std::vector<int> sums(component.sums.size());
    std::iota(sums.begin(), sums.end(), 0);
    const Equations equations =
        equationsOf(component, sums, std::vector<bool>(component.boxes.size()));
    const ShortCombinations found = shortCombinations(equations);
    std::vector<Verdict> verdicts;
    std::vector<bool> decided(equations.boxes.size());
    for (const ShortCombinations::Pair& pair : found.pairs) {
        const int mines = found.mines(pair);
        if (pair.least == pair.most || (mines > pair.least && mines < pair.most)) {
            continue;
        }
        const Combination combination = found.combination(pair);
        for (int column = 0; column < equations.boxes.size(); ++column) {
            const int factor = combination.boxFactors[column];
            const Box& box = component.boxes[equations.boxes[column]];
            const bool full = (factor > 0) == (mines >= pair.most);
            if (factor != 0 && !decided[column] &&
                (!full || equations.capacities[column] == box.size())) {
                decided[column] = true;
                verdicts.push_back({box.cells, full ? Known::Mine : Known::Safe});
            }
        }
    }
    return verdicts;
}

} // namespace puzzlebox::minecube::counting
