#pragma once

#include "ui/kit/controls.h"

#include <QTimer>

namespace puzzlebox::ui {

/// A passing remark over a page, such as why a move was refused. It never takes input.
class Toast : public Label {
    Q_OBJECT

public:
    explicit Toast(QWidget* page);

    void announce(const Message& message, const QRect& area);

private:
    QTimer timer_;
};

} // namespace puzzlebox::ui
