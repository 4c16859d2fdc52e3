#pragma once

#include "core/services/game_controller.h"
#include "ui/games/tower/board/tower_board.h"
#include "ui/models/services.h"

namespace puzzlebox::ui::tower {

/// Turns what the player asks for into moves.
class HeroControls : public QObject {
    Q_OBJECT

public:
    HeroControls(GameController& controller, Services& services, Scene& scene, TowerBoard& board,
                 QObject* parent);

    void press(Direction direction);
    /// Walks to a place, and opens it if it is a door. A monster is fought only from beside it, so
    /// that a click from afar never starts a fight.
    void goTo(int place);
    void teleport();
    void togglePickaxe();
    void fly();

    void addBookmark();
    void removeBookmark(int frame);
    /// Undoes as far as needed, and plays the bookmark's own moves from there.
    void returnTo(int frame);

signals:
    void announced(const puzzlebox::Message& message);

private:
    void play(const Route& route);

    GameController& controller_;
    Services& services_;
    Scene& scene_;
    TowerBoard& board_;
};

} // namespace puzzlebox::ui::tower
