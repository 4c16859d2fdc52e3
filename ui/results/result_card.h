#pragma once

#include "core/coaching/coach.h"
#include "core/services/game_controller.h"
#include "core/services/job.h"
#include "ui/models/services.h"
#include "ui/results/comparison.h"
#include "ui/results/daily_progress.h"
#include "ui/results/game_details.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/progress_row.h"

namespace puzzlebox::ui {

/// How a game ended, its figures and the bests of its settings. After Give up, also the solution.
class ResultCard : public Card {
    Q_OBJECT

public:
    /// `line` is the game's own, and may be null. `buttons` are what the page offers next.
    ResultCard(GameController& controller, Services& services, Sound lossSound, QWidget* line,
               QLayout* buttons);

signals:
    void solutionRequested(const std::vector<std::string>& moves);
    void firstGuessRequested();
    void dailyRequested(const puzzlebox::Game& game, QDate day);

private:
    void present();
    /// Returns whether the game set a new best.
    bool showFigures();
    void findSolution();
    void showSolution(const Result<Solution>& solution);

    GameController& controller_;
    Services& services_;
    Sound lossSound_;
    Label* title_;
    Label* beaten_;
    Label* remark_;
    Button* firstGuess_;
    Comparison* comparison_;
    DailyProgress* daily_;
    GameDetails* details_;
    Label* bestsTitle_;
    FigureGrid* bests_;
    ProgressRow* progress_;
    Label* solutionText_;
    Button* watch_;
    std::vector<std::string> solution_;
    Job<Result<Solution>> solving_;
};

} // namespace puzzlebox::ui
