#include "ui/models/history_model.h"

#include "ui/actions/commands.h"
#include "ui/models/wording.h"
#include "ui/theme/theme.h"

#include <algorithm>

namespace puzzlebox::ui {

void HistoryModel::setGames(const GameInfo& info, std::vector<Summary> games,
                            const std::function<bool(const Summary&)>& shown) {
    beginResetModel();
    info_ = &info;
    games_ = std::move(games);
    scores_.emplace(info, games_);

    const std::size_t oldColumnCount = columns_.size();
    columns_ = {{Kind::Number}};
    for (std::size_t index = 0; index < info.metrics.size(); ++index) {
        if (info.metrics[index].better != Better::Neither) {
            columns_.push_back({Kind::Metric, index});
        }
    }
    for (std::size_t index = 0; index < averageSizes.size(); ++index) {
        // The long averages earn a column once there is one.
        if (index < 2 || hasValue(scores_->bestAverages()[index])) {
            columns_.push_back({Kind::Average, index});
        }
    }
    columns_.insert(columns_.end(), {{Kind::Result}, {Kind::Date}, {Kind::Replay}});
    if (columns_.size() != oldColumnCount) {
        sortSection_ = 0;
        sortOrder_ = Qt::DescendingOrder;
    }

    order_.clear();
    numbers_.assign(games_.size(), 0);
    for (int game = 0; game < std::ssize(games_); ++game) {
        if (shown(games_[game])) {
            order_.push_back(game);
            numbers_[game] = static_cast<int>(order_.size());
        }
    }
    listed_ = order_;
    arrange();
    endResetModel();
}

int HistoryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(order_.size());
}

int HistoryModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

double HistoryModel::value(int game, const Column& column) const {
    switch (column.kind) {
    case Kind::Metric:
        return games_[game].metrics[column.index];
    case Kind::Average:
        return scores_->row(game).averages[column.index];
    case Kind::Result:
        return 2 * static_cast<int>(games_[game].outcome) + (counts(games_[game]) ? 0 : 1);
    default:
        return numbers_[game];
    }
}

Message HistoryModel::words(int game, const Column& column) const {
    switch (column.kind) {
    case Kind::Number:
        return Message(numbers_[game]);
    case Kind::Metric:
        return valueWords(info_->metrics[column.index].unit, value(game, column));
    case Kind::Average:
        return valueWords(info_->metrics.front().unit, value(game, column));
    case Kind::Result:
        return Message::joined({outcomeWords(games_[game].outcome), markWords(games_[game])});
    case Kind::Date:
        return dateWords(games_[game].date);
    case Kind::Replay:
        break;
    }
    return command::review.label;
}

bool HistoryModel::isBest(int game, const Column& column) const {
    if (column.kind == Kind::Average) {
        return value(game, column) == scores_->bestAverages()[column.index];
    }
    return column.kind == Kind::Metric && counts(games_[game], info_->metrics[column.index]) &&
           value(game, column) == scores_->spread(column.index).best;
}

bool HistoryModel::isWorst(int game, const Column& column) const {
    if (column.kind == Kind::Average) {
        return value(game, column) == scores_->worstAverages()[column.index] &&
               !isBest(game, column);
    }
    return column.kind == Kind::Metric && counts(games_[game], info_->metrics[column.index]) &&
           value(game, column) == scores_->spread(column.index).worst && !isBest(game, column);
}

QColor HistoryModel::colour(int game, const Column& column) const {
    if (column.kind == Kind::Replay) {
        return theme().accent;
    }
    if (isBest(game, column) || isWorst(game, column)) {
        return isBest(game, column) ? theme().good : theme().bad;
    }
    const bool quiet = column.kind == Kind::Date || column.kind == Kind::Result ||
                       !counts(games_[game], info_->metrics.front());
    return quiet ? theme().muted : theme().text;
}

QVariant HistoryModel::data(const QModelIndex& cell, int role) const {
    const int game = order_[cell.row()];
    const Column& column = columns_[cell.column()];
    const bool newBest = column.kind == Kind::Metric && scores_->row(game).isNewBest(column.index);
    switch (role) {
    case Qt::DisplayRole:
        return words(game, column).text();
    case Qt::ForegroundRole:
        return colour(game, column);
    case Qt::FontRole: {
        const bool ranked = column.kind == Kind::Metric && column.index == 0;
        return sizedFont(14, ranked || isBest(game, column) ? QFont::Bold : QFont::Normal);
    }
    case markRole:
        if (column.kind == Kind::Replay) {
            return QString("play");
        }
        return QString(isWorst(game, column) ? "worst" : newBest ? "star" : "");
    case Qt::ToolTipRole:
        if (isBest(game, column) || isWorst(game, column)) {
            return isBest(game, column) ? tr("The best") : tr("The worst");
        }
        if (column.kind == Kind::Result) {
            return words(game, column).text();
        }
        return newBest ? tr("A new best when it was played") : QVariant();
    default:
        return {};
    }
}

QVariant HistoryModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || section >= columnCount()) {
        return {};
    }
    const Column& column = columns_[section];
    const QString order = section != sortSection_            ? ""
                          : sortOrder_ == Qt::AscendingOrder ? "↑ "
                                                             : "↓ ";
    switch (column.kind) {
    case Kind::Number:
        return order + '#';
    case Kind::Metric:
        return order + Message(info_->metrics[column.index].label).text();
    case Kind::Average:
        return order + averageName(averageSizes[column.index]).text();
    case Kind::Result:
        return order + tr("Result");
    case Kind::Date:
        return order + tr("Date");
    case Kind::Replay:
        break;
    }
    return QString();
}

void HistoryModel::sort(int section, Qt::SortOrder order) {
    if (section >= 0 && section < columnCount()) {
        beginResetModel();
        sortSection_ = section;
        sortOrder_ = order;
        arrange();
        endResetModel();
    }
}

void HistoryModel::arrange() {
    // Games without a value come last in either order, and ties stay newest first.
    const double sign = sortOrder_ == Qt::AscendingOrder ? 1 : -1;
    std::vector<std::pair<double, int>> keys;
    keys.reserve(order_.size());
    for (const int game : order_) {
        const double key = value(game, columns_[sortSection_]);
        keys.emplace_back(hasValue(key) ? sign * key : std::numeric_limits<double>::max(), -game);
    }
    std::ranges::sort(keys);
    std::ranges::transform(keys, order_.begin(), [](const auto& key) { return -key.second; });
}

} // namespace puzzlebox::ui
