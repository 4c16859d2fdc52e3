#pragma once

#include "core/games/tower/rules/rules.h"
#include "core/model/playthrough.h"

namespace puzzlebox::tower {

/// What a step means, as in "Fight the Bat on floor 2".
Message actionAt(const Tower& tower, int step);
/// The same, with its row and column if those words fit several on that floor.
Message exactActionAt(const Tower& tower, const State& state, int step);

/// A game as the tree of its decisions: undo makes branches, and walking changes nothing.
/// Nor does a fight that costs no HP.
class PlayedRoute {
public:
    struct Decision {
        /// The decision before it; -1 for the start, which is the first entry.
        int parent = -1;
        /// The frame that it led to.
        int frame = 0;
        int step = 0;
    };

    /// The session must outlive this.
    explicit PlayedRoute(const Session& session);

    const Playthrough<MagicTower>& game() const { return game_; }
    /// With the names that the player gave.
    const Tower& tower() const { return tower_; }

    const std::vector<Decision>& decisions() const { return decisions_; }
    /// The last one that stands at a frame.
    int decisionAt(int frame) const { return ofState_[game_.frames()[frame].state]; }
    const State& stateAfter(int decision) const { return game_.state(decisions_[decision].frame); }
    /// Those that stand at the end, from the start on.
    std::vector<int> line() const;

    /// The moves that lead to a frame.
    Route routeTo(int frame) const;

    Message actionOf(int decision) const;

private:
    const Playthrough<MagicTower>& game_;
    Tower tower_;

    std::vector<Decision> decisions_{Decision()};
    std::vector<int> ofState_{0};
};

} // namespace puzzlebox::tower
