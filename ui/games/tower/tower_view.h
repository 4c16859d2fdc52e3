#pragma once

#include "ui/board/game_ui.h"
#include "ui/games/tower/board/hero_controls.h"

#include <QPointer>

class QStackedWidget;

namespace puzzlebox::ui::tower {

class FloorMonsters;
class Targets;

class TowerView : public GameView {
    Q_OBJECT

public:
    TowerView(Services& services, Position& position, GameController* controller, QObject* parent);

    QWidget* board() override;
    QWidget* sideCards() override;
    QWidget* headerTools() override;
    QWidget* resultLine() override;
    std::vector<CommandHandler> commandHandlers() override;
    Message positionWords() const override;
    Message moveWords(int from) const override;

private:
    QWidget* makeFloorColumn();
    Button* buttonFor(const Command& command, const Message& label,
                      Button::Role role = Button::Role::Plain);
    void lookBy(int floors);
    void openManual(int row);
    void toggleMaker();
    void edit(const ShelfItem& item);
    /// Shows `stage` in place of the board for as long as `drawer` is open.
    void openMakerPanel(QWidget* drawer, QWidget* stage);

    Services& services_;
    GameController* controller_;
    Scene* scene_;

    /// To the left of the floor.
    QWidget* column_;
    TowerBoard* board_;
    /// The board, or the workbench in its place.
    QStackedWidget* stack_;
    /// Null in a replay.
    HeroControls* controls_ = nullptr;
    Targets* targets_ = nullptr;
    FloorMonsters* monsters_ = nullptr;
    QPointer<QWidget> maker_;
};

} // namespace puzzlebox::ui::tower
