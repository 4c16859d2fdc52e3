#include "core/games/twenty48/coach/coach.h"
#include "core/games/twenty48/coach/judgement.h"
#include "core/games/twenty48/coach/styles.h"
#include "tests/core/games/twenty48/fixtures.h"

namespace puzzlebox::twenty48 {

class ReviewTest : public QObject {
    Q_OBJECT

    static Review reviewed(const Session& session, const ReviewProgress& progress = {}) {
        Budget budget;
        return must(Twenty48Coach().review(session, {budget}, progress));
    }

    static double figure(const Review& review, std::string_view key) {
        return std::ranges::find(review.figures, key, &ReviewFigure::key)->value;
    }

    static std::vector<KeyMoment> faultsOf(const Review& review) {
        std::vector<KeyMoment> faults = review.moments;
        std::erase_if(faults,
                      [](const KeyMoment& moment) { return moment.grade < Grade::Mistake; });
        return faults;
    }

    static void letTheEnginePlay(Playthrough<Twenty48>& session, int moves) {
        Search search = engineFor(session.puzzle());
        for (; moves > 0 && !session.isOver(); --moves) {
            playText(session, directionLetters[*search.evaluate(session.state().board).best()]);
        }
    }

    static constexpr std::string_view lateGame = "4096 2048 1024 512/16 32 64 128/4 2 0 0/0 0 0 0";

private slots:
    void theEnginesOwnGameHasNoFault() {
        auto session = gameFrom(lateGame);
        letTheEnginePlay(session, 250);
        const Review review = reviewed(session);
        QVERIFY(faultsOf(review).empty());
        QCOMPARE(figure(review, "accuracy"), 1);
        QCOMPARE(figure(review, "blunders") + figure(review, "mistakes"), 0);
        QVERIFY(std::ranges::all_of(review.graph, hasValue));
        QCOMPARE(review.certainty, Certainty::Approximate);
    }

    void aPlantedBlunderIsFound() {
        auto session = gameFrom(lateGame);
        // Down drags the row of large tiles off its wall, as soon as a column has room under it.
        const auto dislodges = [&] {
            const Board& board = session.state().board;
            return slide(board, Direction::Down).after.ranks[0] == 0;
        };
        for (letTheEnginePlay(session, 20); !dislodges(); letTheEnginePlay(session, 1)) {
            QVERIFY(!session.isOver());
        }
        const int planted = session.lastFrame();
        const Direction better =
            *engineFor(session.puzzle()).evaluate(session.state().board).best();
        playText(session, "D");
        letTheEnginePlay(session, 40);

        const Review review = reviewed(session);
        const std::vector<KeyMoment> faults = faultsOf(review);
        QCOMPARE(faults.size(), 1U);
        QVERIFY(faults[0].title.text().endsWith("the corner was given up") && faults[0].cost > 0);
        QCOMPARE(std::pair(faults[0].from, faults[0].to), std::pair(planted, planted + 1));
        QVERIFY(faults[0].better == std::vector{moveText<Twenty48>(better)});
        QVERIFY(review.verdicts[planted + 1].text().contains("The 4096 left its corner."));
        QVERIFY(figure(review, "accuracy") <= 0.99);
    }

    void aSpawnIsNeverBlamedOnTheMove() {
        // After the best move a 2 merges with its neighbour, and a 4 ends the game.
        int deaths = 0;
        constexpr int games = 12;
        for (int index = 0; index < games; ++index) {
            auto session = gameFrom("1024 512 256 128/8 16 32 64/2 4 8 16/32 64 128 0", 10 + index);
            letTheEnginePlay(session, 1);
            const Review review = reviewed(session);
            QCOMPARE(figure(review, "accuracy"), 1);
            QVERIFY(faultsOf(review).empty());
            if (session.isOver()) {
                ++deaths;
                QCOMPARE(review.moments.size(), 1U);
                QCOMPARE(review.moments[0].kind, "bad_luck");
                QCOMPARE(review.graph.back(), session.state().score);
            }
        }
        QVERIFY(deaths > 0 && deaths < games);
    }

    void aCarelessGameListsOnlyItsWorstMoves() {
        auto session = seededGame("", 3);
        Rng rng(3);
        while (!session.isOver()) {
            playText(session, rng.pick(session.legalMoves()));
        }
        const Review review = reviewed(session);
        QVERIFY(figure(review, "accuracy") < 0.9);
        QVERIFY(!faultsOf(review).empty() && faultsOf(review).size() <= 8);
    }

