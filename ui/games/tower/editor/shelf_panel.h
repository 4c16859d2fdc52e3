#pragma once

#include "ui/games/tower/board/scene.h"
#include "ui/models/services.h"

namespace puzzlebox::ui::tower {

/// My towers: those that the player has made, and the ways to begin another.
class ShelfPanel : public QWidget {
    Q_OBJECT

public:
    ShelfPanel(const Scene& scene, Services& services);

signals:
    void editRequested(const puzzlebox::ShelfItem& item);
};

} // namespace puzzlebox::ui::tower
