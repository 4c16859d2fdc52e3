#pragma once

#include "ui/widgets/controls.h"

#include <QAbstractItemModel>
#include <QAbstractListModel>
#include <QKeyEvent>
#include <QListView>
#include <Qt>

namespace puzzlebox::ui {

/// What a ListView shows of an item.
struct ListRow {
    QIcon icon;
    Message title;
    Message detail;
    /// At the end of the first line: a figure, or what a click there does.
    Message value;
    Tone tone = Tone::Accent;
    QString tooltip;
};

enum ListRole { DetailRole = Qt::UserRole, ValueRole, ToneRole };

/// A list of values, each worded only when it is shown.
template <class Item>
class ListModel : public QAbstractListModel {
public:
    ListModel(std::function<ListRow(const Item&)> describe, QObject* parent)
        : QAbstractListModel(parent), describe_(std::move(describe)) {}

    const std::vector<Item>& items() const { return items_; }
    const Item& at(const QModelIndex& index) const { return items_[index.row()]; }

    void setItems(std::vector<Item> items) {
        beginResetModel();
        items_ = std::move(items);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(items_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const auto row = [&] { return describe_(at(index)); };
        switch (role) {
        case Qt::DisplayRole:
            return row().title.text();
        case Qt::DecorationRole:
            return row().icon;
        case Qt::ToolTipRole:
            return row().tooltip;
        case Qt::AccessibleTextRole:
            return Message::joined({row().title, row().detail, row().value}).text();
        case DetailRole:
            return row().detail.text();
        case ValueRole:
            return row().value.text();
        case ToneRole:
            return static_cast<int>(row().tone);
        default:
            return {};
        }
    }

private:
    std::function<ListRow(const Item&)> describe_;
    std::vector<Item> items_;
};

/// Shows a ListModel, and asks for as much height as its rows take, up to `tallest`.
class ListView : public QListView {
    Q_OBJECT

public:
    ListView(QAbstractItemModel* model, const Phrase& name, int tallest = 0);

    void setEmptyText(const Message& text) { emptyText_ = text; }

signals:
    /// By a click or by Enter.
    void chosen(const QModelIndex& index);

protected:
    void updateGeometries() override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int tallest_;
    Message emptyText_;
};

} // namespace puzzlebox::ui
