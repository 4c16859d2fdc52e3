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
    /// Walks to a place, and opens it if it is a door, a monster or a brick wall.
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
    /// With the chores that it makes possible, so that one undo takes all of it back. The hero then
    /// returns.
    void play(Route route);
    void lookAtGates(int clickedFloor, int highestBefore);

    GameController& controller_;
    Services& services_;
    Scene& scene_;
    TowerBoard& board_;
};

} // namespace puzzlebox::ui::tower
