#include "core/coaching/coach.h"
#include "core/formats/json.h"
#include "core/games/tower/editor/tower_draft.h"
#include "core/games/tower/game.h"
#include "core/games/tower/search/planner.h"
#include "core/games/tower/teacher/drill.h"
#include "core/games/tower/teacher/judging.h"
#include "core/games/tower/world/tower_json.h"
#include "core/games/tower/world/walk.h"
#include "tests/core/games/tower/towers.h"
#include "tests/support/teaching.h"

namespace puzzlebox::tower {

using namespace testing;

class TowerDrillsTest : public QObject {
    Q_OBJECT

    static Playthrough<MagicTower> played(const Tower& tower, std::string_view moves) {
        Playthrough<MagicTower> session({.id = newRecordId()}, tower);
        must(playMoves(session, must(game().splitMoves(moves))));
        return session;
    }

    /// A game that goes on from a route with up to six decisions, and is then given up.
    static Playthrough<MagicTower> playedOnAtRandom(const Tower& tower, Route route) {
        Rng rng(1);
        const auto state = [&] { return must(after(tower, startOf(tower), route)); };
        for (int decision = 0; decision < 6 && !state().won; ++decision) {
            std::ranges::copy(choresFrom(tower, state()), std::back_inserter(route));
            if (const std::vector<Opening> openings = openingsAt(tower, state());
                !openings.empty()) {
                std::ranges::copy(
                    routeThrough(tower, state(), std::array{rng.pick(openings).place}).value(),
                    std::back_inserter(route));
            }
        }
        Playthrough<MagicTower> session = played(tower, routeText(route));
        must(session.append({Event::Kind::GiveUp}));
        return session;
    }

    static std::vector<Drill> drillsFrom(const Session& session) {
        return must(drillsOf(game(), session, teachingContext()));
    }

    static Verdict answer(const Drill& drill, int place) {
        const Tower tower = must(readTower(drill.puzzle));
        Route moves = choresFrom(tower, startOf(tower));
        std::ranges::copy(
            routeThrough(tower, afterChores(tower, startOf(tower)), std::array{place}).value(),
            std::back_inserter(moves));
        return Attempt(game(), drill).play(routeText(moves));
    }

