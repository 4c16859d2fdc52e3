#pragma once

#include "ui/games/tower/editor/editor_model.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui::tower {

/// Takes the board's place while a tower is edited: its floors, and the one in hand.
class EditorBoard : public Card {
    Q_OBJECT

public:
    explicit EditorBoard(SharedEditor model);

protected:
    bool event(QEvent* event) override;

private:
    QLayout* makeToolbar();

    SharedEditor model_;
};

} // namespace puzzlebox::ui::tower
