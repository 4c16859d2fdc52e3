#pragma once

#include "ui/games/tower/pilot.h"
#include "ui/kit/figure_grid.h"

namespace puzzlebox::ui::tower {

/// The hero's attributes, and what he carries.
class StatusCard : public Card {
    Q_OBJECT

public:
    /// `pilot` is null in a replay.
    StatusCard(const Scene& scene, Pilot* pilot);

private:
    void refresh();

    const Scene& scene_;
    FigureGrid* headline_;
    FigureGrid* attributes_;
    std::array<Button*, carriedCount> bag_{};
};

/// Hidden while there are none.
class BookmarksCard : public Card {
    Q_OBJECT

public:
    BookmarksCard(const Scene& scene, Pilot& pilot);

private:
    void refresh();

    const Scene& scene_;
    Pilot& pilot_;
    QVBoxLayout* rows_;
    std::set<int> shown_;
};

} // namespace puzzlebox::ui::tower
