#include "core/games/minecube/rules/ventures.h"

#include "core/games/minecube/odds/odds.h"

#include <numeric>

namespace puzzlebox::minecube {
namespace {

/// A window waits for the grade, so a game gets about half a second, and one position a quarter.
constexpr std::uint64_t nodesPerGame = defaultOddsBudget / 4;
constexpr std::uint64_t nodesPerCount = nodesPerGame / 2;

} // namespace

Ventures::Ventures(const Playthrough<Minecube>& game, Budget& budget)
    : game_(game),
      budget_(nodesPerGame, budget),
      deducer_(Sight(game.puzzle(), game.state(0)).knowledge(Sight::Flags::Ignored)),
      isRead_(deducer_.cells().size()),
      counted_(deducer_.cells().size()),
      exits_(deducer_.cells().size()) {
    for (const Number& number : deducer_.numbers()) {
        isRead_[number.cell] = true;
    }
    std::iota(exits_.begin(), exits_.end(), 0);
}

std::optional<Venture> Ventures::judge(int frame) {
    const State& before = game_.state(frame - 1);
    const State& after = game_.state(frame);
    const Sight sight(game_.puzzle(), before);
    std::erase_if(exits_, [&](Cell cell) { return !mayBeExit(sight, cell); });
    const bool hitMine = after.minesHit > before.minesHit;
    const Cell cell = hitMine ? before.notes.firstDifference(after.notes).value() : after.player;
    if (sight.look(cell) == Look::Explored) {
        return std::nullopt;
    }
    catchUp(sight);
    return Venture{frame, cell, hitMine, footingOf(sight, cell)};
}

void Ventures::catchUp(const Sight& sight) {
    for (Cell cell = 0; cell < sight.grid().cellCount(); ++cell) {
        if (!isRead_[cell] && sight.showsNumber(cell)) {
            isRead_[cell] = true;
            deducer_.read(sight.clue(cell).value());
        } else if (sight.look(cell) == Look::Exploded) {
            deducer_.learn(cell, Known::Mine);
        }
    }
    if (exits_.size() == 1) {
        deducer_.learn(exits_.front(), Known::Safe);
    }
}

Venture::Footing Ventures::footingOf(const Sight& sight, Cell cell) {
    using Footing = Venture::Footing;
    deducer_.applySingles();
    if (deducer_.cells()[cell] == Known::Nothing) {
        deducer_.applyAll();
    }
    if (deducer_.cells()[cell] == Known::Safe) {
        return Footing::Rules;
    }
    if (counted_[cell] != Known::Safe) {
        deducer_.applyAll();
        countLayouts(sight);
    }
    if (counted_[cell] == Known::Safe) {
        return Footing::ExactCount;
    }
    const bool hadBetter = !usefulCells(sight, counted_, provenRoutes(sight, counted_)).empty();
    return hadBetter ? Footing::Needless : Footing::Forced;
}

void Ventures::countLayouts(const Sight& sight) {
    for (Cell cell = 0; cell < sight.grid().cellCount(); ++cell) {
        if (counted_[cell] == Known::Nothing) {
            counted_[cell] = deducer_.cells()[cell];
        }
    }
    if (budget_.exhausted()) {
        return;
    }
    Knowledge knowledge = sight.knowledge(Sight::Flags::Ignored);
    knowledge.cells = counted_;
    Budget share(nodesPerCount, budget_);
    // The numbers come from a real map, so they cannot contradict each other.
    counted_ = computeOdds(knowledge, share).value().proven;
}

Routes provenRoutes(const Sight& sight, const std::vector<Known>& proven) {
    return {sight.grid(), sight.player(), [&](Cell cell) { return proven[cell] == Known::Safe; }};
}

std::vector<Cell> usefulCells(const Sight& sight, const std::vector<Known>& proven,
                              const Routes& routes) {
    std::vector<Cell> cells;
    for (Cell cell = 0; cell < sight.grid().cellCount(); ++cell) {
        if (routes.reaches(cell) &&
            (mayBeExit(sight, cell) ||
             (sight.isUnexplored(cell) && wouldTellMore(sight.grid(), proven, cell)))) {
            cells.push_back(cell);
        }
    }
    return cells;
}

} // namespace puzzlebox::minecube
