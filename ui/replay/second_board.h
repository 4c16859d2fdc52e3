#pragma once

#include "core/services/replay_controller.h"
#include "ui/board/game_ui.h"

namespace puzzlebox::ui {

/// Another game of the same puzzle, which keeps to the clock of the one that is replayed.
class SecondBoard : public QWidget {
    Q_OBJECT

public:
    SecondBoard(const GameUi& entry, Services& services, const ReplayController& leader,
                std::unique_ptr<Session> session);

    const ReplayController& replay() const { return *replay_; }

private:
    ReplayController* replay_;
};

/// Tells one game of a puzzle from its others.
Message attemptWords(const GameInfo& info, const Summary& game);

} // namespace puzzlebox::ui
