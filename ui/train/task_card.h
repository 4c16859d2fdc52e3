#pragma once

#include "ui/board/game_ui.h"
#include "ui/train/stars.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui {

/// Null for a drill.
const Level* levelIn(const GameController& controller);

/// What an exercise asks, why a move was wrong, and in the end how it went.
class TaskCard : public Card {
    Q_OBJECT

public:
    /// `buttons` are what the page offers once it is over.
    TaskCard(GameController& controller, Services& services, QWidget* buttons);

signals:
    /// For a screen reader.
    void told(const puzzlebox::Message& words);

private:
    void restart();
    void showTask();
    void showVerdict(const Verdict& verdict);
    void showEnding();
    Message drillEnding() const;

    GameController& controller_;
    Services& services_;
    Label* ending_;
    StarRow* stars_;
    Label* text_;
    Label* task_;
    Label* reason_;
    Button* toTask_;
    QWidget* buttons_;
    int shownFrame_ = -1;
};

/// What earns a level's stars, and how the attempt stands. It hides itself for a drill.
class StarRuleCard : public Card {
    Q_OBJECT

public:
    explicit StarRuleCard(const GameController& controller);

private:
    void refresh();

    const GameController& controller_;
    std::array<Label*, mostStars> rules_{};
    Label* standing_;
};

} // namespace puzzlebox::ui
