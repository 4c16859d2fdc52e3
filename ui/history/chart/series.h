#pragma once

#include "core/model/metrics.h"
#include "core/scores/period.h"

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

struct Dot {
    int game = 0;
    double value = 0;
    bool counts = true;
};

/// Stands for games that are too many to draw.
struct Band {
    GameRange games;
    double lowest = 0;
    double lowQuartile = 0;
    double highQuartile = 0;
    double highest = 0;
};

struct PlottedGames {
    std::vector<Dot> dots;
    std::vector<Band> bands;
};

/// A dot for each of up to 5,000 games. Beyond that, bands, and a dot for the best of each.
PlottedGames plottedGames(std::span<const double> singles, std::span<const double> uncounted,
                          GameRange games, Better better);
/// At each game that has a value, the mean of the last `count` values.
std::vector<double> runningMeans(std::span<const double> values, std::size_t count);

} // namespace puzzlebox::ui
