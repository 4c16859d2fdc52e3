#pragma once

#include "ui/games/tower/editor/editor_model.h"

#include <QWidget>

class QFormLayout;

namespace puzzlebox::ui::tower {

/// The numbers behind the tile in hand: a monster's, what an item gives, or else the hero's.
class PropertyForm : public QWidget {
    Q_OBJECT

public:
    explicit PropertyForm(SharedEditor model);

private:
    void rebuild();
    void addMonster(int row);
    void addMonsterButtons(int row);
    void addGain(Item item);
    void addHero();
    void addNumber(const Message& label, std::string_view name, Points value, int lowest,
                   const std::function<void(int)>& set);
    /// Leaves the form standing, since the player is typing in it.
    void edit(const std::function<Result<>(TowerDraft&)>& change);

    SharedEditor model_;
    QFormLayout* form_ = nullptr;
    bool editing_ = false;
};

} // namespace puzzlebox::ui::tower
