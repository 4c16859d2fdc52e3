#include "ui/sharing/code_box.h"

#include "core/base/message.h"

#include <QKeyEvent>

namespace puzzlebox::ui {

CodeBox::CodeBox() {
    setObjectName("code");
    setAccessibleName(Message(PHRASE("share", "Share code")).text());
    setTabChangesFocus(true);
}

void CodeBox::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        event->ignore();
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

} // namespace puzzlebox::ui
