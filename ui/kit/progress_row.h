#pragma once

#include "ui/kit/controls.h"

#include <QProgressBar>
#include <QTimer>

namespace puzzlebox::ui {

/// The progress of background work, with Cancel. It stays hidden for work that ends within 100 ms.
class ProgressRow : public QWidget {
    Q_OBJECT

public:
    ProgressRow();

    /// `share` is polled, and runs from 0 to 1.
    void start(const Message& activity, std::function<float()> share);
    void stop();

signals:
    void cancelled();
    void appeared();

private:
    Label* activity_;
    QProgressBar* bar_;
    QTimer poll_;
    std::function<float()> share_;
};

} // namespace puzzlebox::ui
