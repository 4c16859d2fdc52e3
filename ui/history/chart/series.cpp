#include "ui/history/chart/series.h"

#include <algorithm>

namespace puzzlebox::ui {

QList<QPointF> thinned(std::span<const double> values, int first, int last, int buckets) {
    const int end = std::min(last + 1, static_cast<int>(values.size()));
    const int begin = std::max(first, 0);
    const int width = std::max((end - begin + buckets - 1) / buckets, 1);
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

} // namespace puzzlebox::ui