    void accuracyTellsStylesApart() {
        const auto accuracyWith = [](const auto& choose) {
            auto session = seededGame("", 1);
            while (!session.isOver() && session.lastFrame() < 400) {
                playText(session, directionLetters[choose(session.state())]);
            }
            Budget budget;
            const double digested = must(Twenty48Coach().digest(session, {budget})).values.at(0);
            return digested == figure(reviewed(session), "accuracy") ? digested : noValue;
        };
        QVERIFY(accuracyWith([](const auto& state) {
                    return circlingMove(state.board, state.lastMove);
                }) <= 0.2);
        const double corner =
            accuracyWith([](const auto& state) { return cornerMove(state.board); });
        QVERIFY(corner > 0.2 && corner < 0.9);
    }

    void aCauseIsAFactOnTheBoard_data() {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("playedAndBetter");
        QTest::addColumn<QString>("words");
        QTest::newRow("death") << "8 16 32 64/16 32 64 128/32 64 128 256/256 256 8 2" << "RL"
                               << "100% chance of leaving no move";
        QTest::newRow("corner") << "512 64 8 0/4 0 0 0/0 2 0 0/0 0 0 0" << "RL"
                                << "The 512 left its corner";
        QTest::newRow("merge") << "512 128 64 4/8 0 64 2/0 0 0 0/0 0 0 0" << "LU"
                               << "parted two 64s";
        QTest::newRow("chain") << "512 256 128 64/0 0 2 32/0 4 0 0/0 0 0 0" << "LU"
                               << "as 512–256–128–64–32, and afterwards only as 512–256–128–64";
        QTest::newRow("forced") << "1024 512 8 32/4 2 0 0/0 0 0 16/0 0 0 0" << "UR"
                                << "forcing the 1024 out";
        QTest::newRow("room") << "512 8 4 0/2 2 0 0/0 0 0 0/0 0 0 8" << "UL"
                              << "Left would have left 11";
    }

    void aCauseIsAFactOnTheBoard() {
        QFETCH(QString, board);
        QFETCH(QString, playedAndBetter);
        QFETCH(QString, words);
        const std::vector<Direction> moves = must(parseDirections(toUtf8(playedAndBetter)));
        const QString said = causeOf(boardOf(toUtf8(board)), moves[0], moves[1], 70).words.text();
        QVERIFY2(said.contains(words), qPrintable(said));
    }

    void aRunWithOneCauseIsOneMoment() {
        int runs = 0;
        for (int seed = 1; seed <= 3; ++seed) {
            auto session = gameFrom(lateGame, seed);
            while (!session.isOver()) {
                const Twenty48::State& state = session.state();
                playText(session, directionLetters[circlingMove(state.board, state.lastMove)]);
            }
            int lastFrame = 0;
            for (const KeyMoment& moment : faultsOf(reviewed(session))) {
                QVERIFY(moment.from >= std::exchange(lastFrame, moment.to));
                QCOMPARE(moment.title.text().startsWith("Moves "), moment.to > moment.from + 1);
                runs += moment.to > moment.from + 1 ? 1 : 0;
            }
        }
        QVERIFY(runs > 0);
    }

    void anUndoIsNoMove() {
        auto session = gameFrom(lateGame);
        letTheEnginePlay(session, 2);
        must(session.append({Event::Kind::Undo, session.record().elapsed}));
        must(session.append({Event::Kind::Redo, session.record().elapsed}));
        const Review review = reviewed(session);
        QCOMPARE(review.verdicts[3].text(), "A move was taken back.");
        QCOMPARE(review.graph[3], review.graph[1]);
        QCOMPARE(figure(review, "accuracy"), 1);
    }

    void resultsAppearAsTheyCome() {
        auto session = seededGame("", 4);
        letTheEnginePlay(session, 210);
        std::vector<std::ptrdiff_t> known;
        reviewed(session, [&](const Review& part) {
            known.push_back(std::ranges::count_if(part.graph, hasValue));
        });
        QVERIFY(known == (std::vector<std::ptrdiff_t>{1, 101, 201}));

        Budget budget;
        const Review stopped = must(
            Twenty48Coach().review(session, {budget}, [&](const Review&) { budget.cancel(); }));
        QCOMPARE(stopped.certainty, Certainty::OutOfBudget);
        QVERIFY(!hasValue(stopped.graph[1]));
    }
};

} // namespace puzzlebox::twenty48

TEST_ENTRY(review_test, puzzlebox::twenty48::ReviewTest)
#include "review_test.moc"
