#pragma once

#include "core/model/game.h"
#include "ui/results/figures.h"

namespace puzzlebox::ui {

/// All the figures of one finished game, its seed, and its puzzle where that can be typed.
class GameDetails : public QWidget {
    Q_OBJECT

public:
    GameDetails();

    /// Keeps all but the first three figures behind a link, and `more` with them.
    void foldWith(QWidget* more);
    void fold();
    void present(const Game& game, const Session& session, const Scoreboard::Row& scores);

private:
    void showRest();

    FigureGrid* headline_;
    FigureGrid* rest_;
    Button* more_;
    Label* source_;
    /// All but the headline.
    std::vector<FigureGrid::Entry> others_;
    bool unfolded_ = false;
    /// Null where only a long table is folded.
    QWidget* alsoFolded_ = nullptr;
};

} // namespace puzzlebox::ui
