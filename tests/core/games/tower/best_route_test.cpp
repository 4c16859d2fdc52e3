#include "core/formats/json.h"
#include "core/games/tower/coach/best_known.h"
#include "core/games/tower/coach/medal.h"
#include "core/games/tower/search/planner.h"
#include "core/games/tower/search/proof.h"
#include "core/games/tower/world/tower_json.h"
#include "tests/core/games/tower/towers.h"

#include <QDir>
#include <QTemporaryDir>

#include <deque>
#include <map>
#include <tuple>

namespace puzzlebox::tower {

using namespace testing;

class BestRouteTest : public QObject {
    Q_OBJECT

    /// Two small wings that only a flight joins, with tools among the tiles.
    static Tower jumble(Rng& rng) {
        QStringList tiles =
            QString("00 00 01 Dy Dy 03 Ky Gr Gr Pr Pr ++ ++ ## ## .. .. .. ..").split(' ');
        rng.shuffle(tiles);
        QStringList rows(11);
        rows[0] = "dn fl " + tiles.mid(0, 3).join(' ');
        rows[1] = "pk " + tiles.mid(3, 4).join(' ');
        rows[9] = QString("## ").repeated(6) + tiles.mid(7, 5).join(' ');
        rows[10] = QString("## ").repeated(6) + tiles.mid(12, 5).join(' ');
        QStringList upstairs{"dn " + tiles.mid(17).join(' ')};
        rows[rng.chance(50) ? 2 : 8] = rng.chance(50) ? "up" : "## ## ## ## ## ## ## ## up";
        return sketch({rows, upstairs});
    }

    /// By the rules alone: every move from every position.
    static Points bestByRules(const Tower& tower) {
        std::vector<int> filled;
        for (int place = 0; place < tower.placeCount(); ++place) {
            if (tower[place].kind != Tile::Kind::SolidWall) {
                filled.push_back(place);
            }
        }
        std::map<std::tuple<std::uint64_t, int, int, int>, Points> seen;
        Points best = 0;
        for (std::deque open{startOf(tower)}; !open.empty(); open.pop_front()) {
            for (const Move move : MagicTower::legalMoves(tower, open.front())) {
                const State next = must(after(tower, open.front(), move));
                std::uint64_t cleared = 0;
                for (const int place : filled) {
                    cleared = 2 * cleared + (next.cleared.contains(place) ? 1 : 0);
                }
                Points& hp =
                    seen[{cleared, next.place, next.highestFloor, next.hero.bag[Item::Flyer]}];
                if (next.won) {
                    best = std::max(best, next.hero.hp);
                } else if (next.hero.hp > hp) {
                    hp = next.hero.hp;
                    open.push_back(next);
                }
            }
        }
        return best;
    }

    static QString onlyFileIn(const QTemporaryDir& folder) {
        return QDir(folder.filePath("tower-best-1")).entryInfoList(QDir::Files).at(0).filePath();
    }

    /// Puts a file where the cache of a fresh folder would have it.
    BestRoute withFile(const Tower& tower, const QByteArray& contents) {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("tower-best-1");
        writeFile(folder.filePath("tower-best-1/" + QString::number(playKey(tower), 16) + ".json"),
                  contents);
        return must(bestKnown(tower, {budget_, folder.path()}));
    }

    const std::vector<QStringList> vault_{{"dn pk Kg Dg Pr", "03 ++ ## ## ##", "## Pr"}};
    Budget budget_;

private slots:
    void theSearchesAgreeWithTheRules() {
        Rng rng(1);
        int flights = 0;
        for (int round = 0; round < 25; ++round) {
            const Tower tower = jumble(rng);
            const Points best = bestByRules(tower);
            const Plan exact = searchExactly(tower, 0, budget_).value();
            const Plan found =
                findPlan(tower, startOf(tower), Help::Everything, {}, {10, 1'000'000}, budget_);
            QCOMPARE(exact.hp.value_or(0), best);
            QVERIFY(found.hp.value_or(0) <= best);
            for (const Plan& plan : {exact, found}) {
                QVERIFY(
                    !plan.hp ||
                    hpAfterWin(tower, routeThrough(tower, startOf(tower), plan.steps).value()) ==
                        plan.hp);
            }
            flights += std::ranges::any_of(exact.steps, isFlight) ? 1 : 0;
        }
        QVERIFY(flights >= 5);
    }

