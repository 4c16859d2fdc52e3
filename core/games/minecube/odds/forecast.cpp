#include "core/games/minecube/odds/forecast.h"

#include "core/base/rng.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <functional>
#include <utility>

namespace puzzlebox::minecube::counting {

namespace {

/// The variance, in cells, that hides the difference between two values of a sum.
constexpr float blurOfSum = 0.3F;
/// Regions with more open sums than this are forecast in groups, as if those were independent.
constexpr int largestGroup = 40;

/// One entry of the covariance between sums, within the region, outside it, and overall. Four
/// floats side by side let the compiler treat the three matrices as one.
using Covariances = std::array<float, 4>;

/// Without a processor flag std::popcount is a call, and this is the innermost loop.
int bitsIn(std::uint32_t mask) {
    mask -= mask >> 1 & 0x55555555;
    mask = (mask & 0x33333333) + (mask >> 2 & 0x33333333);
    return static_cast<int>(((mask + (mask >> 4)) & 0x0f0f0f0f) * 0x01010101 >> 24);
}

/// Factorises the three matrices a row at a time, as L·D·Lᵀ.
class Determinants {
public:
    int size() const { return size_; }
    /// The next row, to be filled up to the diagonal.
    std::array<Covariances, largestGroup>& nextRow() { return row_; }

    /// Returns the row's pivots, whose products are the determinants.
    Covariances addRow() {
        Covariances pivot = row_[size_];
        for (int column = 0; column < size_; ++column) {
            Covariances entry = row_[column];
            for (int earlier = 0; earlier < column; ++earlier) {
                for (int lane = 0; lane < 4; ++lane) {
                    entry[lane] -= row_[earlier][lane] * lower_[column][earlier][lane];
                }
            }
            Covariances scaled;
            for (int lane = 0; lane < 4; ++lane) {
                scaled[lane] = entry[lane] * inversePivots_[column][lane];
                pivot[lane] -= entry[lane] * scaled[lane];
            }
            row_[column] = entry;
            lower_[size_][column] = scaled;
        }
        for (int lane = 0; lane < 4; ++lane) {
            inversePivots_[size_][lane] = 1 / pivot[lane];
        }
        size_ = (size_ + 1) % largestGroup;
        return pivot;
    }

private:
    int size_ = 0;
    std::array<Covariances, largestGroup> row_;
    std::array<Covariances, largestGroup> inversePivots_;
    std::array<std::array<Covariances, largestGroup>, largestGroup> lower_;
};

template <class Visit>
void forEachBit(std::uint64_t bits, int word, const Visit& visit) {
    for (; bits != 0; bits &= bits - 1) {
        visit(word * 64 + std::countr_zero(bits));
    }
}

/// Far beyond any budget, yet safe to multiply.
constexpr double hopelessRows = 1e60;

} // namespace

Forecast::Forecast(const Component& component)
    : sumCount_(static_cast<int>(component.sums.size())),
      regions_(2 * component.boxes.size() - 1,
               {0, std::vector<std::uint64_t>((sumCount_ + 63) / 64)}),
      inside_(regions_.size() * sumCount_),
      shared_(sumCount_ * sumCount_),
      remembered_(std::bit_ceil(regions_.size()) * 32) {
    Rng rng(0);
    std::vector<int> cellsSeen(sumCount_);
    for (int index = 0; index < component.boxes.size(); ++index) {
        const Box& box = component.boxes[index];
        regions_[index].signature = rng.next();
        // A box varies no more than the cells that it can fill.
        const int width = component.capacity(index);
        for (const int sum : box.sums) {
            const CellMask cells = ((CellMask{1} << width) - 1) << cellsSeen[sum];
            cellsSeen[sum] += width;
            inside_[index * sumCount_ + sum] = cells;
            regions_[index].open[sum / 64] |= std::uint64_t{1} << sum % 64;
            for (const int other : box.sums) {
                shared_[sum * sumCount_ + other] |= cells;
            }
        }
    }
}

void Forecast::unite(int whole, int first, int second) {
    for (int word = 0; word < regions_[whole].open.size(); ++word) {
        std::uint64_t open = regions_[first].open[word] | regions_[second].open[word];
        forEachBit(regions_[first].open[word] & regions_[second].open[word], word, [&](int sum) {
            if ((inside_[first * sumCount_ + sum] | inside_[second * sumCount_ + sum]) ==
                shared_[sum * sumCount_ + sum]) {
                open ^= std::uint64_t{1} << sum % 64;
            }
        });
        regions_[whole].open[word] = open;
    }
    std::transform(&inside_[first * sumCount_], &inside_[first * sumCount_] + sumCount_,
                   &inside_[second * sumCount_], &inside_[whole * sumCount_], std::bit_or());
    regions_[whole].signature = regions_[first].signature + regions_[second].signature;
    work_ += 20 + sumCount_ / 2;
}

double Forecast::rows(int first, int second) {
    const std::uint64_t signature = regions_[first].signature + regions_[second].signature;
    Remembered& entry = remembered_[signature & (remembered_.size() - 1)];
    if (entry.signature != signature) {
        entry = {signature, computeRows(first, second)};
    }
    work_ += 20;
    return entry.rows;
}

double Forecast::computeRows(int first, int second) {
    Determinants determinants;
    std::array<int, largestGroup> group{};
    double squared = 1;
    const auto addSum = [&](int sum) {
        const CellMask* const shared = &shared_[sum * sumCount_];
        const CellMask inside =
            inside_[first * sumCount_ + sum] | inside_[second * sumCount_ + sum];
        if (inside == shared[sum]) {
            return;
        }
        const int last = determinants.size();
        group[last] = sum;
        for (int column = 0; column <= last; ++column) {
            const float blur = column == last ? blurOfSum : 0;
            const float within = bitsIn(shared[group[column]] & inside);
            const float overall = bitsIn(shared[group[column]]);
            determinants.nextRow()[column] = {within + blur, overall - within + blur,
                                              overall + blur, blur};
        }
        const auto [within, outside, overall, blur] = determinants.addRow();
        squared =
            std::min(squared * (within * outside / (overall * blur)), hopelessRows * hopelessRows);
        work_ += 10 + last * (last + 12) / 3;
    };
    for (int word = 0; word < regions_[first].open.size(); ++word) {
        forEachBit(regions_[first].open[word] | regions_[second].open[word], word, addSum);
    }
    return std::sqrt(squared);
}

std::uint64_t Forecast::takeWork() {
    return std::exchange(work_, 0);
}

} // namespace puzzlebox::minecube::counting
