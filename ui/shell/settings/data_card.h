#pragma once

#include "ui/models/services.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui {

/// Where the player's files are, their backups, and the last deletion.
class DataCard : public Card {
    Q_OBJECT

public:
    explicit DataCard(Services& services);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void fillBackupMenu(QMenu& menu);
    void showDeletion();

    GameStore& store_;
    Label* deletion_;
    Button* undo_;
};

} // namespace puzzlebox::ui
