#pragma once

#include "ui/actions/page.h"
#include "ui/play/board_page.h"

namespace puzzlebox::ui {

class SidePanel;

/// Where a level or a drill is played, on its game's own board.
class ExercisePage : public BoardPage {
    Q_OBJECT

public:
    ExercisePage(const GameUi& entry, Services& services, GameController& controller);

signals:
    void trainRequested();
    /// The last level is done.
    void gameRequested();

    void replayRequested(const std::string& id);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// Where undo is help, it would show what comes next.
    bool allowsUndo() const override { return entry_.game.info().undo == UndoPolicy::Free; }
    void offerActions();
    QWidget* makeTitleRow();
    QWidget* makeSideCards();
    /// Null after the last, and in a drill.
    const Level* followingLevel() const;
    void goOn();
    void tryAgain();
    void refresh();

    Label* title_ = nullptr;
    Label* goal_ = nullptr;
    Button* skip_ = nullptr;
    Button* next_ = nullptr;

    SidePanel* side_ = nullptr;
};

} // namespace puzzlebox::ui
