#pragma once

#include "ui/games/tower/board/scene.h"
#include "ui/games/tower/maker/params_form.h"
#include "ui/models/services.h"
#include "ui/widgets/layout.h"

#include <QButtonGroup>

namespace puzzlebox::ui::tower {

/// Takes the board's place while a tower is being made: previews of the current tower, and the
/// lists among the parameters.
class Workbench : public Card {
    Q_OBJECT

public:
    Workbench(const Scene& scene, Services& services, SharedParams params);

    /// Makes the chosen tab anew.
    void refresh();
    /// The same, if it is the one whose rows follow the numbers.
    void refreshRoster();

signals:
    void editRequested(const puzzlebox::ShelfItem& item);

private:
    const Scene& scene_;
    Services& services_;
    SharedParams params_;
    QButtonGroup* tabs_;
    QVBoxLayout* page_;
};

} // namespace puzzlebox::ui::tower
