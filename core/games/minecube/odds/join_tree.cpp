#include "core/games/minecube/odds/join_tree.h"

#include "core/base/rng.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>

namespace puzzlebox::minecube::counting {

namespace {

class Planner {
public:
    explicit Planner(const Component& component)
        : component_(component),
          boxCount_(component.boxes.size()),
          sumCount_(component.sums.size()),
          maskWords_((sumCount_ + 63) / 64),
          inside_(2 * boxCount_ * sumCount_),
          open_(2 * boxCount_ * maskWords_),
          width_(2 * boxCount_),
          parts_(2 * boxCount_),
          weights_(sumCount_ * 32) {
        for (int index = 0; index < sumCount_; ++index) {
            const Sum& sum = component.sums[index];
            for (int in = 1; in < sum.cells; ++in) {
                const int span = std::min({in, sum.cells - in, sum.mines, sum.cells - sum.mines});
                weights_[index * 32 + in] = 0.7F * std::log2(span + 1.0F);
            }
        }
        for (int box = 0; box < boxCount_; ++box) {
            for (const int sum : component.boxes[box].sums) {
                inside_[box * sumCount_ + sum] = component.boxes[box].size();
                open_[box * maskWords_ + sum / 64] |= std::uint64_t{1} << sum % 64;
            }
            width_[box] = std::log2(component.boxes[box].size() + 1.0F);
        }
    }

    void build() {
        const int scratch = 2 * boxCount_ - 1;
        int next = boxCount_;
        std::vector<std::vector<int>> regionsOn(sumCount_);
        std::vector<float> score(sumCount_);
        const auto rate = [&](int sum) {
            const std::vector<int>& regions = regionsOn[sum];
            if (regions.size() < 2) {
                score[sum] = std::numeric_limits<float>::max();
                return;
            }
            merge(scratch, regions[0], regions[1]);
            for (int i = 2; i < regions.size(); ++i) {
                merge(scratch, scratch, regions[i]);
            }
            score[sum] = width_[scratch];
        };
        for (int sum = 0; sum < sumCount_; ++sum) {
            regionsOn[sum] = component_.sums[sum].boxes;
            rate(sum);
        }
        while (next < scratch) {
            std::vector<int> regions = regionsOn[std::ranges::min_element(score) - score.begin()];
            const std::vector<int> merged = regions;
            std::ranges::sort(regions, {}, [&](int r) { return std::pair(width_[r], r); });
            int whole = regions[0];
            for (int i = 1; i < regions.size(); ++i) {
                merge(next, whole, regions[i]);
                parts_[next] = {whole, regions[i]};
                whole = next++;
            }
            for (int sum = 0; sum < sumCount_; ++sum) {
                if (inside_[whole * sumCount_ + sum] > 0 && regionsOn[sum].size() > 1) {
                    std::erase_if(regionsOn[sum],
                                  [&](int r) { return std::ranges::count(merged, r) > 0; });
                    regionsOn[sum].push_back(whole);
                    rate(sum);
                }
            }
        }
    }

    JoinTree tree() const { return {parts_.begin() + boxCount_, parts_.end() - 1}; }

private:
    void merge(int whole, int first, int second) {
        float width = 0;
        for (int sum = 0; sum < sumCount_; ++sum) {
            const int in = inside_[first * sumCount_ + sum] + inside_[second * sumCount_ + sum];
            inside_[whole * sumCount_ + sum] = in;
            width += weights_[sum * 32 + in];
        }
        width_[whole] = width;
    }

    const Component& component_;
    int boxCount_;
    int sumCount_;
    int maskWords_;
    std::vector<std::uint8_t> inside_;
    std::vector<std::uint64_t> open_;
    std::vector<float> width_;
    JoinTree parts_;
    std::vector<float> weights_;
};

} // namespace

std::optional<JoinTree> planJoins(const Component& component, Budget& budget) {
    if (!budget.spend(component.boxes.size())) {
        return std::nullopt;
    }
    Planner planner(component);
    planner.build();
    return planner.tree();
}

} // namespace puzzlebox::minecube::counting
