#pragma once

#include "core/services/game_controller.h"
#include "core/services/job.h"
#include "ui/games/minecube/scene/scene.h"

namespace puzzlebox::ui::minecube {

/// Analysis mode: keeps a scene's odds up to date in the background, and marks the game for it.
class Analysis : public QObject {
    Q_OBJECT

public:
    /// `controller` is null in a replay, where analysis is free.
    Analysis(Scene& scene, GameController* controller);

    bool isAllowed() const;
    bool isOn() const { return on_; }
    bool marksGame() const { return controller_ != nullptr; }
    void setOn(bool on);
    /// Why there are no odds, if the flags contradict the numbers.
    bool isContradicted() const { return contradicted_; }

signals:
    void changed();

private:
    void restart();
    void compute();
    void present(Result<Odds> odds);
    void markGame();

    Scene& scene_;
    GameController* controller_;
    bool on_ = false;
    bool contradicted_ = false;
    /// What the odds that are shown or on their way are for.
    std::optional<Knowledge> asked_;
    Job<Result<Odds>> job_;
    /// The last odds stay for a moment, since the next ones nearly always come within it.
    QTimer staleness_;
};

} // namespace puzzlebox::ui::minecube
