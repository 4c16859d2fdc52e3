#include "core/games/minecube/odds/layout_counts.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace puzzlebox::minecube::counting {

namespace {

constexpr int deadEnd = -1;

/// The clue to blame when two tables have no rows that fit together.
Cell sharedClue(const Component& component, const Table& first, const Table& second) {
    const auto shared = std::ranges::find_first_of(first.open, second.open, {},
                                                   &Table::OpenSum::sum, &Table::OpenSum::sum);
    return component.sums[shared == first.open.end() ? first.open.front().sum : shared->sum].clue;
}

} // namespace

std::expected<LayoutCounts, LayoutCounts::Stop>
LayoutCounts::take(const Component& component, const JoinTree& tree, CountingLimits& limits) {
    LayoutCounts layoutCounts;
    layoutCounts.boxCount_ = static_cast<int>(component.boxes.size());
    if (const std::optional<Stop> stop = layoutCounts.link(component, tree, limits)) {
        return std::unexpected(*stop);
    }
    if (!layoutCounts.dropDeadEnds(limits)) {
        return std::unexpected(Stop());
    }
    for (int index = layoutCounts.boxCount_; index < layoutCounts.regions_.size(); ++index) {
        Region& region = layoutCounts.regions_[index];
        if (!layoutCounts.layOutRuns(region, limits) || !layoutCounts.count(region, limits)) {
            return std::unexpected(Stop());
        }
    }
    if (!limits.take(layoutCounts.bytesForLayouts())) {
        return std::unexpected(Stop());
    }
    return layoutCounts;
}

std::optional<LayoutCounts::Stop> LayoutCounts::link(const Component& component,
                                                     const JoinTree& tree, CountingLimits& limits) {
    std::vector<Table> tables;
    tables.reserve(boxCount_ + tree.size());
    regions_.reserve(tables.capacity());
    for (int box = 0; box < boxCount_; ++box) {
        const Table& table = tables.emplace_back(tableOfBox(component, box));
        if (table.rowCount == 0) {
            return Stop{component.sums[table.open.front().sum].clue};
        }
        limits.take(table.bytes());
        Region& region = regions_.emplace_back(
            Region{.rowCount = table.rowCount, .counts = waysAmong(component.boxes[box].size())});
        for (int row = 0; row < table.rowCount; ++row) {
            const int mines = table.mines(row, 0);
            region.runs.push_back({mines, static_cast<std::int16_t>(mines), 1});
        }
    }
    for (auto [first, second] : tree) {
        if (tables[first].rowCount < tables[second].rowCount) {
            std::swap(first, second);
        }
        std::optional<Join> joined = join(component, tables[first], tables[second], limits);
        if (!joined) {
            return Stop();
        }
        if (joined->table.rowCount == 0) {
            return Stop{sharedClue(component, tables[first], tables[second])};
        }
        limits.giveBack(tables[first].bytes() + tables[second].bytes());
        tables[first] = {};
        tables[second] = {};
        regions_.push_back({first, second, std::move(joined->links), joined->table.rowCount});
        tables.push_back(std::move(joined->table));
    }
    return std::nullopt;
}

/// Most rows turn out to be part of no layout. Dropping them first saves counting them.
bool LayoutCounts::dropDeadEnds(CountingLimits& limits) {
    std::vector<std::vector<int>> newRows(regions_.size());
    newRows.back() = {0};
    for (int index = static_cast<int>(regions_.size()) - 1; index >= boxCount_; --index) {
        Region& region = regions_[index];
        const std::vector<int> ownRows = std::move(newRows[index]);
        for (const int part : {region.first, region.second}) {
            if (part >= boxCount_) {
                if (!limits.take(regions_[part].rowCount * sizeof(int))) {
                    return false;
                }
                newRows[part].assign(std::exchange(regions_[part].rowCount, 0), deadEnd);
            }
        }
        const auto keep = [&](int part, int row) {
            if (part >= boxCount_ && newRows[part][row] == deadEnd) {
                newRows[part][row] = regions_[part].rowCount++;
            }
            return part >= boxCount_ ? newRows[part][row] : row;
        };
        for (std::vector<Link>& block : region.links) {
            if (!limits.spend(block.size() * 3)) {
                return false;
            }
            int kept = 0;
            for (const Link link : block) {
                if (ownRows[link.joined] != deadEnd) {
                    block[kept++] = {keep(region.first, link.first),
                                     keep(region.second, link.second), ownRows[link.joined]};
                }
            }
            limits.giveBack((block.capacity() - kept) * sizeof(Link));
            block = std::vector(block.begin(), block.begin() + kept);
        }
        limits.giveBack(ownRows.size() * sizeof(int));
    }
    return true;
}

