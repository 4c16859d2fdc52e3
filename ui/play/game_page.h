#pragma once

#include "ui/board/game_ui.h"

#include <QDeadlineTimer>

class QStackedWidget;

namespace puzzlebox::ui {

class GameHeader;

class HelpOffer;
class HintCard;
class SettingsForm;
class SidePanel;

/// Where any game is played: the header, the board, and the side panel with its result and hints.
class GamePage : public Page {
    Q_OBJECT

public:
    GamePage(const GameUi& entry, Services& services, GameController& controller);

    GameController& controller() const { return *controller_; }

    bool mayLeave() override;

signals:
    /// `moves`, if any, are to be watched from the start in place of those that were played.
    void replayRequested(const std::string& id, const std::vector<std::string>& moves);
    void firstGuessRequested(const std::string& id);
    void historyRequested();
    void helpRequested();
    void dailyRequested(const puzzlebox::Game& game, QDate day);

    void immersionChanged(bool immersed);

protected:
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void offerGameActions();
    void offerPageActions();
    Button* makeNewPuzzleButton(Button::Role role);
    QWidget* makeSideCards();
    /// The main figures, for when the rest of the interface is hidden.
    QWidget* makeReadout();

    void startWith(const Settings& settings);

    void askForHint();
    void togglePause();

    void retry();
    void giveUp();
    bool meansToGiveUp();
    void showPaused();
    void showSide();
    void setImmersed(bool immersed);

    SettingsForm* openForm(const Settings& settings);
    /// Returns false, and deletes the panel, if the one that is open refuses to close.
    bool openDrawer(QWidget* panel);
    void focusBoard();

    const GameUi& entry_;
    Services& services_;
    GameController* controller_;
    GameView* view_;

    HelpOffer* helpOffer_ = nullptr;
    HintCard* hint_ = nullptr;
    GameHeader* header_ = nullptr;
    QStackedWidget* stage_ = nullptr;
    QWidget* pauseCover_ = nullptr;

    SidePanel* side_ = nullptr;
    Label* readout_ = nullptr;
    /// Why the last move was refused, until another is taken.
    Message refusal_;
    QDeadlineTimer giveUpUntil_;
    bool immersed_ = false;
    bool pausedForDialog_ = false;
};

} // namespace puzzlebox::ui
