#pragma once

#include "core/services/storage/game_store.h"

#include <QWidget>

class QGridLayout;

namespace puzzlebox::ui {

/// The player's result beside a friend's on the same puzzle.
class Comparison : public QWidget {
    Q_OBJECT

public:
    Comparison();

    /// Shows itself, and returns true, only if both the player and a friend have played the puzzle.
    bool present(GameStore& store, const Session& session);

private:
    enum class Lead { Neither, Own, Theirs };

    void fill(const GameInfo& info, const Summary& own, const Summary& theirs);
    void addRow(const Message& label, const Message& own, const Message& theirs, Lead lead);

    QGridLayout* grid_;
    int rows_ = 0;
};

} // namespace puzzlebox::ui
