#pragma once

#include "core/coaching/review.h"
#include "core/services/job.h"
#include "core/services/replay_controller.h"
#include "ui/board/game_ui.h"
#include "ui/widgets/figure_grid.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/progress_row.h"

#include <QPointer>

namespace puzzlebox::ui {

class MomentsCard;
class MoveList;
class SplitsCard;
class Timeline;

/// One finished game on its own board, with its review.
class ReplayPage : public Page {
    Q_OBJECT

public:
    ReplayPage(const GameUi& entry, Services& services, std::unique_ptr<Session> session);

    ReplayController& replay() const { return *replay_; }
    /// Plays `moves` from a frame, in place of the game's own.
    void watch(int from, const std::vector<std::string>& moves);

    // Both act once the review has come.
    void startAtPhase(const std::string& key);
    void startAtFirstMistake();
    /// Adds a button for what the player may want next.
    void offerStep(const Message& label, const std::function<void()>& run);

signals:
    void left();
    void backRequested();
    void historyRequested();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void offerActions();

    QWidget* makeTitleRow();
    QWidget* makeSidePanel();
    QWidget* makeMoveList();
    void fillShareMenu(QMenu& menu);
    QWidget* makeSideBySideButton();
    void showBeside(const std::string& id);
    void fitMoveList();
    void startReview();
    void showReview(Result<Review> review);
    void showFigures(const std::vector<FigureGrid::Entry>& entries);
    void findOwnDrills();
    void choosePhase(const std::string& key);
    void seekSplit(std::size_t split);
    void seekPlayed(int frame);

    const GameUi& entry_;
    Services& services_;
    ReplayController* replay_;
    GameView* view_;
    Review review_;
    Job<Result<Review>> reviewing_;
    std::function<void()> onceReviewed_;
    std::vector<TextExport> exports_;
    Job<std::vector<TextExport>> exporting_;
    std::optional<Settings> practice_;
    std::vector<GameDrill> drills_;
    Job<std::vector<Drill>> drilling_;
    Timeline* timeline_;
    QHBoxLayout* boards_ = nullptr;
    QPointer<QWidget> second_;
    Button* step_ = nullptr;
    MoveList* moves_ = nullptr;
    Card* movesCard_ = nullptr;
    FigureGrid* figures_ = nullptr;
    FigureGrid* moreFigures_ = nullptr;
    Card* moreCard_ = nullptr;
    Label* remark_ = nullptr;
    ProgressRow* progress_ = nullptr;
    SplitsCard* splits_ = nullptr;
    MomentsCard* moments_ = nullptr;
};

} // namespace puzzlebox::ui
