#pragma once

#include "ui/board/game_ui.h"

namespace puzzlebox::ui {

class BoardCard;

/// Puts what happens on a board into words for a screen reader. It ends with its view.
class Narrator : public QObject {
    Q_OBJECT

public:
    Narrator(GameView& view, const Position& position);

    /// For news that the position does not hold, such as a refusal or a hint.
    void tell(const Message& news);

private:
    void followPosition();
    Message changeWords(int from) const;

    const GameView& view_;
    const Position& position_;
    BoardCard* board_;
    /// Empty after a change of game.
    std::optional<int> frame_;
    /// How the game stood at that frame.
    Outcome outcome_ = Outcome::Playing;
};

/// A sentence for each row of a grid: "Row 1: 4, 2, blank."
Message gridWords(const std::vector<Message>& cells, int width);

} // namespace puzzlebox::ui
