#include "tests/core/model/counting.h"
#include "tests/support/testing.h"

namespace puzzlebox {

using testing::must;

class SessionTest : public QObject {
    Q_OBJECT

    using Moves = std::vector<std::string>;
    using Free = Counting<UndoPolicy::Free>;

    static Record recordOf(std::string_view events, const QJsonObject& puzzle = {{"goal", 4}}) {
        Record record{.id = "first", .game = "counting", .puzzle = puzzle};
        for (const std::string_view event : split(events, ",")) {
            record.events.push_back(must(parseEvent(event)));
        }
        return record;
    }

    template <class R = Free>
    static Result<std::unique_ptr<Session>> load(const Record& record) {
        return GameOf<R>().load(record);
    }

    template <class R = Free>
    static std::unique_ptr<Session> played(std::string_view events) {
        return must(load<R>(recordOf(events)));
    }

    static Moves standing(std::string_view events) {
        const auto session = played(events);
        return session->movesTo(session->lastFrame());
    }

private slots:
    void undoTakesBackARunAsOne() {
        const std::string run = "1 move 1, 2 move 2, 2 run 1, 2 run 1";
        QCOMPARE(standing(run + ", 3 undo"), Moves{"1"});
        QCOMPARE(standing(run + ", 3 undo, 4 undo"), Moves{});
        QCOMPARE(standing(run + ", 3 undo, 4 undo, 5 redo, 6 redo"), standing(run));
        QCOMPARE(standing("1 run 1, 1 run 1, 2 undo"), Moves{});
    }

    void aNewMoveForgetsWhatWasUndone() {
        QVERIFY(played("1 move 1, 2 undo, 3 pause")->canRedo());
        VERIFY_FAILS_WITH(load(recordOf("1 move 1, 2 undo, 3 move 2, 4 redo")),
                          "Event 4 (4 redo): There is no move to redo");
    }

    void everyPositionStaysForTheReplay() {
        const auto session = played("10 move 2, 15 hint, 20 undo, 30 move 1");
        const auto& typed = Playthrough<Free>::of(*session);
        std::vector<std::pair<Millis, int>> seen;
        for (int frame = 0; frame <= session->lastFrame(); ++frame) {
            seen.emplace_back(session->frames()[frame].time, typed.state(frame).sum);
        }
        QCOMPARE(seen, (decltype(seen){{0, 0}, {10, 2}, {20, 0}, {30, 1}}));
    }

    void burstsOfUndoAndRedoMatchAPlainStack() {
        const auto session = must(load(recordOf("", {{"goal", 1'000'000}})));
        Rng rng(1);
        Moves line;
        std::size_t place = 0;
        for (int step = 0; step < 2000; ++step) {
            const int action = rng.below(5);
            if (action == 0) {
                line.resize(place++);
                line.push_back(rng.pick(session->legalMoves()));
                must(session->append({Event::Kind::Move, step, line.back()}));
            } else if (action <= 2) {
                QCOMPARE(session->append({Event::Kind::Undo, step}).has_value(), place > 0);
                place -= place > 0 ? 1 : 0;
            } else {
                const bool possible = place < line.size();
                QCOMPARE(session->append({Event::Kind::Redo, step}).has_value(), possible);
                place += possible ? 1 : 0;
            }
            QCOMPARE(session->movesTo(session->lastFrame()),
                     Moves(line.begin(), line.begin() + place));
        }
        QCOMPARE(must(load(session->record()))->record(), session->record());
    }

    void aRefusedEventChangesNothing() {
        const auto session = played("10 move 1, 20 undo");
        const Record before = session->record();
        VERIFY_FAILS_WITH(session->append({Event::Kind::Move, 30, "3"}), "from 1 to 2");
        VERIFY_FAILS_WITH(session->append({Event::Kind::Move, 30, "1+1"}), "exactly one move");
        VERIFY_FAILS_WITH(session->append({Event::Kind::Move, 19, "1"}), "earlier");
        VERIFY_FAILS_WITH(playMoves(*session->clone(), {"1", "7"}), "Move 2 (7)");
        QCOMPARE(session->record(), before);
        QVERIFY(session->canRedo());
    }

