#pragma once

#include "ui/board/game_ui.h"
#include "ui/games/sliding/sliding_board.h"
#include "ui/widgets/second_press.h"

namespace puzzlebox::ui::sliding {

class SlidingView : public GameView {
    Q_OBJECT

public:
    SlidingView(Services& services, Position& position, GameController* controller,
                QObject* parent);

    QWidget* board() override { return board_; }
    QWidget* sideCards() override;
    std::vector<CommandHandler> commandHandlers() override;
    Message positionWords() const override;
    Message moveWords(int from) const override;
    QColor splitColour(int index) const override { return board_->appearance().tiles.at(index); }

private:
    QWidget* makePracticeCard();
    QWidget* makeOptions();
    void play(const std::vector<Slide>& run, InputMode input);
    void scramble();
    void press(Slide direction);
    Settings scrambleSettings() const;
    void resizeBy(int step);
    void toggleBlind();
    void restart(const Settings& settings);
    void stepGroup(int step);
    void nextInput();
    void personalise();

    Services& services_;
    const Position& position_;
    GameController* controller_;
    SlidingBoard* board_;
    /// Until then, a change of mode gives up the running solve.
    SecondPress givingUp_;
};

} // namespace puzzlebox::ui::sliding
