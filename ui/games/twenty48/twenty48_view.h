#pragma once

#include "ui/board/game_ui.h"
#include "ui/games/twenty48/tile_board.h"

namespace puzzlebox::ui::twenty48 {

class Autoplayer;
class WinCard;

class Twenty48View : public GameView {
    Q_OBJECT

public:
    Twenty48View(Services& services, Position& position, GameController* controller,
                 QObject* parent);

    QWidget* board() override { return board_; }
    QWidget* sideCards() override;

    std::vector<CommandHandler> commandHandlers() override;
    Message positionWords() const override;
    Message moveWords(int from) const override;

private:
    QWidget* makeAutoplayCard();
    QWidget* makeReplayCard();
    void play(Direction direction);
    void toggleAutoplayByKey();
    void stepSpeed(int step);
    void showValues();

    Services& services_;
    Position& position_;
    GameController* controller_;
    TileBoard* board_;
    Job<bool> loading_;
    /// Both are null in a replay.
    Autoplayer* autoplayer_ = nullptr;
    WinCard* win_ = nullptr;
};

} // namespace puzzlebox::ui::twenty48