    void theClockRunsFromTheFirstMoveOrFromTheStart() {
        const auto waiting = played("");
        waiting->setElapsed(900);
        QCOMPARE(waiting->summary().metrics, (MetricValues{0, 900}));

        const auto session = played("1000 move 1, 1500 move 1");
        session->setElapsed(1800);
        session->setElapsed(1700);
        QCOMPARE(session->summary().metrics, (MetricValues{800, 1000}));
        QCOMPARE(session->metrics(1), (MetricValues{0, 1000}));

        QCOMPARE(must(load(recordOf("1000 move 1", {{"goal", 4}, {"shown", true}})))->clock(),
                 1000);
    }

    void theClockStopsAtTheEnd() {
        const auto session = played("100 move 1, 400 give-up");
        session->setElapsed(9000);
        QCOMPARE(session->clock(), 300);
    }

    void wonAndOverAreSeparate() {
        const std::string won = "1 move 2, 2 move 2";
        QCOMPARE(played(won)->status(2), (Status{.won = true, .over = false, .length = 2}));
        QCOMPARE(played(won)->outcome(), Outcome::Won);
        QVERIFY(played(won)->summary().unfinished);
        QCOMPARE(played(won + ", 3 give-up")->outcome(), Outcome::Won);
        QCOMPARE(played("1 move 2, 3 give-up")->outcome(), Outcome::Abandoned);
        QCOMPARE(played("1 move 1, 1 move 2, 1 move 2, 1 move 2, 1 move 2")->outcome(),
                 Outcome::Lost);
    }

    void whatAssistsDependsOnTheGame() {
        using Timed = Counting<UndoPolicy::Assists, true>;
        QVERIFY(played("1 hint")->summary().assisted);
        QVERIFY(!played("1 move 1, 2 undo, 3 pause, 4 analysis")->summary().assisted);
        QVERIFY(played("4 analysis")->isAnalysed());
        QVERIFY(played<Timed>("1 move 1, 2 undo")->summary().assisted);
        QVERIFY(played<Timed>("1 move 1, 2 pause")->summary().assisted);
        QVERIFY(!played<Timed>("1 pause, 2 move 1")->summary().assisted);
    }

    void theLoaderTrustsNoLabel() {
        Record record = recordOf("1 move 1");
        record.finished = 5;
        VERIFY_FAILS_WITH(load(record), "its moves do not end it");
        record.settings = "goal=100";
        VERIFY_FAILS_WITH(load(record), "from 1 to 99");
        record.rulesVersion = 2;
        VERIFY_FAILS_WITH(load(record), "newer version");
    }

    void aRetryAndABranchAreNewGames() {
        const auto session = played("10 move 1, 15 hint, 20 move 2, 30 give-up");
        const Record retry = retryOf(session->record());
        QVERIFY(retry.id != "first" && retry.events.empty() && retry.origin == Origin::Retry);
        const Record branch = branchOf(*session, 1);
        QVERIFY(branch.id != "first" && branch.origin == Origin::Branch);
        QCOMPARE(branch.events, recordOf("10 move 1").events);
    }

    void datesAreWrittenInUtc() {
        QCOMPARE(isoDate(1'798'200'000'120), "2026-12-25T12:00:00.120Z");
    }

    void refusesMalformedEvents() {
        for (const char* text : {"", "5", "5 move", "5 undo 1", "-5 undo", "5.5 undo", "5 jump",
                                 "5 move 1 2", "9999999999999999 undo"}) {
            VERIFY_FAILS_WITH(parseEvent(text), "is not an event");
        }
    }
};

} // namespace puzzlebox

TEST_ENTRY(session_test, puzzlebox::SessionTest)
#include "session_test.moc"
