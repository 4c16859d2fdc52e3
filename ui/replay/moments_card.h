#pragma once

#include "core/coaching/review.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/list_view.h"

namespace puzzlebox::ui {

/// A review's key moments. Choosing one seeks the replay, and offers what was better.
class MomentsCard : public Card {
    Q_OBJECT

public:
    MomentsCard();

    /// `complete` says that no more will come.
    void setMoments(std::vector<KeyMoment> moments, bool complete);
    void choose(int row);
    /// The earliest that is worse than a note, if there is one.
    void chooseFirstMistake();

    void offerPractice(bool offered) { practise_->setVisible(offered); }

signals:
    void practiceRequested();
    void chosen(const puzzlebox::KeyMoment& moment);
    void betterRequested(const puzzlebox::KeyMoment& moment);

private:
    void offerBetter(bool offered);
    ListModel<KeyMoment>* model_;
    ListView* list_;
    Label* title_;
    Button* better_;
    Button* practise_;
};

} // namespace puzzlebox::ui
