#pragma once

#include "ui/actions/page.h"
#include "ui/board/game_ui.h"

namespace puzzlebox::ui {

class HintCard;
class Narrator;
class SidePanel;

/// Where a level or a drill is played, on its game's own board.
class ExercisePage : public Page {
    Q_OBJECT

public:
    ExercisePage(const GameUi& entry, Services& services, GameController& controller);

    GameController& controller() const { return controller_; }

signals:
    void trainRequested();
    /// The last level is done.
    void gameRequested();
    void helpRequested();
    void replayRequested(const std::string& id);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void offerActions();
    QWidget* makeTitleRow();
    QWidget* makeSideCards(Narrator& narrator);
    /// Null after the last, and in a drill.
    const Level* followingLevel() const;
    void goOn();
    void tryAgain();
    void refresh();

    const GameUi& entry_;
    Services& services_;
    GameController& controller_;
    GameView* view_;
    Label* title_ = nullptr;
    Button* skip_ = nullptr;
    Button* next_ = nullptr;
    HintCard* hint_ = nullptr;
    SidePanel* side_ = nullptr;
};

} // namespace puzzlebox::ui
