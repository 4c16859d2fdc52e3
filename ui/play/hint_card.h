#pragma once

#include "core/services/game_controller.h"
#include "core/services/job.h"
#include "ui/models/services.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/progress_row.h"

namespace puzzlebox::ui {

/// Asks the game's coach in the background, and shows its advice until the position changes.
class HintCard : public Card {
    Q_OBJECT

public:
    HintCard(GameController& controller, Services& services, Button* followButton);

    /// Asked again, it tells more, where the advice comes in steps.
    void ask();
    bool canFollow() const {
        return (!shown_.moves.empty() || shown_.undos > 0) && controller_.isRunning();
    }
    void follow();

signals:
    void adviceChanged();
    void advised(const puzzlebox::Message& words);

private:
    void present(const Result<Advice>& advice);
    void showStep();
    void dismiss();

    GameController& controller_;
    Services& services_;
    Label* certainty_;
    Label* headline_;
    Label* reason_;
    ProgressRow* progress_;
    QWidget* advice_;
    Advice shown_;
    /// Into its lead-up; past the end stands the advice itself.
    std::size_t step_ = 0;
    Button* more_;
    int askedAt_ = 0;
    Job<Result<Advice>> job_;
};

} // namespace puzzlebox::ui
