#pragma once

#include "core/services/job.h"
#include "ui/board/game_ui.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/progress_row.h"

namespace puzzlebox::ui {

/// Makes a new puzzle and starts it: at once, or for a game that generates slowly, in the
/// background, floating over the page with progress and Cancel.
class GenerationCard : public Card {
    Q_OBJECT

public:
    GenerationCard(const GameUi& entry, GameController& controller, QWidget* page);

    using Maker = std::function<Result<Record>(Budget&)>;

    /// `done` is not called once `asker` is gone, or if the work is cancelled.
    void start(const Maker& make, QObject* asker, const std::function<void(const Result<>&)>& done);
    void start(const Settings& settings, const Seed& seed, QObject* asker,
               const std::function<void(const Result<>&)>& done);
    void cancel();

signals:
    void busyChanged(bool busy);

private:
    const GameUi& entry_;
    GameController& controller_;
    ProgressRow* progress_;
    Job<Result<Record>> job_;
};

} // namespace puzzlebox::ui
