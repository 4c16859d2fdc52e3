#include "core/formats/json.h"
#include "core/games/minecube/odds/odds.h"
#include "core/games/minecube/odds/position_json.h"
#include "core/games/minecube/simulation/simulation.h"
#include "tests/support/testing.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace puzzlebox::minecube {

namespace {

Odds oddsOf(const Knowledge& position, std::uint64_t nodes = defaultOddsBudget) {
    Budget budget(nodes);
    return testing::must(computeOdds(position, budget));
}

/// A fifth of the cells are mines, and scattered safe cells show their numbers. These overlap too
/// loosely to decide much, so the joins are large.
Knowledge scatteredPosition(int side, int clues, Rng& rng) {
    const Grid grid{{side, side, side}};
    const int mines = grid.cellCount() / 5;
    std::vector<Cell> order(grid.cellCount());
    std::iota(order.begin(), order.end(), 0);
    rng.shuffle(order);
    Map map{.grid = grid, .terrain = std::vector(order.size(), Terrain::Open)};
    for (int index = 0; index < mines; ++index) {
        map.terrain[order[index]] = Terrain::Mine;
    }
    Knowledge position{grid, mines, std::vector(order.size(), Known::Nothing)};
    for (int index = mines; index < mines + clues; ++index) {
        position.clues.push_back({order[index], map.minesAmong(grid.around(order[index]))});
    }
    return position;
}

template <class Cells>
double minesExpectedIn(const Cells& cells, const Odds& odds) {
    return std::accumulate(cells.begin(), cells.end(), 0.0,
                           [&](double total, Cell cell) { return total + odds.mineChance[cell]; });
}

/// How far the mines expected around a number are from it, at worst.
double worstMiss(const Knowledge& position, const Odds& odds) {
    double worst = 0;
    for (const Clue& clue : position.clues) {
        worst = std::max(
            worst, std::abs(minesExpectedIn(position.grid.around(clue.cell), odds) - clue.around));
    }
    return worst;
}

double totalMiss(const Knowledge& position, const Odds& odds) {
    return std::abs(std::reduce(odds.mineChance.begin(), odds.mineChance.end()) -
                    position.mineTotal);
}

bool claimsOnlyWhatIsTrue(const Odds& estimate, const Odds& exact) {
    for (Cell cell = 0; cell < exact.proven.size(); ++cell) {
        const double chance = estimate.mineChance[cell];
        const bool sound =
            estimate.proven[cell] == Known::Nothing
                ? chance > 0 && chance < 1
                : estimate.proven[cell] == exact.proven[cell] && chance == exact.mineChance[cell];
        if (!sound) {
            return false;
        }
    }
    return true;
}

} // namespace

class LargePositionsTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheRecordedPositions() {
        const QString path = testing::sharedDataPath("minecube/positions.jsonl");
        SKIP_WITHOUT(path);
        const QByteArrayList lines = testing::contentsOf(path).trimmed().split('\n');
        QCOMPARE(lines.size(), 120);
        for (const QByteArray& line : lines) {
            const QJsonObject recorded = testing::must(json::parse(line)).toObject();
            const Odds odds = oddsOf(testing::must(positionFromJson(recorded)));
            const QJsonArray chances = recorded["p"].toArray();
            QCOMPARE(odds.certainty, Certainty::Proven);
            QCOMPARE(std::ssize(odds.mineChance), chances.size());
            for (Cell cell = 0; cell < chances.size(); ++cell) {
                QVERIFY2(std::abs(odds.mineChance[cell] - chances[cell].toDouble()) < 1e-7,
                         qPrintable(recorded["name"].toString()));
            }
        }
    }

    /// The three positions are pruned and joined differently, so a layout lost in one would show.
    void splitsIntoACellBeingMinedAndSafe() {
        Rng rng(2);
        for (int round = 0; round < 12; ++round) {
            Knowledge position = scatteredPosition(5, 14 + 2 * round, rng);
            const Odds odds = oddsOf(position);
            QCOMPARE(odds.certainty, Certainty::Proven);
            QVERIFY(worstMiss(position, odds) < 1e-9);
            QVERIFY(totalMiss(position, odds) < 1e-9);

            const auto doubtful = std::ranges::min_element(
                odds.mineChance, {}, [](double chance) { return std::abs(chance - 0.5); });
            const auto pivot = doubtful - odds.mineChance.begin();
            position.cells[pivot] = Known::Mine;
            const Odds mined = oddsOf(position);
            position.cells[pivot] = Known::Safe;
            const Odds safe = oddsOf(position);
            for (Cell cell = 0; cell < position.cells.size(); ++cell) {
                const double mixed =
                    std::lerp(safe.mineChance[cell], mined.mineChance[cell], *doubtful);
                QVERIFY(std::abs(odds.mineChance[cell] - mixed) < 1e-9);
            }
        }
    }

    void estimatesWhereverTheBudgetEnds() {
        Rng rng(3);
        const Knowledge position = scatteredPosition(6, 20, rng);
        Budget whole;
        const Odds exact = testing::must(computeOdds(position, whole));
        for (int eighths = 0; eighths < 8; ++eighths) {
            const Odds estimate = oddsOf(position, whole.spent() * eighths / 8);
            QCOMPARE(estimate.certainty, Certainty::Approximate);
            QVERIFY(claimsOnlyWhatIsTrue(estimate, exact));
            QVERIFY(worstMiss(position, estimate) < 0.1);
            QVERIFY(totalMiss(position, estimate) < 1);
        }
        QCOMPARE(oddsOf(position, whole.spent()).certainty, Certainty::Proven);
    }

    void givesUpOnAHopelessPositionWithinItsBudget() {
        Rng rng(4);
        constexpr std::uint64_t nodes = 100'000'000;
        Budget budget(nodes);
        const Odds odds = testing::must(computeOdds(scatteredPosition(10, 200, rng), budget));
        QCOMPARE(odds.certainty, Certainty::Approximate);
        QVERIFY(budget.spent() < nodes * 11 / 10);
    }

    void doesNoCountingOnceCancelled() {
        Rng rng(5);
        Budget budget;
        budget.cancel();
        const Odds odds = testing::must(computeOdds(scatteredPosition(10, 300, rng), budget));
        QCOMPARE(odds.certainty, Certainty::Approximate);
        QVERIFY(budget.spent() < 5'000'000);
    }

    void simulatedGamesRepeatAndNeverContradictTheirMap() {
        using namespace simulation;
        const Setup setup{.size = {6, 4, 6}, .mines = 17, .rocks = 14, .lives = 3};
        for (int seed = 0; seed < 8; ++seed) {
            const Player player = seed % 2 == 0 ? Player::Walker : Player::Explorer;
            Rng rng(seed);
            Rng same = rng;
            const Game game = simulate(setup, player, rng);
            QCOMPARE(simulate(setup, player, same).entered, game.entered);
            QCOMPARE(game.map.count(Terrain::Rock), setup.rocks);
            const Odds odds = oddsOf(game.positionAfter(static_cast<int>(game.entered.size()) / 2));
            for (Cell cell = 0; cell < odds.proven.size(); ++cell) {
                QVERIFY(odds.proven[cell] != (game.map.isMine(cell) ? Known::Safe : Known::Mine));
            }
        }
    }
};

} // namespace puzzlebox::minecube

TEST_ENTRY(large_positions_test, puzzlebox::minecube::LargePositionsTest)
#include "large_positions_test.moc"
