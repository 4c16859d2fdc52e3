#pragma once

#include "ui/board/game_ui.h"
#include "ui/games/minecube/board/minecube_board.h"
#include "ui/games/minecube/panel/radar_card.h"

namespace puzzlebox::ui::minecube {

class MinecubeView : public GameView {
    Q_OBJECT

public:
    MinecubeView(Services& services, Position& position, GameController* controller,
                 QObject* parent);

    QWidget* board() override { return board_; }
    QWidget* sideCards() override;
    QWidget* headerTools() override;
    std::vector<CommandHandler> commandHandlers() override;
    Message positionWords() const override;
    Message moveWords(int from) const override;

    bool allowsHints() const override { return !scene_.sight().modifiers().noAnalysis; }

private:
    std::vector<CommandHandler> playActions();
    void toggleRelativeKeys();
    void chooseNextMark();
    void stepLayer(int step);
    void soundMove();

    Services& services_;
    GameController* controller_;
    Scene scene_;
    Analysis analysis_;
    PlayerInput input_;
    MinecubeBoard* board_;
    RadarCard* radar_ = nullptr;
};

} // namespace puzzlebox::ui::minecube