bool LayoutCounts::layOutRuns(Region& region, CountingLimits& limits) {
    if (!limits.take(region.rowCount * sizeof(Run))) {
        return false;
    }
    // Until the lengths are known, `start` holds one more than the most mines.
    region.runs.assign(region.rowCount, {.fewest = std::numeric_limits<std::int16_t>::max()});
    for (const std::vector<Link>& block : region.links) {
        for (const Link& link : block) {
            const Run& first = regions_[region.first].runs[link.first];
            const Run& second = regions_[region.second].runs[link.second];
            Run& run = region.runs[link.joined];
            const int fewest = first.fewest + second.fewest;
            run.fewest = std::min<int>(run.fewest, fewest);
            run.start = std::max(run.start, fewest + first.length + second.length - 1);
        }
        if (!limits.spend(block.size() * 3)) {
            return false;
        }
    }
    std::int64_t total = 0;
    for (Run& run : region.runs) {
        run.length = run.start - run.fewest;
        run.start = static_cast<int>(total);
        total += run.length;
    }
    return limits.take(total * sizeof(double)) && limits.fill(region.counts, total, 0.0);
}

bool LayoutCounts::count(Region& region, CountingLimits& limits) {
    const Region& firstPart = regions_[region.first];
    const Region& secondPart = regions_[region.second];
    for (const std::vector<Link>& block : region.links) {
        std::uint64_t products = 0;
        for (const Link& link : block) {
            const Run first = firstPart.runs[link.first];
            const Run second = secondPart.runs[link.second];
            const Run run = region.runs[link.joined];
            const double* const firstCounts = &firstPart.counts[first.start];
            double* const counts =
                &region.counts[run.start + first.fewest + second.fewest - run.fewest];
            for (int j = 0; j < second.length; ++j) {
                const double factor = secondPart.counts[second.start + j];
                for (int i = 0; i < first.length; ++i) {
                    counts[i + j] += firstCounts[i] * factor;
                }
            }
            products += first.length * second.length;
        }
        if (!limits.spend(products + block.size() * 20)) {
            return false;
        }
    }
    return true;
}

std::int64_t LayoutCounts::bytesForLayouts() const {
    std::int64_t held = std::ssize(regions_.back().counts);
    std::int64_t most = held;
    for (int index = static_cast<int>(regions_.size()) - 1; index >= boxCount_; --index) {
        const Region& region = regions_[index];
        held +=
            std::ssize(regions_[region.first].counts) + std::ssize(regions_[region.second].counts);
        most = std::max(most, held);
        held -= std::ssize(region.counts);
    }
    return most * sizeof(double);
}

Ways LayoutCounts::ways() const {
    const Region& whole = regions_.back();
    const Run run = whole.runs.front();
    Ways ways(run.fewest + run.length);
    std::copy_n(whole.counts.begin() + run.start, run.length, ways.begin() + run.fewest);
    return ways;
}

std::optional<std::vector<Ways>> LayoutCounts::layoutsByBox(const Ways& completions,
                                                            const Budget& budget) const {
    // For each count of each region, the ways to complete such a layout outside the region.
    std::vector<std::vector<double>> outside(regions_.size());
    const Run whole = regions_.back().runs.front();
    outside.back().resize(regions_.back().counts.size());
    std::copy_n(completions.begin() + whole.fewest, whole.length,
                outside.back().begin() + whole.start);

    for (int index = static_cast<int>(regions_.size()) - 1; index >= boxCount_; --index) {
        const Region& region = regions_[index];
        const Region& firstPart = regions_[region.first];
        const Region& secondPart = regions_[region.second];
        const std::vector<double> own = std::move(outside[index]);
        outside[region.first].resize(firstPart.counts.size());
        outside[region.second].resize(secondPart.counts.size());
        for (const std::vector<Link>& block : region.links) {
            if (budget.cancelled()) {
                return std::nullopt;
            }
            for (const Link& link : block) {
                const Run first = firstPart.runs[link.first];
                const Run second = secondPart.runs[link.second];
                const Run run = region.runs[link.joined];
                const double* const rest =
                    &own[run.start + first.fewest + second.fewest - run.fewest];
                const double* const firstCounts = &firstPart.counts[first.start];
                double* const firstOutside = &outside[region.first][first.start];
                for (int j = 0; j < second.length; ++j) {
                    const double factor = secondPart.counts[second.start + j];
                    double secondOutside = 0;
                    for (int i = 0; i < first.length; ++i) {
                        firstOutside[i] += rest[i + j] * factor;
                        secondOutside += rest[i + j] * firstCounts[i];
                    }
                    outside[region.second][second.start + j] += secondOutside;
                }
            }
        }
    }

    outside.resize(boxCount_);
    for (int box = 0; box < boxCount_; ++box) {
        for (int mines = 0; mines < outside[box].size(); ++mines) {
            outside[box][mines] *= regions_[box].counts[mines];
        }
    }
    return outside;
}

} // namespace puzzlebox::minecube::counting
