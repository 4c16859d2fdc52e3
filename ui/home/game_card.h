#pragma once

#include "ui/board/game_ui.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui {

/// One game on Home: its picture, and either the game to continue or the player's standing.
class GameCard : public Card {
    Q_OBJECT

public:
    GameCard(const GameUi& entry, Services& services);

    /// Reading every result of a game can take a moment, so the standing can be left for later.
    void refresh(bool withStanding);

signals:
    /// `id` is the unfinished game to take up, or empty.
    void chosen(const std::string& id);

private:
    Message standing() const;

    const GameUi& entry_;
    Services& services_;
    Label* status_;
    Button* play_;
    std::string waiting_;
};

/// "Normal 6×6×6 · 1:12 · 14 moves"
Message progressWords(const GameInfo& info, const Summary& game,
                      std::string_view separator = " · ");

} // namespace puzzlebox::ui
