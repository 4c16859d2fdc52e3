#include "core/base/rng.h"
#include "core/games/minecube/field/map.h"
#include "core/games/minecube/odds/odds.h"
#include "tests/support/testing.h"

#include <bit>

namespace puzzlebox::minecube {

namespace {

Knowledge blankPosition(Coord size, int mines) {
    const Grid grid{size};
    return {grid, mines, std::vector(grid.cellCount(), Known::Nothing), {}};
}

Result<Odds> oddsWithin(const Knowledge& position, std::uint64_t nodes = defaultOddsBudget) {
    Budget budget(nodes);
    return computeOdds(position, budget);
}

/// A position with at most 14 undecided cells. About one in three has been falsified.
Knowledge smallPosition(Rng& rng) {
    constexpr std::array<Coord, 5> sizes{{{3, 3, 3}, {4, 3, 3}, {9, 1, 3}, {6, 2, 2}, {5, 5, 1}}};
    Knowledge position = blankPosition(rng.pick(sizes), 0);
    Map map{.grid = position.grid};
    const int density = rng.between(10, 60);
    const int rocks = rng.chance(50) ? 15 : 0;
    std::vector<Cell> order;
    for (Cell cell = 0; cell < map.grid.cellCount(); ++cell) {
        const Terrain ground = rng.chance(density) ? Terrain::Mine : Terrain::Open;
        map.terrain.push_back(rng.chance(rocks) ? Terrain::Rock : ground);
        order.push_back(cell);
    }
    position.mineTotal = map.count(Terrain::Mine);
    rng.shuffle(order);
    const int hidden = rng.between(6, 14);
    const int numbered = rng.between(10, 90);
    const bool sixNeighbours = rng.chance(30);
    for (int index = 0; index < order.size(); ++index) {
        const Cell cell = order[index];
        if (map.terrain[cell] == Terrain::Rock) {
            position.cells[cell] = Known::Rock;
        } else if (index >= hidden) {
            position.cells[cell] = map.isMine(cell) ? Known::Mine : Known::Safe;
        }
        if (position.cells[cell] == Known::Safe && rng.chance(numbered)) {
            position.clues.push_back({cell, map.minesAmong(map.grid.around(cell))});
            if (sixNeighbours) {
                position.clues.back().beside = map.minesAmong(map.grid.beside(cell));
            }
        }
    }
    if (rng.chance(15)) {
        position.cells[order[0]] = Known::Mine;
    }
    if (rng.chance(15)) {
        position.mineTotal += rng.between(-2, 2);
    }
    if (rng.chance(15) && !position.clues.empty()) {
        position.clues.front().around += rng.between(-1, 1);
    }
    return position;
}

struct Enumeration {
    int layouts = 0;
    /// For each cell, the layouts with a mine there.
    std::vector<int> mined;
};

Enumeration tryEveryLayout(const Knowledge& position) {
    Map map{.grid = position.grid};
    std::vector<Cell> undecided;
    for (Cell cell = 0; cell < position.cells.size(); ++cell) {
        map.terrain.push_back(position.cells[cell] == Known::Mine ? Terrain::Mine : Terrain::Open);
        if (position.cells[cell] == Known::Nothing) {
            undecided.push_back(cell);
        }
    }
    const int missing = position.mineTotal - map.count(Terrain::Mine);
    const auto isMet = [&](const Clue& clue) {
        return map.minesAmong(map.grid.around(clue.cell)) == clue.around &&
               (!clue.beside || map.minesAmong(map.grid.beside(clue.cell)) == *clue.beside);
    };
    Enumeration found{.mined = std::vector<int>(position.cells.size())};
    for (unsigned layout = 0; layout < 1U << undecided.size(); ++layout) {
        if (std::popcount(layout) != missing) {
            continue;
        }
        for (int bit = 0; bit < undecided.size(); ++bit) {
            map.terrain[undecided[bit]] = (layout >> bit & 1) != 0 ? Terrain::Mine : Terrain::Open;
        }
        if (std::ranges::all_of(position.clues, isMet)) {
            ++found.layouts;
            for (Cell cell = 0; cell < position.cells.size(); ++cell) {
                found.mined[cell] += map.isMine(cell) ? 1 : 0;
            }
        }
    }
    return found;
}

Known verdictOf(const Knowledge& position, const Enumeration& truth, Cell cell) {
    if (position.cells[cell] == Known::Rock) {
        return Known::Rock;
    }
    if (truth.mined[cell] == 0) {
        return Known::Safe;
    }
    return truth.mined[cell] == truth.layouts ? Known::Mine : Known::Nothing;
}

} // namespace

class OddsTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithBruteForce() {
        Rng rng(1);
        int contradictions = 0;
        for (int round = 0; round < 1000; ++round) {
            const Knowledge position = smallPosition(rng);
            const Enumeration truth = tryEveryLayout(position);
            const Result<Odds> odds = oddsWithin(position);
            QCOMPARE(odds.has_value(), truth.layouts > 0);
            if (!odds) {
                ++contradictions;
                continue;
            }
            QCOMPARE(odds->certainty, Certainty::Proven);
            for (Cell cell = 0; cell < position.cells.size(); ++cell) {
                const double chance = 1.0 * truth.mined[cell] / truth.layouts;
                QVERIFY(std::abs(odds->mineChance[cell] - chance) < 1e-12);
                QCOMPARE(odds->proven[cell], verdictOf(position, truth, cell));
            }
        }
        QVERIFY(contradictions > 100 && contradictions < 400);
    }

    void aBlankMapOfTheLargestSizeHasEvenOdds() {
        for (const int mines : {0, 1, 500, 1000}) {
            const Odds odds = testing::must(oddsWithin(blankPosition({10, 10, 10}, mines)));
            QCOMPARE(odds.mineChance[123], mines / 1000.0);
        }
    }

    void namesTheNumberInAContradiction() {
        Knowledge position = blankPosition({4, 1, 1}, 1);
        position.clues = {{0, 2}};
        VERIFY_FAILS_WITH(oddsWithin(position),
                          "(0, 0, 0) is 2, but there is room next to it for only 1");
        position.clues = {{0, 0}};
        position.cells[1] = Known::Mine;
        VERIFY_FAILS_WITH(oddsWithin(position), "(0, 0, 0) is 0, but the flags");
        position.clues = {{1, 0}};
        VERIFY_FAILS_WITH(oddsWithin(position), "(1, 0, 0) shows a number");

        position = blankPosition({2, 2, 2}, 2);
        position.clues = {{0, 1}, {1, 2}};
        VERIFY_FAILS_WITH(oddsWithin(position), "(0, 0, 0) and (1, 0, 0) cannot both be met");
    }

    void saysWhatIsWrongWithTheTotal() {
        Knowledge position = blankPosition({4, 1, 1}, 0);
        position.clues = {{1, 1}};
        VERIFY_FAILS_WITH(oddsWithin(position), "need at least 1");
        position.mineTotal = 3;
        VERIFY_FAILS_WITH(oddsWithin(position), "room for at most 2");
    }
};

} // namespace puzzlebox::minecube

TEST_ENTRY(odds_test, puzzlebox::minecube::OddsTest)
#include "odds_test.moc"