    /// Every moment's drill is small, and has right answers and the player's wrong one.
    static void checkDrills(const Session& session) {
        const Review review = must(game().coach()->review(session, teachingContext(), {}));
        int made = 0;
        for (const KeyMoment& moment : review.moments) {
            for (const Drill& drill :
                 drillsOf(game(), session, {.moments = {moment}}, teachingContext())) {
                ++made;
                const Tower tower = must(readTower(drill.puzzle));
                const State ready = afterChores(tower, startOf(tower));
                QVERIFY(tower.floorCount() <= 2 && tower.parHp > 0);
                QVERIFY(GateGraph(tower, ready, Help::GreenKeys).firstWall() <= mostDrillGates);

                bool repeatsMistake = false;
                for (const Opening& opening : openingsAt(tower, ready)) {
                    // The annealer is a second opinion.
                    Budget budget;
                    const std::optional<Points> hp =
                        opening.next.won ? opening.next.hero.hp
                                         : findPlan(tower, opening.next, Help::GreenKeys, {},
                                                    {20, 100'000}, budget)
                                               .hp;
                    const Verdict verdict = answer(drill, opening.place);
                    QCOMPARE(verdict.kind,
                             hp == tower.parHp ? Verdict::Kind::Solved : Verdict::Kind::Wrong);
                    QVERIFY(!verdict.reason.isEmpty());
                    repeatsMistake = repeatsMistake ||
                                     (verdict.kind == Verdict::Kind::Wrong &&
                                      cellOf(opening.place) == cellOf(*moment.highlight.target));
                }
                QVERIFY(repeatsMistake);

                Attempt attempt(game(), drill);
                attempt.followHints();
                QVERIFY(attempt.session().outcome() == Outcome::Won &&
                        attempt.session().misses() == 0);
            }
        }
        QVERIFY(made > 0);
    }

    /// One key, and three doors: the left one has most behind it.
    const std::vector<QStringList> threeDoors_{
        {"Pr Gr Dy dn Dy Pr", "## ## ## Ky", "## Gb Dy ..", "## ## ## 03"}};

private slots:
    void aKeySpentComesBack() {
        const std::vector<Drill> drills = drillsFrom(played(playable(threeDoors_), "D U R"));
        QCOMPARE(drills.size(), 1);
        QCOMPARE(drills[0].idea, "keys");

        const Verdict wrong = answer(drills[0], cellAt(5, 1));
        QCOMPARE(
            wrong.reason.text(),
            "That would end with at most 60 HP, and 90 can be kept. This key is needed for another door, which is marked.");
        QCOMPARE(answer(drills[0], cellAt(3, 1)).kind, Verdict::Kind::Solved);
        QCOMPARE(Attempt(game(), drills[0]).play("D U D").kind, Verdict::Kind::GoOn);
    }

    void onePositionIsOneDrill() {
        const Tower tower = playable(threeDoors_);
        const std::vector<Drill> first = drillsFrom(played(tower, "D U R"));
        QCOMPARE(drillsFrom(played(tower, "D D U D L")).at(0).id, first.at(0).id);
        QVERIFY(first[0].id != played(tower, "D").puzzleHash());

        QJsonObject puzzle = first[0].puzzle;
        QVERIFY(!TowerDraft(must(readTower(puzzle))).toJson().contains("cut_from"));
        puzzle["cut_from"] = "elsewhere";
        VERIFY_FAILS_WITH(readTower(puzzle), "cut_from");
    }

    void equalAnswersAreRight() {
        const Tower tower =
            playable({{"Pr Pr Dy dn Dy Pr Pr", "## ## ## Ky", "## Gb Dy ..", "## ## ## 03"}});
        const Drill drill{.puzzle = towerJson(tower)};
        QCOMPARE(answer(drill, cellAt(3, 1)).kind, Verdict::Kind::Solved);
        QCOMPARE(answer(drill, cellAt(5, 1)).kind, Verdict::Kind::Solved);
        QCOMPARE(answer(drill, cellAt(3, 3)).kind, Verdict::Kind::Wrong);
    }

    void aGameWithoutMistakeMakesNone() {
        const Tower tower = playable(threeDoors_);
        QVERIFY(drillsFrom(played(tower, routeText(tower.par))).empty());
    }

    void anAbandonedRandomGameMakesDrills() {
        Params params = paramsOf("short");
        params.floors = 2;
        const Tower tower = must(towerFrom(params));
        checkDrills(playedOnAtRandom(tower, {}));
    }

    void anOldGamePlayedOnMakesDrills() {
        const QJsonObject golden =
            must(json::readObjectFile(sourcePath("tests/golden/tower.json")));
        // It has no mistake of its own.
        Route route = must(parseRoute(toUtf8(golden["moves"].toString())));
        route.resize(route.size() / 3);
        checkDrills(playedOnAtRandom(must(readTower(golden["puzzle"].toObject())), route));
    }

    void aTowerThatCannotBeJudgedIsRefused() {
        const QString row = "00 00 00 00 00 00 00";
        for (const Tower& tower : {playable({{"dn 03", row, row}}), playable({{"pk dn 03"}})}) {
            const Playthrough<MagicTower> session({.id = newRecordId()}, tower);
            VERIFY_FAILS_WITH(game().teacher()->examiner(session, nullptr, teachingContext()),
                              "too large for a drill");
        }
    }

    void theReviewSaysWhichOfSeveral() {
        const Review review = must(
            game().coach()->review(played(playable(threeDoors_), "D U R"), teachingContext(), {}));
        QVERIFY(review.moments.at(0).detail.text().endsWith(
            "yellow door on floor 1 (row 2, column 4)."));
    }
};

} // namespace puzzlebox::tower

TEST_ENTRY(drills_test, puzzlebox::tower::TowerDrillsTest)
#include "drills_test.moc"
