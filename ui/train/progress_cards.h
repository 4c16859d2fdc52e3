#pragma once

#include "ui/board/game_ui.h"
#include "ui/widgets/layout.h"

#include <QGridLayout>

namespace puzzlebox::ui {

/// The drills that are due, game by game.
class DrillsCard : public Card {
    Q_OBJECT

public:
    DrillsCard(UiCatalog games, Training& training);
    void refresh();

private:
    UiCatalog games_;
    Training& training_;
    Label* headline_;
    Label* detail_;
    QVBoxLayout* rows_;
    Button* practise_;
};

/// How often each of a game's ideas was right at the first try.
class FirstTriesCard : public Card {
    Q_OBJECT

public:
    FirstTriesCard();
    void present(const Game& game, const TrainingLog& log, QDate today);

private:
    QGridLayout* rows_;
};

/// A square for each day of the last weeks, darker for more games.
class DaysGrid : public QWidget {
    Q_OBJECT

public:
    DaysGrid();
    /// Returns on how many of its days the player played.
    int present(GameStore& store, QDate today);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    QRectF squareOf(QDate day) const;

    QDate first_;
    QDate today_;
    std::map<QDate, int> games_;
};

} // namespace puzzlebox::ui
