#pragma once

#include "core/coaching/review.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui {

/// The time and moves that each stage of a game took.
class SplitsCard : public Card {
    Q_OBJECT

public:
    explicit SplitsCard(std::function<QColor(int)> colourOf);

    void setSplits(const std::vector<Split>& splits);

private:
    std::function<QColor(int)> colourOf_;
    QGridLayout* rows_;
    std::vector<Split> shown_;
};

} // namespace puzzlebox::ui
