#pragma once

#include "ui/board/game_ui.h"

#include <QDialog>

namespace puzzlebox::ui {

/// Stands before a friend's game, whose replay would give the solution away.
class FriendDialog : public QDialog {
    Q_OBJECT

public:
    FriendDialog(const GameUi& entry, const Session& theirs, QWidget* parent);

signals:
    // Both come once the dialog has closed.
    void tryChosen();
    void watchChosen();
};

} // namespace puzzlebox::ui
