#include "ui/play/board_card.h"

#include "ui/kit/watch.h"

#include <QAccessible>

namespace puzzlebox::ui {

BoardCard::BoardCard(const Phrase& name) {
    setObjectName("board");
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_InputMethodEnabled, false);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    withLanguage(this, [this, name] { setAccessibleName(Message(name).text()); });
}

void BoardCard::describe(const std::function<Message()>& words) {
    if (QAccessible::isActive()) {
        setAccessibleDescription(words().text());
    }
}

} // namespace puzzlebox::ui
