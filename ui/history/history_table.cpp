#include "ui/history/history_table.h"

#include "ui/theme/icons.h"
#include "ui/theme/watch.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace puzzlebox::ui {
namespace {

/// Right-aligned text, with its mark before it, over a rule.
class CellPainter final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& cell) const override {
        const auto* table = static_cast<const QTableView*>(option.widget);
        if (option.state.testFlag(QStyle::State_Selected) ||
            (table->hasFocus() && table->currentIndex().row() == cell.row())) {
            painter->fillRect(option.rect, theme().accentFill);
        }
        painter->fillRect(QRect(option.rect.bottomLeft(), option.rect.bottomRight()), theme().line);
        const QRect box = option.rect.adjusted(4, 0, -gap::small, 0);
        const auto colour = cell.data(Qt::ForegroundRole).value<QColor>();
        painter->setFont(cell.data(Qt::FontRole).value<QFont>());
        painter->setPen(colour);
        QRect used;
        painter->drawText(
            box, Qt::AlignRight | Qt::AlignVCenter,
            painter->fontMetrics().elidedText(cell.data().toString(), Qt::ElideRight, box.width()),
            &used);
        if (const QString mark = cell.data(HistoryModel::markRole).toString(); !mark.isEmpty()) {
            paintIcon(*painter, mark,
                      squareAround(QPointF(used.left() - 10, box.center().y() + 1), 14), colour);
        }
    }
};

int shareOfWidth(HistoryModel::Kind kind) {
    switch (kind) {
    case HistoryModel::Kind::Number:
        return 6;
    case HistoryModel::Kind::Judged:
        return 15;
    case HistoryModel::Kind::Phase:
        return 12;
    case HistoryModel::Kind::Result:
        return 16;
    case HistoryModel::Kind::Date:
        return 17;
    default:
        return 9;
    }
}

} // namespace

HistoryTable::HistoryTable(HistoryModel& model) : games_(model) {
    setObjectName("table");
    setModel(&model);
    setItemDelegate(new CellPainter(this));
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(33);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSortIndicator(0, Qt::DescendingOrder);
    setSortingEnabled(true);
    withLanguage(this, [this] { setAccessibleName(tr("Finished games")); });

    connect(&model, &QAbstractItemModel::modelReset, this, &HistoryTable::fitColumns);
    connect(&model, &QAbstractItemModel::columnsInserted, this, &HistoryTable::fitColumns);
    connect(&model, &QAbstractItemModel::columnsRemoved, this, &HistoryTable::fitColumns);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& cell) {
        const HistoryModel::Column column = games_.column(cell.column());
        if (column.kind == HistoryModel::Kind::Replay) {
            emit replayRequested(cell.row());
        } else if (column.kind == HistoryModel::Kind::Average &&
                   hasValue(games_.value(games_.gameOf(cell.row()), column))) {
            emit averageRequested(cell.row(), column.index);
        } else {
            emit detailsRequested(cell.row());
        }
    });
    connect(this, &QTableView::doubleClicked, this,
            [this](const QModelIndex& cell) { emit replayRequested(cell.row()); });
}

void HistoryTable::setNarrow(bool narrow) {
    narrow_ = narrow;
    fitColumns();
}

void HistoryTable::fitColumns() {
    std::vector<int> shares;
    int total = 0;
    for (int section = 0; section < games_.columnCount(); ++section) {
        const HistoryModel::Kind kind = games_.column(section).kind;
        const bool repeated =
            kind == HistoryModel::Kind::Date || kind == HistoryModel::Kind::Replay ||
            kind == HistoryModel::Kind::Result || kind == HistoryModel::Kind::Phase;
        const bool crowded = kind == HistoryModel::Kind::Phase && viewport()->width() < 1000;
        shares.push_back((narrow_ && repeated) || crowded ? 0 : shareOfWidth(kind));
        total += shares.back();
    }
    int width = viewport()->width();
    for (int section = 0; section < std::ssize(shares); ++section) {
        setColumnHidden(section, shares[section] == 0);
        if (shares[section] > 0) {
            setColumnWidth(section, width * shares[section] / total);
            width -= columnWidth(section);
            total -= shares[section];
        }
    }
}

void HistoryTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void HistoryTable::keyPressEvent(QKeyEvent* event) {
    const int row = currentIndex().row();
    if (row >= 0 && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        emit replayRequested(row);
    } else if (row >= 0 && event->key() == Qt::Key_Space) {
        emit detailsRequested(row);
    } else if (row >= 0 && (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)) {
        // The key that a Mac labels “delete” is Backspace.
        emit deletionRequested(row);
    } else {
        QTableView::keyPressEvent(event);
    }
}

} // namespace puzzlebox::ui
