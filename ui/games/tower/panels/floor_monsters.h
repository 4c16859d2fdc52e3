#pragma once

#include "ui/games/tower/board/scene.h"
#include "ui/widgets/list_view.h"

namespace puzzlebox::ui::tower {

/// The manual's page for the floor in view: each type of monster left on it, by its row in the
/// tower's list.
class FloorMonsters : public ListModel<int> {
public:
    FloorMonsters(const Scene& scene, QObject* parent);

private:
    ListRow describe(int row) const;
    void refresh();

    const Scene& scene_;
    Hero hero_;
    std::map<int, QIcon> icons_;
};

} // namespace puzzlebox::ui::tower
