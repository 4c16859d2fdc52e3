#pragma once

#include "core/services/storage/game_store.h"

namespace puzzlebox {

/// Decides which games count. Once a puzzle's solution, a replay or another attempt has been seen,
/// every unfinished game of that puzzle is assisted.
class FairPlay : public QObject {
    Q_OBJECT

public:
    explicit FairPlay(GameStore& store) : store_(store) {}

    /// Marks a game that is about to begin by what was seen before, and the others by it.
    Record admit(const Session& session);
    /// The mark that a stored game has earned while it waited, through an import for example.
    std::optional<Event::Kind> markOnResuming(const Session& session);
    /// A hint, the solution or a replay of this puzzle was shown.
    void reveal(const Session& session);

    /// Whether a mark changes anything. A win stays a win, whatever is seen after it.
    static bool needs(const Summary& game, Event::Kind mark);

signals:
    /// For a game in play, which takes its mark itself.
    void marked(std::int64_t puzzleHash, puzzlebox::Event::Kind mark);

private:
    bool isRevealed(const Session& session, const std::vector<Summary>& others);
    void markUnfinished(const Session& session, Event::Kind mark);

    GameStore& store_;
};

} // namespace puzzlebox
