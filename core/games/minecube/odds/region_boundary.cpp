#include "core/games/minecube/odds/region_boundary.h"

#include "core/base/rng.h"

#include <algorithm>
#include <bitset>
#include <cstdlib>
#include <limits>

namespace puzzlebox::minecube::counting {

namespace {

/// The pairs of rows from which a join is studied, and from which nearby sums are studied too.
constexpr int pairsForStudy = 3000;
constexpr int pairsForWiderStudy = 10000;
constexpr int mostSumsStudied = 64;
constexpr int mostUsefulBounds = 24;

/// Adds the sums that lie wholly outside the regions but overlap those already listed.
void addNearbySums(const Component& component, const std::vector<bool>& joined,
                   std::vector<int>& sums) {
    std::vector<bool> listed(component.sums.size());
    for (const int sum : sums) {
        listed[sum] = true;
    }
    for (int index = 0; index < sums.size(); ++index) {
        for (const int box : component.sums[sums[index]].boxes) {
            for (const int other : component.boxes[box].sums) {
                if (!joined[box] && !listed[other] && sums.size() < mostSumsStudied) {
                    listed[other] = true;
                    sums.push_back(other);
                }
            }
        }
    }
}

/// A bit for each sampled pair of rows.
using Marks = std::bitset<Sample::capacity>;

/// One end of a combination's range, as a bound.
struct Candidate {
    ShortCombinations::Pair pair;
    /// 1 for the upper end, -1 for the lower.
    int side = 0;
    Marks rejects;
    int rejected = 0;
};

/// It runs over all the values, used or not, so that the compiler can vectorise it.
Sample::Values plus(const Sample::Values& first, int times, const Sample::Values& second) {
    Sample::Values total;
    for (int index = 0; index < Sample::capacity; ++index) {
        total[index] = static_cast<std::int16_t>(first[index] +
                                                 static_cast<std::int16_t>(times) * second[index]);
    }
    return total;
}

std::vector<Candidate> candidatesFor(const ShortCombinations& found, const Sample& sample) {
    // For each row of the pool, what its boxes outside would have to come to.
    std::vector<Sample::Values> needs;
    for (const Combination& row : found.pool) {
        Sample::Values need;
        need.fill(static_cast<std::int16_t>(row.mines));
        for (int entry = 0; entry < sample.mines.size(); ++entry) {
            if (row.sumFactors[entry] != 0) {
                need = plus(need, -row.sumFactors[entry], sample.mines[entry]);
            }
        }
        needs.push_back(need);
    }
    std::vector<Candidate> candidates;
    for (const ShortCombinations::Pair& pair : found.pairs) {
        const Sample::Values need = plus(needs[pair.first], pair.times, needs[pair.second]);
        std::int16_t least = need.front();
        std::int16_t most = need.front();
        for (const std::int16_t value : need) {
            least = std::min(least, value);
            most = std::max(most, value);
        }
        const auto add = [&](int side, int end) {
            Candidate candidate{pair, side};
            for (int index = 0; index < sample.size; ++index) {
                if (side * need[index] > side * end) {
                    candidate.rejects[index] = true;
                    ++candidate.rejected;
                }
            }
            candidates.push_back(candidate);
        };
        if (most > pair.most) {
            add(1, pair.most);
        }
        if (least < pair.least) {
            add(-1, pair.least);
        }
    }
    return candidates;
}

} // namespace

void Sample::add(const std::vector<int>& pair) {
    for (int entry = 0; entry < mines.size(); ++entry) {
        std::fill_n(&mines[entry][size], size == 0 ? capacity : 1, pair[entry]);
    }
    ++size;
}

RegionBoundary::RegionBoundary(const Component& component, const Table& first, const Table& second)
    : component_(component) {
    entries_.reserve(first.open.size() + second.open.size());
    for (int column = 0; column < first.open.size(); ++column) {
        entries_.push_back({first.open[column].sum, first.open[column].inside, column});
    }
    for (int column = 0; column < second.open.size(); ++column) {
        const auto [sum, inside] = second.open[column];
        auto entry = std::ranges::find(entries_, sum, &Entry::sum);
        if (entry == entries_.end()) {
            entry = entries_.insert(entry, {sum});
        }
        entry->inside += inside;
        entry->secondColumn = column;
    }

    const std::int64_t pairs = std::int64_t{first.rowCount} * second.rowCount;
    if (pairs < pairsForStudy || entries_.size() > mostSumsStudied) {
        return;
    }
    std::vector<bool> joined(component.boxes.size());
    for (const Table* table : {&first, &second}) {
        for (const int box : table->boxes) {
            joined[box] = true;
        }
    }
    std::vector<int> sums;
    sums.reserve(mostSumsStudied);
    for (const Entry& entry : entries_) {
        sums.push_back(entry.sum);
    }
    if (pairs >= pairsForWiderStudy) {
        addNearbySums(component, joined, sums);
    }
    equations_ = equationsOf(component, sums, joined);
}

Key RegionBoundary::key() const {
    Key key;
    if (deservesStudy()) {
        key.factors = cancellingFactors(equations_);
        for (int index = 0; index < key.factors.size(); ++index) {
            key.constant += key.factors[index] * equations_.rows[index].mines;
        }
        key.factors.resize(entries_.size());
        return key;
    }
    Rng rng(0);
    for (const Entry& entry : entries_) {
        const Sum& sum = component_.sums[entry.sum];
        key.factors.push_back(entry.inside == sum.cells ? rng.next() : 0);
        key.constant += key.factors.back() * sum.mines;
    }
    return key;
}

std::vector<Bound> RegionBoundary::essentialBounds() const {
    std::vector<Bound> bounds;
    for (int index = 0; index < entries_.size(); ++index) {
        const Entry& entry = entries_[index];
        const Sum& sum = component_.sums[entry.sum];
        const auto add = [&](int factor, int constant) {
            bounds.push_back({std::vector<int>(entries_.size()), constant});
            bounds.back().factors[index] = factor;
        };
        // A sum that is open in only one table was checked when that table was made.
        if (entry.firstColumn >= 0 && entry.secondColumn >= 0) {
            if (entry.inside > sum.mines) {
                add(-1, sum.mines);
            }
            if (const int outside = sum.cells - entry.inside; outside < sum.mines) {
                add(1, outside - sum.mines);
            }
        }
    }
    return bounds;
}

std::uint64_t RegionBoundary::costOfStudy() const {
    return equations_.rows.size() * equations_.rows.size() * (equations_.boxes.size() + 100);
}

std::vector<Bound> RegionBoundary::usefulBounds(const Sample& sample) const {
    if (sample.size == 0) {
        return {};
    }
    const ShortCombinations found = shortCombinations(equations_);
    std::vector<Candidate> candidates = candidatesFor(found, sample);
    std::vector<Bound> bounds;
    while (!candidates.empty() && bounds.size() < mostUsefulBounds) {
        Candidate& best = *std::ranges::max_element(candidates, {}, &Candidate::rejected);
        const Combination combination = found.combination(best.pair);
        const int end = best.side > 0 ? best.pair.most : best.pair.least;
        Bound bound{.constant = best.side * (end - combination.mines)};
        int reach = std::abs(bound.constant);
        for (int index = 0; index < entries_.size(); ++index) {
            const int mostGiven =
                std::min(entries_[index].inside, 2 * component_.sums[entries_[index].sum].mines);
            bound.factors.push_back(best.side * combination.sumFactors[index]);
            reach += std::abs(bound.factors.back()) * mostGiven;
        }
        if (reach <= std::numeric_limits<std::int8_t>::max()) {
            bounds.push_back(std::move(bound));
            const Marks survivors = ~best.rejects;
            for (Candidate& candidate : candidates) {
                if (const Marks left = candidate.rejects & survivors; left != candidate.rejects) {
                    candidate.rejects = left;
                    candidate.rejected = static_cast<int>(left.count());
                }
            }
        }
        best.rejected = 0;
        std::erase_if(candidates, [](const Candidate& each) { return each.rejected == 0; });
    }
    return bounds;
}

} // namespace puzzlebox::minecube::counting
