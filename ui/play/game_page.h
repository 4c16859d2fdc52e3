#pragma once

#include "ui/play/board_page.h"
#include "ui/widgets/second_press.h"

class QStackedWidget;

namespace puzzlebox::ui {

class GameHeader;

class HelpOffer;

class SettingsForm;
class SidePanel;

/// Where any game is played: the header, the board, and the side panel with its result and hints.
class GamePage : public BoardPage {
    Q_OBJECT

public:
    GamePage(const GameUi& entry, Services& services, GameController& controller);

    bool mayLeave() override;

signals:
    /// `moves`, if any, are to be watched from the start in place of those that were played.
    void replayRequested(const std::string& id, const std::vector<std::string>& moves);
    void firstGuessRequested(const std::string& id);
    void historyRequested();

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

    void askForHint() override;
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

    HelpOffer* helpOffer_ = nullptr;

    GameHeader* header_ = nullptr;
    QStackedWidget* stack_ = nullptr;
    QWidget* pauseCover_ = nullptr;

    SidePanel* side_ = nullptr;
    Label* readout_ = nullptr;

    SecondPress givingUp_;
    bool immersed_ = false;
    bool pausedForDialog_ = false;
};

} // namespace puzzlebox::ui
