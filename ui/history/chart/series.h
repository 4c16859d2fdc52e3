#pragma once

#include "core/model/metrics.h"

#include <QList>
#include <QPointF>

#include <span>

/// Turns one value a game into the few points that a chart can show.
namespace puzzlebox::ui {

/// The values from index `first` to `last`, with their index as x. Where there are more than
/// `buckets`, each bucket keeps only its lowest and highest, so that no record is thinned away.
QList<QPointF> thinned(std::span<const double> values, int first, int last, int buckets);

/// A line that keeps each value until the next one.
QList<QPointF> stepped(const QList<QPointF>& points);

/// How many values lie from each edge up to the next.
std::vector<int> histogram(std::span<const double> values, std::span<const double> edges);

} // namespace puzzlebox::ui
