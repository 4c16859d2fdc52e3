#pragma once

#include "core/scores/scoreboard.h"

#include <QAbstractTableModel>

namespace puzzlebox::ui {

/// Finished games of one kind as a table, whose columns come from the game's metrics. It sorts a
/// list of indices itself, because a proxy model is too slow for 100,000 rows.
class HistoryModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class Kind { Number, Metric, Average, Result, Date, Replay };
    struct Column {
        Kind kind = Kind::Number;
        /// Into the metrics, or into `averageSizes`.
        std::size_t index = 0;
    };
    /// The name of an icon that stands before the text.
    static constexpr int markRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    /// `games` are oldest first. Those that `shown` refuses still count in bests and averages.
    void setGames(const GameInfo& info, std::vector<Summary> games,
                  const std::function<bool(const Summary&)>& shown);

    const std::vector<Summary>& games() const { return games_; }
    /// Those of them that have a row, oldest first.
    const std::vector<int>& listed() const { return listed_; }
    int rowOf(int game) const {
        return static_cast<int>(std::ranges::find(order_, game) - order_.begin());
    }
    const Scoreboard& scores() const { return *scores_; }
    const Summary& gameAt(int row) const { return games_[order_[row]]; }
    const Scoreboard::Row& scoresAt(int row) const { return scores_->row(order_[row]); }
    const Column& column(int section) const { return columns_[section]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& cell, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int section, Qt::SortOrder order) override;

private:
    double value(int game, const Column& column) const;
    Message words(int game, const Column& column) const;
    bool isWorst(int game, const Column& column) const;
    bool isBest(int game, const Column& column) const;
    QColor colour(int game, const Column& column) const;
    void arrange();

    const GameInfo* info_ = nullptr;
    std::vector<Summary> games_;
    std::optional<Scoreboard> scores_;
    std::vector<Column> columns_;
    /// Each game's number among those shown; 0 for the others.
    std::vector<int> numbers_;
    std::vector<int> listed_;
    std::vector<int> order_;
    int sortSection_ = 0;
    Qt::SortOrder sortOrder_ = Qt::DescendingOrder;
};

} // namespace puzzlebox::ui
