#pragma once

#include "ui/board/game_ui.h"
#include "ui/games/maze/maze_board.h"

namespace puzzlebox::ui::maze {

class MazeView : public GameView {
    Q_OBJECT

public:
    MazeView(Services& services, Position& position, GameController* controller, QObject* parent);

    QWidget* board() override { return board_; }
    QWidget* sideCards() override;
    QWidget* headerTools() override;
    std::vector<CommandHandler> commandHandlers() override;
    Message positionWords() const override;
    Message moveWords(int from) const override;

private:
    void addPlayActions(std::vector<CommandHandler>& actions);

    Services& services_;
    GameController* controller_;
    MazeViewModel* model_;
    Camera* camera_;
    MazeBoard* board_;
};

} // namespace puzzlebox::ui::maze
