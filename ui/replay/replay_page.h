#pragma once

#include "core/coaching/review.h"
#include "core/services/job.h"
#include "core/services/replay_controller.h"
#include "ui/board/game_ui.h"
#include "ui/widgets/figure_grid.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/progress_row.h"

namespace puzzlebox::ui {

class MomentsCard;
class ReviewGraph;
class SplitsCard;
class Transport;

/// One finished game on its own board, with its review.
class ReplayPage : public Page {
    Q_OBJECT

public:
    ReplayPage(const GameUi& entry, Services& services, std::unique_ptr<Session> session);

    ReplayController& replay() const { return *replay_; }
    /// Plays `moves` from a frame, in place of the game's own.
    void watch(int from, const std::vector<std::string>& moves);

signals:
    void backRequested();
    void historyRequested();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void offerActions();
    QWidget* makeTitleRow();
    QWidget* makeSidePanel();
    QWidget* makeTimeline();
    void startReview();
    void showReview(Result<Review> review);
    void showFigures(const std::vector<FigureGrid::Entry>& entries);
    void showFrame();
    void seekPlayed(int frame);

    const GameUi& entry_;
    Services& services_;
    ReplayController* replay_;
    GameView* view_;
    Review review_;
    Job<Result<Review>> reviewing_;
    Transport* transport_;
    FigureGrid* figures_ = nullptr;
    FigureGrid* moreFigures_ = nullptr;
    Card* moreCard_ = nullptr;
    Label* remark_ = nullptr;
    ProgressRow* progress_ = nullptr;
    SplitsCard* splits_ = nullptr;
    MomentsCard* moments_ = nullptr;
    Label* graphTitle_ = nullptr;
    Label* verdict_ = nullptr;
    Button* leaveVariation_ = nullptr;
    ReviewGraph* graph_ = nullptr;
};

} // namespace puzzlebox::ui
