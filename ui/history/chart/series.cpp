#include "ui/history/chart/series.h"

#include "core/base/divided_up.h"

#include <algorithm>

namespace puzzlebox::ui {

QList<QPointF> thinned(std::span<const double> values, int first, int last, int buckets) {
    const int end = std::min(last + 1, static_cast<int>(values.size()));
    const int begin = std::max(first, 0);
    const int width = std::max(dividedUp(end - begin, buckets), 1);
    QList<QPointF> points;
    for (int start = begin; start < end; start += width) {
        int lowest = -1;
        int highest = -1;
        for (int index = start; index < std::min(start + width, end); ++index) {
            if (hasValue(values[index])) {
                lowest = lowest < 0 || values[index] < values[lowest] ? index : lowest;
                highest = highest < 0 || values[index] >= values[highest] ? index : highest;
            }
        }
        if (lowest >= 0) {
            const auto [earlier, later] = std::minmax(lowest, highest);
            points.emplaceBack(earlier, values[earlier]);
            if (later != earlier) {
                points.emplaceBack(later, values[later]);
            }
        }
    }
    return points;
}

QList<QPointF> stepped(const QList<QPointF>& points) {
    QList<QPointF> line;
    for (const QPointF& point : points) {
        if (!line.isEmpty() && line.back().y() != point.y()) {
            line.append({point.x(), line.back().y()});
        }
        line.append(point);
    }
    return line;
}

std::vector<int> histogram(std::span<const double> values, std::span<const double> edges) {
    std::vector<int> counts(edges.size() - 1);
    for (const double value : values) {
        if (hasValue(value)) {
            const std::ptrdiff_t bin = std::ranges::upper_bound(edges, value) - edges.begin() - 1;
            ++counts[std::clamp<std::ptrdiff_t>(bin, 0, std::ssize(counts) - 1)];
        }
    }
    return counts;
}

PlottedGames plottedGames(std::span<const double> singles, std::span<const double> uncounted,
                          GameRange games, Better better) {
    constexpr int mostDots = 5000;
    constexpr int bandCount = 150;
    PlottedGames plotted;
    const int end = std::min(games.end, static_cast<int>(singles.size()));
    if (end - games.begin <= mostDots) {
        for (int game = games.begin; game < end; ++game) {
            if (hasValue(singles[game])) {
                plotted.dots.push_back({game, singles[game]});
            } else if (game < std::ssize(uncounted) && hasValue(uncounted[game])) {
                plotted.dots.push_back({game, uncounted[game], false});
            }
        }
        return plotted;
    }
    const int width = (end - games.begin) / bandCount + 1;
    for (int begin = games.begin; begin < end; begin += width) {
        const GameRange range{begin, std::min(begin + width, end)};
        std::vector<Dot> sorted;
        for (int game = range.begin; game < range.end; ++game) {
            if (hasValue(singles[game])) {
                sorted.push_back({game, singles[game]});
            }
        }
        if (!sorted.empty()) {
            std::ranges::sort(sorted, {}, &Dot::value);
            plotted.bands.push_back({range, sorted.front().value, sorted[sorted.size() / 4].value,
                                     sorted[sorted.size() * 3 / 4].value, sorted.back().value});
            plotted.dots.push_back(better == Better::Higher ? sorted.back() : sorted.front());
        }
    }
    return plotted;
}

std::vector<double> runningMeans(std::span<const double> values, std::size_t count) {
    std::vector<double> means(values.size(), noValue);
    std::vector<double> sums{0};
    for (std::size_t game = 0; game < values.size(); ++game) {
        if (hasValue(values[game])) {
            sums.push_back(sums.back() + values[game]);
            const std::size_t taken = std::min(count, sums.size() - 1);
            means[game] =
                (sums.back() - sums[sums.size() - 1 - taken]) / static_cast<double>(taken);
        }
    }
    return means;
}

} // namespace puzzlebox::ui
