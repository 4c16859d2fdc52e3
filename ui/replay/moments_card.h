#pragma once

#include "core/coaching/review.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui {

/// A review's key moments. Choosing one seeks the replay, and offers what was better.
class MomentsCard : public Card {
    Q_OBJECT

public:
    MomentsCard();

    /// `complete` says that no more will come.
    void setMoments(const std::vector<KeyMoment>& moments, bool complete);

signals:
    void chosen(const puzzlebox::KeyMoment& moment);
    void betterRequested(const puzzlebox::KeyMoment& moment);

private:
    QWidget* makeMoment(const KeyMoment& moment);

    QVBoxLayout* rows_;
    Label* none_;
    std::vector<KeyMoment> shown_;
};

} // namespace puzzlebox::ui
