#include "app/benchmarks/games/scripted_solve.h"
#include "core/coaching/coach.h"
#include "core/formats/json.h"
#include "core/games/sliding/game.h"
#include "core/games/sliding/rules/practice.h"
#include "core/model/share_code.h"
#include "tests/core/games/sliding/solver/fixtures.h"

#include <QJsonArray>

#include <map>

namespace puzzlebox::sliding {

class PhasesTest : public QObject {
    Q_OBJECT

    Budget budget_;

    EngineContext context() { return {budget_, testCache()}; }
    static const Coach& coach() { return *game().coach(); }
    static Settings settingsOf(std::string_view text) {
        return testing::must(Settings::parse(game().info().settings, text));
    }

    static QJsonArray gamesIn(const QString& path) {
        return testing::must(json::parse(testing::contentsOf(path)))["games"].toArray();
    }

    static std::unique_ptr<Session> replayed(const QJsonValue& exported) {
        Record record = testing::must(game().adopt({.object = exported["puzzle"].toObject()}));
        const QJsonArray events = exported["events"].toArray();
        for (const QJsonValue event : events) {
            record.events.push_back(testing::must(parseEvent(toUtf8(event.toString()))));
        }
        return testing::must(game().load(record));
    }

private slots:
    void agreeWithAnIndependentSearch() {
        const QString path = testing::sharedDataPath("sliding/phases.json");
        SKIP_WITHOUT(path);
        const QJsonArray games = gamesIn(path);
        QCOMPARE(games.size(), 12);
        for (const QJsonValue exported : games) {
            const auto session = replayed(exported);
            const Review review = testing::must(coach().review(*session, context(), {}));
            const Digest digest = testing::must(coach().digest(*session, context()));
            QCOMPARE(review.splits.size(), 3U);
            int wasteful = 0;
            for (int index = 0; index < 3; ++index) {
                const Split& split = review.splits[index];
                QCOMPARE(split.moves, exported["phases"][index]["moves"].toInt());
                QCOMPARE(split.shortest, exported["phases"][index]["shortest"].toInt());
                QCOMPARE(digest.phases[index].shortest, split.shortest);
                QCOMPARE(digest.phases[index].key, split.key);
                wasteful += split.moves > split.shortest;
            }
            QCOMPARE(std::ranges::count_if(
                         review.moments,
                         [](const KeyMoment& moment) { return moment.grade >= Grade::Inaccuracy; }),
                     wasteful);
        }
    }

    void aGridsSolveGetsItsHalves() {
        const QString path = testing::sharedDataPath("outside/sliding-grids-splits.json");
        SKIP_WITHOUT(path);
        const Digest digest =
            testing::must(coach().digest(*replayed(gamesIn(path).at(0)), context()));
        QCOMPARE(digest.phases.size(), 3U);
        QCOMPARE(digest.phases[0].moves, 691);
        QCOMPARE(digest.phases[1].moves, 931 - 691);
        QCOMPARE(digest.phases[2].key, "bottom-half");
    }

    void digestsFindAPlantedWeakness() {
        for (const std::string weak : {"row-1-1", "row-2-1", "rest-3-1"}) {
            Rng rng(1);
            std::map<std::string, Millis> lost;
            for (const Record& record : monthOfSolves(1'800'000'000'000, weak, 1, rng)) {
                const Digest digest =
                    testing::must(coach().digest(*testing::must(game().load(record)), context()));
                QCOMPARE(digest.values.size(), coach().digestMetrics().size());
                for (const Digest::Phase& phase : digest.phases) {
                    lost[phase.key] += phase.pause + Millis{100} * (phase.moves - phase.shortest);
                }
            }
            QCOMPARE(
                std::ranges::max_element(lost, {}, [](const auto& entry) { return entry.second; })
                    ->first,
                weak);
        }
    }

