#pragma once

#include "core/coaching/phase_costs.h"
#include "core/scores/period.h"
#include "core/services/caches/digest_store.h"

#include <QAbstractTableModel>
#include <QColor>

namespace puzzlebox::ui {

/// The finished games of one period as a table, whose columns come from the game's metrics. It
/// sorts a list of indices itself, because a proxy model is too slow for 100,000 rows.
class HistoryModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// `Judged` is one of the coach's digest metrics.
    enum class Kind { Number, Metric, Judged, Average, Phase, Result, Date, Replay };

    struct Column {
        Kind kind = Kind::Number;
        /// Into the metrics, the digest metrics, `averageSizes` or `phases`.
        std::size_t index = 0;

        bool operator==(const Column&) const = default;
    };

    struct View {
        Period period = Period::All;
        bool showsAbandoned = false;
        /// Games of different settings are never ranked together.
        bool comparable = true;
    };

    /// The name of an icon that stands before the text.
    static constexpr int markRole = Qt::UserRole;

    HistoryModel(const DigestStore& digests, QObject* parent)
        : QAbstractTableModel(parent), digests_(digests) {}

    /// `games` are oldest first. Those before the period still count in its averages.
    void setGames(const Game& game, std::vector<Summary> games, const View& view);
    /// Takes in the digests that have arrived.
    void followDigests();

    const Game& game() const { return *game_; }
    const View& view() const { return view_; }
    const std::vector<Summary>& games() const { return games_; }
    const PeriodRanges& ranges() const { return ranges_; }
    /// The games that have a row, oldest first.
    const std::vector<int>& listed() const { return listed_; }
    const Scoreboard& scores() const { return *scores_; }
    const Digest* digestOf(int game) const { return digests_.find(games_[game]); }
    /// The period's latest games that count. Older ones say little about what to practise today.
    std::vector<int> recent() const;
    /// Over those.
    const std::vector<PhaseCost>& phases() const { return phases_; }

    int rowOf(int game) const {
        return static_cast<int>(std::ranges::find(order_, game) - order_.begin());
    }
    int gameOf(int row) const { return order_[row]; }
    int numberOf(int game) const { return numbers_[game]; }
    const Summary& gameAt(int row) const { return games_[order_[row]]; }
    const Scoreboard::Row& scoresAt(int row) const { return scores_->row(order_[row]); }
    const std::vector<Column>& columns() const { return columns_; }
    const Column& rankedColumn() const { return columns_[1]; }
    const Column& column(int section) const { return columns_[section]; }

    /// For a column of figures: the metric that tells its unit, and which way is better.
    const Metric& metricOf(const Column& column) const;
    Message titleOf(const Column& column) const;
    double value(int game, const Column& column) const;
    /// noValue for a game that does not count.
    double countedValue(int game, const Column& column) const;
    /// Over the period.
    const Tally& tally(const Column& column) const;
    Message words(int game, const Column& column) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& cell, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int section, Qt::SortOrder order) override;

private:
    enum class Rank { Plain, Best, Worst };

    void chooseColumns();
    void showPhases(std::vector<PhaseCost> phases);
    Rank rank(int game, const Column& column) const;
    QColor colour(int game, const Column& column) const;
    void arrange();

    const DigestStore& digests_;
    const Game* game_ = nullptr;
    View view_;
    std::vector<Summary> games_;
    PeriodRanges ranges_;
    std::optional<Scoreboard> scores_;
    std::vector<PhaseCost> phases_;
    std::vector<Column> columns_;
    mutable std::map<std::pair<Kind, std::size_t>, Tally> tallies_;
    /// Each game's number among those of any period; 0 for one that is not shown.
    std::vector<int> numbers_;
    std::vector<int> listed_;
    std::vector<int> order_;
    Column sortColumn_;
    Qt::SortOrder sortOrder_ = Qt::DescendingOrder;
};

} // namespace puzzlebox::ui
