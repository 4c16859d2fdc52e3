#pragma once

#include "ui/widgets/controls.h"

#include <QTimer>

namespace puzzlebox::ui {

/// A passing remark over a page, such as why a move was refused. It never takes input.
class Toast : public Label {
    Q_OBJECT

public:
    explicit Toast(QWidget* page);

    /// In the header's free space if it fits there, and never over a board.
    void announce(const Message& message);
    /// Hides it early, unless it has gone on to say something else.
    void withdraw(const Message& withdrawn);

private:
    QTimer timer_;
};

} // namespace puzzlebox::ui
