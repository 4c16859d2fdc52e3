#pragma once

#include "core/services/job.h"
#include "ui/widgets/controls.h"

#include <QProgressBar>
#include <QTimer>

namespace puzzlebox::ui {

/// The progress of background work, with Cancel. It stays hidden for work that ends within 100 ms.
class ProgressRow : public QWidget {
    Q_OBJECT

public:
    ProgressRow();

    /// Starts `job`, shows its progress until its last result, and cancels it with Cancel.
    template <class Value>
    void run(Job<Value>& job, const Message& activity, Job<Value>::Work work,
             Job<Value>::Receiver receive) {
        job.start(std::move(work), [this, &job, onward = std::move(receive)](Value value) {
            if (!job.isRunning()) {
                stop();
            }
            onward(std::move(value));
        });
        follow(activity, [&job] { return job.progress(); }, [&job] { job.cancel(); });
    }

    /// The same for work that runs elsewhere, until `stop`.
    void follow(const Message& activity, std::function<float()> share,
                std::function<void()> cancelWork);
    void stop();

    /// Cancels the job, as its button does, but without the signal.
    void cancel();

signals:
    void cancelled();
    void appeared();

private:
    Label* activity_;
    QProgressBar* bar_;
    QTimer poll_;
    std::function<float()> share_;
    std::function<void()> cancelJob_;
};

} // namespace puzzlebox::ui
