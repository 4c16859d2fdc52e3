#pragma once

#include "core/games/minecube/logic/proof.h"
#include "core/games/minecube/odds/odds.h"
#include "core/games/minecube/rules/sight.h"

namespace puzzlebox::minecube {

struct Suggestion {
    enum class Basis { Exit, Rules, ExactCount, Guess };

    Basis basis = Basis::Guess;
    /// The cells to enter. All but the last are proven safe, and explored unless it is a guess.
    std::vector<Cell> walk;
    /// Only where the basis is the rules.
    Proof proof;
    double mineChance = 0;

    Cell target() const { return walk.back(); }
    bool isSafe() const { return basis != Basis::Guess; }
};

/// What follows from one position, as far as the player can see. Flags are ignored, since they may
/// be wrong, and a hidden exit is an ordinary unknown cell. The exact engine runs only when the
/// rules leave a question open.
class PositionAnalysis {
public:
    PositionAnalysis(const Sight& sight, Budget& budget);

    /// What the rules that a person can apply say of a cell.
    Known byRules(Cell cell) const { return prover_.cells()[cell]; }
    const Odds& odds();
    /// Approximate once anything has rested on an estimate.
    Certainty certainty() const { return odds_ ? odds_->certainty : Certainty::Proven; }

    /// The next cell to explore: a useful safe one that is near and simple to prove, or else the
    /// best guess. Empty if rocks and proven mines shut the player off from the exit.
    std::optional<Suggestion> suggest();

private:
    const std::vector<Known>& proven() const { return odds_ ? odds_->proven : prover_.cells(); }
    Routes openRoutes(Cell origin) const;
    bool isShutIn() const;
    std::vector<int> stepsToExit() const;
    Suggestion firstLegOf(std::vector<Cell> walk);
    std::optional<Suggestion> stepToExit(const Routes& safe);
    std::optional<Suggestion> safeStep();
    std::optional<Suggestion> bestGuess() const;

    Sight sight_;
    Budget& budget_;
    Knowledge knowledge_;
    Prover prover_;
    std::optional<Odds> odds_;
};

} // namespace puzzlebox::minecube
