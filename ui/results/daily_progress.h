#pragma once

#include "core/services/storage/game_store.h"
#include "ui/widgets/controls.h"

#include <QDate>

namespace puzzlebox::ui {

Message streakWords(int days);

/// After a daily puzzle: how far its day has come, and the way to the next.
class DailyProgress : public QWidget {
    Q_OBJECT

public:
    explicit DailyProgress(GameStore& store);

    /// Hidden for any other game.
    void present(const Record& record);

signals:
    void nextChosen(const puzzlebox::Game& game, QDate day);

private:
    GameStore& store_;
    Label* standing_;
    Button* next_;
    const Game* nextGame_ = nullptr;
    QDate day_;
};

} // namespace puzzlebox::ui