    void practiceBeginsAndEndsWithItsPhase() {
        const std::array catalog{&game()};
        for (const auto& [size, key] : {std::pair("size=4x4", "row-1-1"),
                                        {"size=4x4 blind=on", "row-2-1"},
                                        {"size=4x4", "rest-3-1"},
                                        {"size=5x4", "column-2-2"},
                                        {"size=5x5", "row-1-1"},
                                        {"size=6x6", "split-rows"},
                                        {"size=7x3", "left-half"},
                                        {"size=3x6", "bottom-half"}}) {
            const Phase phase = Phase::fromKey(key).value();
            const Settings settings = coach().practiceSettings(settingsOf(size), key).value();
            const Record record = testing::must(game().generate(settings, Seed(1), budget_));
            QVERIFY(record.settings != settingsOf(size).text());
            QCOMPARE(testing::must(game().adopt({.object = record.puzzle})).settings,
                     record.settings);
            const auto session = testing::must(game().load(record));
            const Board start = Playthrough<Sliding>::of(*session).state().board;
            QVERIFY(phase.canBegin(start) && start.isSolvable() && !session->isOver());
            const Record shared =
                testing::must(readCode(puzzleCode(game(), *session), catalog)).value();
            QVERIFY(shared.puzzle == record.puzzle && shared.settings == record.settings);

            for (int hints = 0; hints < 500 && !session->isOver(); ++hints) {
                testing::must(playMoves(
                    *session, testing::must(coach().advise(*session, context())).moves, 100));
            }
            QCOMPARE(session->outcome(), Outcome::Won);
            QCOMPARE(Playthrough<Sliding>::of(*session).state().board.isSolved(),
                     phase.kind == Phase::Kind::Rest || phase.kind == Phase::Kind::BottomHalf);
            const Digest digest = testing::must(coach().digest(*session, context()));
            QCOMPARE(digest.phases.size(), 1U);
            QCOMPARE(digest.phases[0].shortest, session->lastFrame());
        }
    }

    void practiceIsReviewedAndHintedAfterAnEarlierPhaseIsBroken() {
        const auto session = testing::must(game().load(testing::must(
            game().adopt({.object = QJsonObject{{"state", "1 2 3 4/5 6 0 7/9 10 11 8/13 14 15 12"},
                                                {"phase", "row-2-1"}}}))));
        testing::must(playMoves(*session, {"D"}, 100));
        while (!session->isOver()) {
            testing::must(
                playMoves(*session, testing::must(coach().advise(*session, context())).moves, 100));
        }
        const Review review = testing::must(coach().review(*session, context(), {}));
        QCOMPARE(review.graph[0], 2.0);
        QVERIFY(!hasValue(review.graph[1]));
        QCOMPARE(review.splits.at(0).shortest, 2);
        QCOMPARE(review.moments.at(0).better, (std::vector<std::string>{"L", "U"}));
        QCOMPARE(coach().exports(*session, context()).size(), 1U);
    }

    void fullSolvesKeepTheirSettingsAndBadPhasesAreRefused() {
        QCOMPARE(settingsOf("").text(), "size=4x4 blind=off");
        QVERIFY(withPractice(settingsOf("phase=row rows_done=1"), {}) == settingsOf(""));
        QCOMPARE(coach().phaseLabel("row-2-2").text(), "Row 2 from column 2");
        for (const char* key :
             {"", "row", "row-0-1", "row-3-1", "rest-1-1", "rest-9-9", "top-half"}) {
            QVERIFY2(!coach().practiceSettings(settingsOf(""), key), key);
        }
        VERIFY_FAILS_WITH(game().generate(settingsOf("phase=top-half"), Seed(1), budget_),
                          "4×4 board has no phase “Top half”");
        VERIFY_FAILS_WITH(game().generate(settingsOf("rows_done=1"), Seed(1), budget_),
                          "need a “phase”");
        VERIFY_FAILS_WITH(
            Sliding::fromJson({{"state", "1 2 0/4 5 3/7 8 6"}, {"phase", "rest-2-1"}}),
            "are not solved");
        VERIFY_FAILS_WITH(Sliding::fromJson({{"state", "1 2/0 3"}, {"phase", "x"}}),
                          "“x” is not a phase");
    }

    void aReconstructionHasALineForEachPhase() {
        const auto session = sessionOf(testing::must(parseState("0 2 3/1 5 6/4 7 8")),
                                       testing::must(parseSlides("LRU2L2")), 250);
        const QStringList lines =
            toQString(coach().exports(session, context()).at(0).text).split('\n');
        QCOMPARE(lines.size(), 4);
        QCOMPARE(lines[0], "0 2 3/1 5 6/4 7 8");
        QVERIFY(lines[1].startsWith("LRU // Row 1 · 0.500 s · 3 move"));
        QVERIFY(lines[2].startsWith("UL2 // The rest · 0.750 s") && lines[2].endsWith("4.00 TPS"));
    }
};

} // namespace puzzlebox::sliding

TEST_ENTRY(phases_test, puzzlebox::sliding::PhasesTest)
#include "phases_test.moc"
