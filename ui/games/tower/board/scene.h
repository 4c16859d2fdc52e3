#pragma once

#include "core/games/tower/rules/rules.h"
#include "core/model/playthrough.h"
#include "core/services/position.h"
#include "ui/games/tower/board/sprites.h"
#include "ui/theme/theme.h"

namespace puzzlebox::ui::tower {

/// A position as the tower's widgets show it: with the player's names, and one floor in view.
class Scene : public QObject {
    Q_OBJECT

public:
    Scene(const Position& position, QObject* parent);

    const Position& position() const { return position_; }
    const Playthrough<MagicTower>& game() const {
        return Playthrough<MagicTower>::of(position_.session());
    }
    const Tower& tower() const { return tower_; }
    const State& state() const { return state_; }
    const Notes& notes() const { return notes_; }

    /// By place: where the hero can walk, and the doors and monsters beside that.
    const std::vector<bool>& inReach() const { return inReach_; }

    int shownFloor() const { return shownFloor_; }

    /// The view returns to the hero with his next move.
    void lookAt(int floor);

signals:
    /// Another tower, or other names and sprites; `changed` follows.
    void towerChanged();
    void changed();

private:
    void follow();

    const Position& position_;

    bool isNewGame_ = true;
    Tower tower_;
    State state_;
    Notes notes_;
    std::vector<bool> inReach_;
    int shownFloor_ = 0;
};

} // namespace puzzlebox::ui::tower
