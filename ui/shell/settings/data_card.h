#pragma once

#include "ui/models/services.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/list_view.h"

namespace puzzlebox::ui {

/// Where the player's files are, their backups, and the last deletion.
class DataCard : public Card {
    Q_OBJECT

public:
    explicit DataCard(Services& services);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    GameStore& store_;
    ListModel<Backup>* backups_;
    Label* deletion_;
    Button* undo_;
};

} // namespace puzzlebox::ui
