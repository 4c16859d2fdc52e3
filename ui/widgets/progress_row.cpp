#include "ui/widgets/progress_row.h"

#include "ui/widgets/layout.h"

namespace puzzlebox::ui {

ProgressRow::ProgressRow()
    : activity_(Label::paragraph({}, Label::Role::Caption)), bar_(new QProgressBar) {
    constexpr int steps = 1000;
    bar_->setRange(0, steps);
    bar_->setTextVisible(false);
    auto* button = named(new Button(PHRASE("controls", "Cancel")), "cancel");
    setLayout(makeRow({asWidget(makeColumn({activity_, bar_}, 4)), button}, gap::medium));
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    hide();

    poll_.setInterval(100);
    connect(&poll_, &QTimer::timeout, this, [this] {
        bar_->setValue(qRound(share_() * steps));
        if (isHidden()) {
            show();
            emit appeared();
        }
    });
    connect(button, &Button::clicked, this, [this] {
        cancel();
        emit cancelled();
    });
}

void ProgressRow::cancel() {
    if (cancelJob_) {
        cancelJob_();
    }
    stop();
}

void ProgressRow::stop() {
    poll_.stop();
    hide();
}

void ProgressRow::follow(const Message& activity, std::function<float()> share,
                         std::function<void()> cancelWork) {
    share_ = std::move(share);
    cancelJob_ = std::move(cancelWork);
    activity_->setMessage(activity);
    poll_.start();
}

} // namespace puzzlebox::ui
