#include "ui/board/narrator.h"

#include "ui/board/board_card.h"
#include "ui/models/wording.h"

namespace puzzlebox::ui {
namespace {

BoardCard* boardIn(QWidget* widget) {
    auto* board = qobject_cast<BoardCard*>(widget);
    return board != nullptr ? board : widget->findChild<BoardCard*>();
}

/// A game that may be played on is won before it is over.
Outcome outcomeShown(const Position& position) {
    const Session& session = position.session();
    if (session.status(position.frame()).won) {
        return Outcome::Won;
    }
    return position.frame() == session.lastFrame() ? session.outcome() : Outcome::Playing;
}

/// The event that led to a frame.
Event::Kind causeOf(const Session& session, int frame) {
    return session.eventAt(frame).kind;
}

} // namespace

Narrator::Narrator(GameView& view, const Position& position)
    : QObject(&view),
      view_(view),
      position_(position),
      board_(boardIn(view.board())),
      frame_(position.frame()),
      outcome_(outcomeShown(position)) {
    board_->setDescriber([&view] { return view.positionWords(); });
    connect(&position, &Position::sessionChanged, this, [this] { frame_.reset(); });
    connect(&position, &Position::changed, this, &Narrator::followPosition);
    connect(&view, &GameView::narrated, this, &Narrator::tell);
}

void Narrator::tell(const Message& news) {
    board_->tell(news);
}

void Narrator::followPosition() {
    const std::optional<int> from = std::exchange(frame_, position_.frame());
    const Outcome before = std::exchange(outcome_, outcomeShown(position_));
    const bool decided = outcome_ != before && outcome_ != Outcome::Playing;
    if (from != frame_ || decided) {
        tell(Message::joined({from ? changeWords(*from) : Message(),
                              decided ? Message(outcomeWords(outcome_)) : Message()}));
    }
}

/// Empty for a leap, as when a replay is sought; the position then speaks for itself.
Message Narrator::changeWords(int from) const {
    const Session& session = position_.session();
    const int to = position_.frame();
    if (to <= from) {
        return {};
    }
    for (int frame = from + 2; frame <= to; ++frame) {
        if (causeOf(session, frame) != Event::Kind::Run) {
            return {};
        }
    }
    switch (causeOf(session, to)) {
    case Event::Kind::Undo:
        return PHRASE("narrator", "Undone");
    case Event::Kind::Redo:
        return PHRASE("narrator", "Redone");
    default:
        return view_.moveWords(from);
    }
}

Message gridWords(const std::vector<Message>& cells, int width) {
    std::vector<Message> rows;
    rows.reserve(cells.size() / width);
    for (auto first = cells.begin(); first != cells.end(); first += width) {
        rows.emplace_back(PHRASE("narrator", "Row %1: %2."), rows.size() + 1,
                          Message::joined({first, first + width}, ", "));
    }
    return Message::joined(rows, " ");
}

} // namespace puzzlebox::ui
