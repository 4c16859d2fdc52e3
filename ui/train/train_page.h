#pragma once

#include "ui/actions/page.h"
#include "ui/train/progress_cards.h"

#include <QScrollArea>

class QStackedWidget;

namespace puzzlebox::ui {

/// One game's levels, beside the drills that are due and the player's progress.
class TrainPage : public Page {
    Q_OBJECT

public:
    TrainPage(UiCatalog games, Services& services);

    const GameUi& selected() const { return *selected_; }
    void select(const GameUi& entry);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeTitleRow();
    QScrollArea* makeChapters(const GameUi& entry);
    void refresh();

    UiCatalog games_;
    Services& services_;
    const GameUi* selected_ = nullptr;
    std::map<const GameUi*, Button*> tabs_;
    /// Each is made when it is first shown.
    std::map<const GameUi*, QScrollArea*> chapters_;
    QStackedWidget* stack_;
    Label* stars_;
    DrillsCard* drills_;
    FirstTriesCard* firstTries_;
    Label* daysTitle_;
    DaysGrid* days_;
};

} // namespace puzzlebox::ui
