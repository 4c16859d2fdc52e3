#include "core/games/minecube/logic/survey.h"

#include "core/games/minecube/field/route.h"
#include "core/games/minecube/logic/deducer.h"

#include <algorithm>

namespace puzzlebox::minecube {
namespace {

/// A player who goes everywhere that is proven safe.
class Surveyor {
public:
    Surveyor(const Map& map, const SurveyTerms& terms)
        : map_(map),
          allowed_(terms.allowed),
          deducer_(leastKnowledge(map)),
          progress_(map.grid.cellCount(), Progress::Remote) {
        if (terms.exitVisible) {
            deducer_.learn(map.exit, Known::Safe);
        }
        progress_[map.start] = Progress::Taken;
        approachFrom(map.start);
    }

    Survey run(Budget& budget) && {
        int rounds = 0;
        followSingles();
        while (!hasArrived() && (deducer_.applyPairs() || deducer_.applyTotal())) {
            ++rounds;
            followSingles();
        }
        // The weight makes a node take about the same time whatever it is spent on.
        budget.spend(progress_.size() + 60 * entered_ + deducer_.comparisons());
        return {hasArrived(), rounds, std::move(taken_)};
    }

private:
    enum class Progress : std::uint8_t { Remote, Adjacent, Taken };

    bool hasArrived() const { return progress_[map_.exit] == Progress::Taken; }

    void takeIfSafe(Cell cell) {
        if (progress_[cell] == Progress::Adjacent && deducer_.cells()[cell] == Known::Safe) {
            progress_[cell] = Progress::Taken;
            taken_.push_back(cell);
        }
    }

    void approachFrom(Cell cell) {
        for (const Cell next : map_.grid.beside(cell)) {
            if (progress_[next] == Progress::Remote && (allowed_.empty() || allowed_[next])) {
                progress_[next] = Progress::Adjacent;
                takeIfSafe(next);
            }
        }
    }

    void followSingles() {
        while (true) {
            deducer_.applySingles();
            for (; decisionsSeen_ < deducer_.decided().size(); ++decisionsSeen_) {
                takeIfSafe(deducer_.decided()[decisionsSeen_]);
            }
            if (entered_ == taken_.size() || hasArrived()) {
                return;
            }
            const Cell cell = taken_[entered_++];
            if (!std::ranges::binary_search(map_.opened, cell)) {
                deducer_.read(plainClue(map_, cell));
            }
            approachFrom(cell);
        }
    }

    const Map& map_;
    const std::vector<bool>& allowed_;
    Deducer deducer_;
    std::vector<Progress> progress_;
    /// The cells that are safe and within reach. The first `entered_` have been read.
    std::vector<Cell> taken_;
    std::size_t entered_ = 0;
    std::size_t decisionsSeen_ = 0;
};

} // namespace

Clue plainClue(const Map& map, Cell cell) {
    return {cell, map.minesAmong(map.grid.around(cell))};
}

Knowledge leastKnowledge(const Map& map) {
    Knowledge known{map.grid,
                    map.count(Terrain::Mine),
                    std::vector(map.terrain.size(), Known::Nothing),
                    {plainClue(map, map.start)}};
    for (std::size_t cell = 0; cell < map.terrain.size(); ++cell) {
        known.cells[cell] = map.terrain[cell] == Terrain::Rock ? Known::Rock : Known::Nothing;
    }
    known.cells[map.start] = Known::Safe;
    for (const Cell cell : map.opened) {
        if (cell != map.start) {
            known.cells[cell] = Known::Safe;
            known.clues.push_back(plainClue(map, cell));
        }
    }
    for (const Cell cell : map.knownMines) {
        known.cells[cell] = Known::Mine;
    }
    return known;
}

Survey survey(const Map& map, const SurveyTerms& terms, Budget& budget) {
    return Surveyor(map, terms).run(budget);
}

bool zerosReachExit(const Map& map) {
    std::vector<bool> isCleared(map.grid.cellCount());
    std::vector<bool> isRead(map.grid.cellCount());
    isCleared[map.exit] = true;
    for (bool readMore = true; readMore;) {
        const Routes routes(map.grid, map.start,
                            [&](Cell cell) -> bool { return isCleared[cell]; });
        if (routes.reaches(map.exit)) {
            return true;
        }
        readMore = false;
        for (Cell cell = 0; cell < map.grid.cellCount(); ++cell) {
            if (isRead[cell] || (!routes.reaches(cell) && cell != map.exit)) {
                continue;
            }
            isRead[cell] = readMore = true;
            if (plainClue(map, cell).around == 0) {
                for (const Cell next : map.grid.around(cell)) {
                    isCleared[next] = map.isOpen(next);
                }
            }
        }
    }
    return false;
}

} // namespace puzzlebox::minecube
