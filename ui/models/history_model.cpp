#include "ui/models/history_model.h"

#include "ui/actions/commands.h"
#include "ui/models/wording.h"
#include "ui/theme/theme.h"

namespace puzzlebox::ui {

namespace {

/// Result, Date and Replay.
constexpr int closingColumns = 3;

} // namespace

void HistoryModel::setGames(const Game& game, std::vector<Summary> games, const View& view) {
    beginResetModel();
    game_ = &game;
    view_ = view;
    games_ = std::move(games);
    scores_.emplace(game.info(), games_);
    ranges_ = rangesOf(game.info(), games_, view.period, QDate::currentDate());
    phases_.clear();
    tallies_.clear();
    chooseColumns();
    listed_.clear();
    numbers_.assign(games_.size(), 0);
    int shown = 0;
    for (int index = 0; index < std::ssize(games_); ++index) {
        const Summary& each = games_[index];
        if (view.showsAbandoned || each.outcome != Outcome::Abandoned || isDnf(game.info(), each)) {
            numbers_[index] = ++shown;
            if (index >= ranges_.current.begin) {
                listed_.push_back(index);
            }
        }
    }
    order_ = listed_;
    arrange();
    endResetModel();
    followDigests();
}

void HistoryModel::chooseColumns() {
    const GameInfo& info = game_->info();
    columns_ = {{Kind::Number}};
    const auto add = [this](Kind kind, std::span<const Metric> metrics) {
        for (std::size_t index = 0; index < metrics.size(); ++index) {
            if (metrics[index].isHeadline()) {
                columns_.push_back({kind, index});
            }
        }
    };
    const std::span<const Metric> judged =
        game_->coach() != nullptr ? game_->coach()->digestMetrics() : std::span<const Metric>();
    // A game whose own first figure ranks nothing is ranked by its engine's.
    const bool ranksItself = info.metrics.front().better != Better::Neither;
    add(Kind::Judged, ranksItself ? std::span<const Metric>() : judged);
    add(Kind::Metric, info.metrics);
    add(Kind::Judged, ranksItself ? judged : std::span<const Metric>());
    for (std::size_t index = 0; index < averageSizes.size(); ++index) {
        // A speed solver looks for ao5 and ao12. The others earn a column once there is one.
        if ((info.speedSolved && index < 2) || hasValue(scores_->bestAverages()[index])) {
            columns_.push_back({Kind::Average, index});
        }
    }
    columns_.insert(columns_.end(), {{Kind::Result}, {Kind::Date}, {Kind::Replay}});
    if (std::ranges::count(columns_, sortColumn_) == 0) {
        sortColumn_ = {};
        sortOrder_ = Qt::DescendingOrder;
    }
}

std::vector<int> HistoryModel::recent() const {
    constexpr std::size_t most = 1000;
    std::vector<int> latest;
    for (auto game = listed_.rbegin(); game != listed_.rend() && latest.size() < most; ++game) {
        if (counts(games_[*game])) {
            latest.push_back(*game);
        }
    }
    return latest;
}

void HistoryModel::followDigests() {
    std::vector<const Digest*> solves;
    for (const int game : recent()) {
        if (view_.comparable && digestOf(game) != nullptr) {
            solves.push_back(digestOf(game));
        }
    }
    std::erase_if(tallies_, [](const auto& entry) {
        return entry.first.first == Kind::Judged || entry.first.first == Kind::Phase;
    });
    showPhases(meanCosts(solves));
    if (rowCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

void HistoryModel::showPhases(std::vector<PhaseCost> phases) {
    constexpr std::size_t mostPhaseColumns = 4;
    const auto isPhase = [](const Column& column) { return column.kind == Kind::Phase; };
    const int had = static_cast<int>(std::ranges::count_if(columns_, isPhase));
    const int wanted = phases.size() > 1 && phases.size() <= mostPhaseColumns
                           ? static_cast<int>(phases.size())
                           : 0;
    const int first = columnCount() - closingColumns - had;
    if (had > 0 && had != wanted) {
        beginRemoveColumns({}, first, first + had - 1);
        std::erase_if(columns_, isPhase);
        sortColumn_ = isPhase(sortColumn_) ? Column() : sortColumn_;
        endRemoveColumns();
    }
    phases_ = std::move(phases);
    if (wanted > 0 && had != wanted) {
        beginInsertColumns({}, first, first + wanted - 1);
        for (std::size_t phase = 0; phase < phases_.size(); ++phase) {
            columns_.insert(columns_.end() - closingColumns, Column{Kind::Phase, phase});
        }
        endInsertColumns();
    } else if (wanted > 0) {
        emit headerDataChanged(Qt::Horizontal, first, first + wanted - 1);
    }
}

int HistoryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(order_.size());
}

int HistoryModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
}

const Metric& HistoryModel::metricOf(const Column& column) const {
    switch (column.kind) {
    case Kind::Metric:
        return game_->info().metrics[column.index];
    case Kind::Judged:
        return game_->coach()->digestMetrics()[column.index];
    case Kind::Phase:
        return timeMetric;
    default:
        return game_->info().metrics.front();
    }
}

Message HistoryModel::titleOf(const Column& column) const {
    switch (column.kind) {
    case Kind::Number:
        return Message("#");
    case Kind::Average:
        return averageName(averageSizes[column.index]);
    case Kind::Phase:
        return game_->coach()->phaseLabel(phases_[column.index].key);
    case Kind::Result:
        return PHRASE("history", "Result");
    case Kind::Date:
        return PHRASE("history", "Date");
    case Kind::Replay:
        return {};
    default:
        return metricOf(column).label;
    }
}

double HistoryModel::value(int game, const Column& column) const {
    const Summary& summary = games_[game];
    switch (column.kind) {
    case Kind::Metric:
        return column.index == 0 && isDnf(game_->info(), summary) ? didNotFinish
                                                                  : summary.metrics[column.index];
    case Kind::Judged: {
        const Digest* digest = digestOf(game);
        return digest != nullptr && column.index < digest->values.size()
                   ? digest->values[column.index]
                   : noValue;
    }
    case Kind::Average:
        return scores_->row(game).averages[column.index];
    case Kind::Phase: {
        const Digest::Phase* phase = phaseOf(digestOf(game), phases_[column.index].key);
        return phase != nullptr ? static_cast<double>(phase->time) : noValue;
    }
    case Kind::Result:
        return 2 * static_cast<int>(summary.outcome) + (counts(summary) ? 0 : 1);
    default:
        return numbers_[game];
    }
}

double HistoryModel::countedValue(int game, const Column& column) const {
    return column.kind == Kind::Average || counts(games_[game], metricOf(column))
               ? value(game, column)
               : noValue;
}

const Tally& HistoryModel::tally(const Column& column) const {
    const auto [entry, isNew] = tallies_.try_emplace({column.kind, column.index});
    if (isNew) {
        entry->second = tallyOf(ranges_.current, metricOf(column),
                                [&](int game) { return countedValue(game, column); });
    }
    return entry->second;
}

Message HistoryModel::words(int game, const Column& column) const {
    switch (column.kind) {
    case Kind::Number:
        return Message(numbers_[game]);
    case Kind::Result:
        return Message::joined({outcomeWords(games_[game].outcome), markWords(games_[game])});
    case Kind::Date:
        return dateWords(games_[game].date);
    case Kind::Replay:
        return command::review.label;
    default:
        break;
    }
    const double figure = value(game, column);
    return column.kind == Kind::Average || figure == didNotFinish
               ? averageWords(metricOf(column).unit, figure)
               : valueWords(metricOf(column), figure);
}

HistoryModel::Rank HistoryModel::rank(int game, const Column& column) const {
    const bool isFigure =
        column.kind == Kind::Metric || column.kind == Kind::Judged || column.kind == Kind::Average;
    if (!view_.comparable || !isFigure || metricOf(column).better == Better::Neither) {
        return Rank::Plain;
    }
    const double figure = countedValue(game, column);
    return figure == tally(column).best    ? Rank::Best
           : figure == tally(column).worst ? Rank::Worst
                                           : Rank::Plain;
}

QColor HistoryModel::colour(int game, const Column& column) const {
    if (column.kind == Kind::Replay) {
        return theme().accent;
    }
    if (const Rank ranked = rank(game, column); ranked != Rank::Plain) {
        return ranked == Rank::Best ? theme().good : theme().bad;
    }
    const bool quiet = column.kind == Kind::Date || column.kind == Kind::Result ||
                       !counts(games_[game], game_->info().metrics.front());
    return quiet ? theme().muted : theme().text;
}

QVariant HistoryModel::data(const QModelIndex& cell, int role) const {
    if (!cell.isValid()) {
        return {};
    }
    const int game = order_[cell.row()];
    const Column& column = columns_[cell.column()];
    const Rank ranked = rank(game, column);
    const bool newBest = column.kind == Kind::Metric && scores_->row(game).isNewBest(column.index);
    switch (role) {
    case Qt::DisplayRole:
        return words(game, column).text();
    case Qt::ForegroundRole:
        return colour(game, column);
    case Qt::FontRole:
        return sizedFont(14, column == rankedColumn() || ranked == Rank::Best ? QFont::Bold
                                                                              : QFont::Normal);
    case markRole:
        if (column.kind == Kind::Replay) {
            return QString("play");
        }
        return QString(ranked == Rank::Worst ? "worst" : newBest ? "star" : "");
    case Qt::ToolTipRole:
        if (ranked != Rank::Plain) {
            return ranked == Rank::Best ? tr("The best") : tr("The worst");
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
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || section < 0 ||
        section >= columnCount()) {
        return {};
    }
    const QString order = columns_[section] != sortColumn_   ? ""
                          : sortOrder_ == Qt::AscendingOrder ? "↑ "
                                                             : "↓ ";
    return order + titleOf(columns_[section]).text();
}

void HistoryModel::sort(int section, Qt::SortOrder order) {
    if (section >= 0 && section < columnCount()) {
        beginResetModel();
        sortColumn_ = columns_[section];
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
        const double key = value(game, sortColumn_);
        keys.emplace_back(hasValue(key) ? sign * key : didNotFinish, -game);
    }
    std::ranges::sort(keys);
    std::ranges::transform(keys, order_.begin(), [](const auto& key) { return -key.second; });
}

} // namespace puzzlebox::ui
