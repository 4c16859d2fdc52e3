#pragma once

#include <QPlainTextEdit>

namespace puzzlebox::ui {

/// Shows or takes a share code. Enter and Tab are left to its dialog.
class CodeBox : public QPlainTextEdit {
    Q_OBJECT

public:
    CodeBox();

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace puzzlebox::ui
