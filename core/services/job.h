#pragma once

#include "core/base/budget.h"

#include <QCoreApplication>
#include <QRunnable>
#include <QThread>
#include <QThreadPool>

#include <functional>
#include <memory>

namespace puzzlebox {

/// Qt's own overload takes a std::function, which would tie us to the standard library it uses.
inline void runOn(QThreadPool& pool, std::function<void()> task) {
    struct Runnable final : QRunnable {
        void run() override { work(); }
        std::function<void()> work;
    };
    auto* runnable = new Runnable;
    runnable->work = std::move(task);
    pool.start(runnable);
}

/// Qt paints large areas on the pool that jobs run on, and waits; jobs must never fill it.
inline void makeRoomForJobs() {
    constexpr int mostJobs = 16;
    QThreadPool::globalInstance()->setMaxThreadCount(QThread::idealThreadCount() + mostJobs);
}

/// Runs slow work on the thread pool, and never waits for it. Starting again, cancelling or being
/// destroyed drops whatever the earlier work still returns.
template <class Value>
class Job {
public:
    /// Hands a partial result to the window's thread.
    using Publish = std::function<void(Value)>;
    using Work = std::function<Value(Budget&, const Publish&)>;
    using Receiver = std::function<void(Value)>;

    Job() = default;
    ~Job() { cancel(); }
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

    /// `work` must own all that it uses. `receive` runs on the window's thread for each partial
    /// result and for the last, by when `isRunning` is false.
    void start(Work work, Receiver receive) {
        cancel();
        run_ = std::make_shared<Run>();
        run_->receive = std::move(receive);
        runOn(*QThreadPool::globalInstance(), [run = run_, task = std::move(work)] {
            if (!run->budget.cancelled()) {
                const Publish publish = [&](Value part) { deliver(run, std::move(part), false); };
                deliver(run, task(run->budget, publish), true);
            }
        });
    }

    void cancel() {
        if (run_) {
            run_->budget.cancel();
            run_.reset();
        }
    }

    bool isRunning() const { return run_ && !run_->done; }
    float progress() const { return run_ ? run_->budget.progress() : 0; }

private:
    struct Run {
        Budget budget;
        Receiver receive;
        bool done = false;
    };

    static void deliver(const std::shared_ptr<Run>& run, Value value, bool last) {
        QMetaObject::invokeMethod(
            QCoreApplication::instance(),
            [run, last, held = std::make_shared<Value>(std::move(value))] {
                if (!run->budget.cancelled()) {
                    run->done = last;
                    run->receive(std::move(*held));
                }
            },
            Qt::QueuedConnection);
    }

    std::shared_ptr<Run> run_;
};

} // namespace puzzlebox
