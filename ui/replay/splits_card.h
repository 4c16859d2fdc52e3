#pragma once

#include "core/coaching/review.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"

class QGridLayout;

namespace puzzlebox::ui {

/// The time and moves that each stage of a game took, beside the fewest that were needed.
class SplitsCard : public Card {
    Q_OBJECT

public:
    SplitsCard();

    /// Returns whether they differ from those shown.
    bool setSplits(const std::vector<Split>& splits, const Message& method);
    /// An empty name takes the offer back.
    void offerPractice(const Message& phase);

signals:
    void chosen(std::size_t split);
    void practiceRequested();

private:
    void addRow(int row, const Split& split, bool judged);

    Label* title_;
    QGridLayout* rows_;
    Label* remark_;
    Button* practise_;
    std::vector<Split> shown_;
};

} // namespace puzzlebox::ui
