#pragma once

#include "core/services/job.h"
#include "core/services/storage/game_store.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/progress_row.h"

#include <QDialog>

namespace puzzlebox::ui {

/// A dialog over slow work on the library: progress with Cancel, then what came of it.
class LibraryDialog : public QDialog {
    Q_OBJECT

public:
    using Access = GameStore::Access;

    LibraryDialog(GameStore& store, Access access, const Message& title, QWidget* parent);

protected:
    struct Answer {
        QString name;
        Message label;
        std::function<void()> run;
    };

    /// Runs `work` on another thread, with a connection of its own.
    template <class Value>
    void run(Job<Result<Value>>& job, const Message& activity,
             std::function<Result<Value>(Library&, Budget&)> work,
             Job<Result<Value>>::Receiver receive) {
        clearLayout(answers_);
        progress_->run(
            job, activity,
            [path = store_.lendPath(access_), catalog = store_.catalog(),
             task = std::move(work)](Budget& budget, const auto&) -> Result<Value> {
                TRY_LET(library, Library::open(*path, catalog));
                return task(*library, budget);
            },
            std::move(receive));
    }

    ///  Without answers there is only Close.
    void say(const Message& text, Tone tone = Tone::Plain, const std::vector<Answer>& answers = {});

    GameStore& store() const { return store_; }

private:
    GameStore& store_;
    Access access_;
    Label* text_;
    ProgressRow* progress_;
    QHBoxLayout* answers_;
};

} // namespace puzzlebox::ui
