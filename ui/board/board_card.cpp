#include "ui/board/board_card.h"

#include "ui/theme/watch.h"
#include "ui/widgets/speech.h"

#include <QAccessibleWidget>

namespace puzzlebox::ui {
namespace {

class AccessibleBoard final : public QAccessibleWidget {
public:
    explicit AccessibleBoard(BoardCard* board) : QAccessibleWidget(board, QAccessible::Canvas) {}

    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Description
                   ? static_cast<const BoardCard*>(widget())->description().text()
                   : QAccessibleWidget::text(kind);
    }
};

QAccessibleInterface* accessibleBoardFor(const QString& /*className*/, QObject* object) {
    auto* board = qobject_cast<BoardCard*>(object);
    return board != nullptr ? new AccessibleBoard(board) : nullptr;
}

} // namespace

BoardCard::BoardCard(const Phrase& name) {
    // Qt installs a factory only once.
    QAccessible::installFactory(accessibleBoardFor);
    setObjectName("board");
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_InputMethodEnabled, false);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    withLanguage(this, [this, name] { setAccessibleName(Message(name).text()); });
}

void BoardCard::tell(const Message& news) {
    news_ = news;
    // Wording the position takes time, which a move has to spare only for a listener.
    if (QAccessible::isActive()) {
        speak(this, description());
    }
}

Message BoardCard::description() const {
    return Message::joined({news_, describer_ ? describer_() : Message()}, "\n");
}

} // namespace puzzlebox::ui
