#pragma once

#include "ui/games/tower/board/hero_controls.h"
#include "ui/widgets/figure_grid.h"

namespace puzzlebox::ui::tower {

/// How many of each key and tool the hero carries.
class BagView : public QWidget {
    Q_OBJECT

public:
    /// `controls` is null where nothing can be used.
    BagView(const Scene& scene, HeroControls* controls, int columns = carriedCount);

private:
    void showPictures();
    void showCounts();

    const Scene& scene_;
    std::array<Button*, carriedCount> slots_{};
};

/// The hero's attributes, and what he carries.
class StatusCard : public Card {
    Q_OBJECT

public:
    /// `controls` is null in a replay.
    StatusCard(const Scene& scene, HeroControls* controls);

private:
    void refresh();

    const Scene& scene_;
    FigureGrid* headline_;
    FigureGrid* attributes_;
};

/// The hero's HP alone, for a replay or an exercise, whose side cards may be scrolled out of sight.
QWidget* makeHpFigure(const Scene& scene);

/// Hidden while there are none.
class BookmarksCard : public Card {
    Q_OBJECT

public:
    BookmarksCard(const Scene& scene, HeroControls& controls);

private:
    void refresh();

    const Scene& scene_;
    HeroControls& controls_;
    QVBoxLayout* rows_;
    std::set<int> shown_;
};

/// Shown while no gate can be opened, with the ways back.
QWidget* makeDeadEndNotice(const Scene& scene, Button* undo, Button* hint);
/// The switches for what is done without being asked for.
QWidget* makeChoresCard(Preferences& preferences);

} // namespace puzzlebox::ui::tower
