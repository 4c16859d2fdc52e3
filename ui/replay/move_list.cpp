#include "ui/replay/move_list.h"

#include "ui/theme/theme.h"
#include "ui/theme/watch.h"
#include "ui/widgets/controls.h"

#include <QFontMetrics>
#include <QMouseEvent>
#include <QPainter>
#include <Qt>

namespace puzzlebox::ui {

MoveList::MoveList(ReplayController& replay, std::function<QColor(int)> splitColour)
    : replay_(replay), splitColour_(std::move(splitColour)) {
    setObjectName("moveList");
    setCursor(Qt::PointingHandCursor);
    connect(&replay, &Position::changed, this, [this] {
        update();
        emit followed(boxOf(replay_.playedFrame()).center().y());
    });
    withLanguage(this, [this] {
        setAccessibleName(tr("Moves by phase"));
        arrange();
    });
}

void MoveList::setReview(const Review& review) {
    words_.clear();
    int from = 0;
    for (const Split& split : review.splits) {
        words_.push_back({Word::Kind::Phase, split.label, from, from, split.colour});
        addMoves(review, std::exchange(from, split.frame), split.frame);
    }
    arrange();
}

void MoveList::addMoves(const Review& review, int from, int to) {
    const Session& played = replay_.played();
    const auto pauseAt = [&](int frame) {
        return std::ranges::find(review.pauses, frame, &Pause::frame);
    };
    for (int frame = from; frame < to;) {
        if (const auto pause = pauseAt(frame); pause != review.pauses.end()) {
            words_.push_back(
                {Word::Kind::Pause,
                 {PHRASE("history", "%1 s"), decimal(static_cast<double>(pause->time) / 1000, 1)},
                 frame,
                 frame});
        }
        // Equal moves in a row are one word, as in R3.
        const int start = frame;
        std::vector<std::string> run{played.eventAt(++frame).move};
        while (frame < to && played.eventAt(frame + 1).move == run.front() &&
               pauseAt(frame) == review.pauses.end()) {
            run.push_back(played.eventAt(++frame).move);
        }
        words_.push_back({Word::Kind::Moves, Message(replay_.game().joinMoves(run)), start, frame});
    }
}

void MoveList::arrange() {
    constexpr int lineHeight = 22;
    const QFontMetrics font(sizedFont(14));
    QPoint pen(0, 0);
    for (Word& word : words_) {
        const bool heading = word.kind == Word::Kind::Phase;
        const int length = heading ? width() : font.horizontalAdvance(word.text.text()) + 6;
        if (pen.x() > 0 && pen.x() + length > width()) {
            pen = {0, pen.y() + lineHeight + (heading ? gap::small : 0)};
        }
        word.box = {pen, QSize(length, lineHeight)};
        pen.rx() += length;
    }
    setMinimumHeight(pen.y() + lineHeight);
    update();
}

QRect MoveList::boxOf(int frame) const {
    const auto word = std::ranges::find_if(
        words_, [&](const Word& each) { return each.from < frame && frame <= each.to; });
    return word == words_.end() ? QRect() : word->box;
}

void MoveList::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void MoveList::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    const QRect current = boxOf(replay_.playedFrame());
    for (const Word& word : words_) {
        if (!word.box.intersects(event->rect())) {
            continue;
        }
        painter.setFont(sizedFont(word.kind == Word::Kind::Pause ? 12 : 14,
                                  word.kind == Word::Kind::Phase ? QFont::Bold : QFont::Normal));
        painter.setPen(word.box == current ? readableOn(theme().accent) : theme().text);
        if (word.kind == Word::Kind::Phase) {
            painter.fillRect(QRect(word.box.topLeft() + QPoint(0, 5), QSize(4, 12)),
                             splitColour_(word.colour));
            painter.drawText(word.box.adjusted(10, 0, 0, 0), Qt::AlignVCenter, word.text.text());
            continue;
        }
        if (word.kind == Word::Kind::Pause || word.box == current) {
            painter.fillRect(word.box.adjusted(0, 2, 0, -2),
                             word.box == current ? theme().accent
                                                 : translucent(theme().warning, 0.3));
        }
        painter.drawText(word.box, Qt::AlignCenter, word.text.text());
    }
}

void MoveList::mousePressEvent(QMouseEvent* event) {
    const auto word = std::ranges::find_if(
        words_, [&](const Word& each) { return each.box.contains(event->pos()); });
    if (word != words_.end()) {
        replay_.leaveVariation();
        replay_.seek(word->to);
    }
}

} // namespace puzzlebox::ui
