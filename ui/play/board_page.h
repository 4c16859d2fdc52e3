#pragma once

#include "core/services/game_controller.h"
#include "ui/board/game_ui.h"
#include "ui/board/narrator.h"
#include "ui/play/hint_card.h"

namespace puzzlebox::ui {

/// A page on which moves are made: what a game in play and an exercise have in common.
class BoardPage : public Page {
    Q_OBJECT

public:
    GameController& controller() const { return controller_; }

signals:
    void helpRequested();

protected:
    BoardPage(const GameUi& entry, Services& services, GameController& controller);

    /// The last step of a constructor: children are deleted in order, and the widgets refer to the
    /// view.
    void adoptView() { view_->setParent(this); }

    virtual bool allowsUndo() const { return true; }
    virtual void askForHint() { hint_->ask(); }

    const GameUi& entry_;
    Services& services_;
    GameController& controller_;
    GameView* view_;
    Narrator* narrator_;
    /// For the page to place.
    HintCard* hint_;

private:
    void offerCommonActions();

    /// Why the last move was refused, until another is taken.
    Message refusal_;
};

} // namespace puzzlebox::ui