    void theBestUsesHelpAndIsProven() {
        const Tower tower = playable(vault_);
        const BestRoute best = must(searchBestRoute(tower, budget_));
        QCOMPARE(tower.parHp, 10);
        QCOMPARE(best.hp, 110);
        QVERIFY(best.proven && hpAfterWin(tower, best.moves) == best.hp);
    }

    void aShortSearchComesNearTheKnownRoutes() {
        const QString path = sharedDataPath("tower/best-routes.jsonl");
        SKIP_WITHOUT(path);
        for (const QByteArray& line : contentsOf(path).trimmed().split('\n').first(6)) {
            const QJsonValue row = must(json::parse(line));
            const Tower tower = must(readTower(row["tower"].toObject()));
            const State start = startOf(tower);
            const Plan plan = findPlan(tower, start, Help::Tools,
                                       std::array{decisionsOf(tower, start, tower.par)},
                                       {10, 8'000'000}, budget_);
            QVERIFY(100 *
                        hpAfterWin(tower, routeThrough(tower, start, plan.steps).value()).value() >=
                    98 * row["known_hp"].toInt());
        }
    }

    void aCachedRouteIsBelievedOnlyIfItWins() {
        const Tower tower = playable(vault_);
        const QTemporaryDir folder;
        const BestRoute best = must(bestKnown(tower, {budget_, folder.path()}));
        const std::uint64_t spent = budget_.spent();
        QVERIFY(withFile(tower, contentsOf(onlyFileIn(folder))) == best);
        QCOMPARE(budget_.spent(), spent);
        for (const char* wrong :
             {R"({"moves": "D", "hp": 9999})", R"({"moves": "U", "hp": 10})", "[", ""}) {
            QVERIFY(withFile(tower, wrong) == best);
        }
    }

    void aBetterRouteRaisesTheBest() {
        const Tower tower = playable(vault_);
        const QTemporaryDir folder;
        const EngineContext context{budget_, folder.path()};
        QDir(folder.path()).mkdir("tower-best-1");
        writeFile(folder.filePath("tower-best-1/" + QString::number(playKey(tower), 16) + ".json"),
                  R"({"moves": "D", "hp": 10})");
        QCOMPARE(must(offerRoute(tower, must(parseRoute("R PD D D")), context)).hp, 10);
        QCOMPARE(must(offerRoute(tower, must(parseRoute("R PD D D U L")), context)).hp, 60);
        QCOMPARE(must(offerRoute(tower, tower.par, context)).hp, 60);
        QCOMPARE(withFile(tower, contentsOf(onlyFileIn(folder))).hp, 60);
    }

    void aCancelledSearchLeavesNothing() {
        const QTemporaryDir folder;
        Budget stopped;
        stopped.cancel();
        VERIFY_FAILS_WITH(bestKnown(playable(vault_), {stopped, folder.path()}), "cancelled");
        QCOMPARE(must(bestKnown(playable(vault_), {budget_, folder.path()})).hp, 110);
    }

    void theKeyCoversPlayAndNothingElse() {
        const Tower tower = playable(vault_);
        const auto differs = [&](auto change) {
            Tower other = tower;
            change(other);
            return playKey(other) != playKey(tower);
        };
        QVERIFY(differs([](Tower& other) { ++other.hero.mdef; }));
        QVERIFY(differs([](Tower& other) { ++other.hero.bag[Item::Flyer]; }));
        QVERIFY(differs([](Tower& other) { other.monsters.back().specials.add(Special::Magic); }));
        QVERIFY(differs([](Tower& other) { ++other.levels[0].exp; }));
        QVERIFY(differs([](Tower& other) { ++other.gains[indexOf(Item::RedPotion)][0].hp; }));
        QVERIFY(!differs([](Tower& other) {
            other.monsters[0].name = "Tom";
            other.floors[0].zone = Zone::Ice;
            other.par.clear();
        }));
    }

    void medalsGoByShare() {
        QCOMPARE(medalFor(1, 1001), Medal::Bronze);
        QCOMPARE(medalFor(750, 1001), Medal::Bronze);
        QCOMPARE(medalFor(751, 1001), Medal::Silver);
        QCOMPARE(medalFor(950, 1001), Medal::Silver);
        QCOMPARE(medalFor(951, 1001), Medal::Gold);
    }
};

} // namespace puzzlebox::tower

TEST_ENTRY(best_route_test, puzzlebox::tower::BestRouteTest)
#include "best_route_test.moc"
