#include "ui/widgets/list_view.h"

#include "ui/theme/watch.h"

#include <QFontMetrics>
#include <QPainter>
#include <QStyle>
#include <QStyleOptionViewItem>
#include <QStyledItemDelegate>

namespace puzzlebox::ui {

namespace {

class RowPainter final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int width = static_cast<const QListView*>(option.widget)->viewport()->width();
        const Boxes boxes = boxesIn({0, 0, width, 1000}, option, index);
        return {0, std::max(boxes.detail.bottom(), option.decorationSize.height() + padding) +
                       padding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Boxes boxes = boxesIn(option.rect, option, index);
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(selected                                         ? theme().accentFill
                          : option.state.testFlag(QStyle::State_MouseOver) ? theme().page
                                                                           : theme().card);
        painter->drawRoundedRect(option.rect, controlRadius, controlRadius);
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter,
                   {option.rect.topLeft() + QPoint(padding, padding), option.decorationSize});
        painter->setFont(sizedFont(14, QFont::Bold));
        painter->setPen(theme().text);
        painter->drawText(boxes.title, Qt::TextWordWrap, index.data().toString());
        painter->setPen(theme()[Tone(index.data(ToneRole).toInt())]);
        painter->drawText(option.rect.marginsRemoved(QMargins() + padding), Qt::AlignRight,
                          index.data(ValueRole).toString());
        painter->setFont(sizedFont(13));
        painter->setPen(theme().muted);
        painter->drawText(boxes.detail, Qt::TextWordWrap, index.data(DetailRole).toString());
    }

private:
    static constexpr int padding = 6;

    struct Boxes {
        QRect title;
        QRect detail;
    };

    static Boxes boxesIn(const QRect& row, const QStyleOptionViewItem& option,
                         const QModelIndex& index) {
        const QFontMetrics bold(sizedFont(14, QFont::Bold));
        const QRect words = row.adjusted(option.decorationSize.width() + padding + gap::small,
                                         padding, -padding, 0);
        QRect title = words.adjusted(
            0, 0, -bold.horizontalAdvance(index.data(ValueRole).toString() + ' '), 0);
        title.setHeight(
            bold.boundingRect(title, Qt::TextWordWrap, index.data().toString()).height());
        QRect detail = words.adjusted(0, title.height(), 0, 0);
        const QString text = index.data(DetailRole).toString();
        detail.setHeight(text.isEmpty() ? 0
                                        : QFontMetrics(sizedFont(13))
                                              .boundingRect(detail, Qt::TextWordWrap, text)
                                              .height());
        return {title, detail};
    }
};

} // namespace

ListView::ListView(QAbstractItemModel* model, const Phrase& name, int tallest) : tallest_(tallest) {
    setModel(model);
    setItemDelegate(new RowPainter(this));
    setIconSize({22, 22});
    setWordWrap(true);
    setResizeMode(Adjust);
    // A long list is laid out in pieces, between which the window answers.
    setLayoutMode(Batched);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setCursor(Qt::PointingHandCursor);
    connect(this, &QListView::clicked, this, &ListView::chosen);
    withLanguage(this, [this, name] {
        setAccessibleName(Message(name).text());
        scheduleDelayedItemsLayout();
    });
}

void ListView::updateGeometries() {
    constexpr int forEmptyText = 40;
    QListView::updateGeometries();
    if (tallest_ > 0) {
        setFixedHeight(model()->rowCount() == 0 ? forEmptyText
                                                : std::min(contentsSize().height() + 2, tallest_));
    }
}

void ListView::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    if (model()->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(theme().muted);
        painter.drawText(viewport()->rect(), Qt::TextWordWrap, emptyText_.text());
    }
}

void ListView::keyPressEvent(QKeyEvent* event) {
    if (currentIndex().isValid() &&
        (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        emit chosen(currentIndex());
    } else {
        QListView::keyPressEvent(event);
    }
}

} // namespace puzzlebox::ui
