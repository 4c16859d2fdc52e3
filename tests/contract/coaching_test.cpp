#include "core/coaching/advice.h"
#include "core/coaching/coach.h"
#include "tests/contract/every_game.h"

#include <set>

namespace puzzlebox::testing {

class CoachingContract : public QObject {
    Q_OBJECT

    EngineContext context() { return {budget_, cache_.path()}; }

    static QString whyRefused(const Session& session, int frame,
                              const std::vector<std::string>& moves) {
        return errorOf(playMoves(*must(testedGame().load(branchOf(session, frame))), moves));
    }

    static void checkShape(const Session& session, const Review& review) {
        QVERIFY(!review.graphTitle.isEmpty());
        QCOMPARE(review.graph.size(), session.frames().size());
        QVERIFY(review.verdicts.empty() || review.verdicts.size() == session.frames().size());
        std::set<std::string_view> keys;
        for (const ReviewFigure& figure : review.figures) {
            QVERIFY(keys.insert(figure.key).second);
        }
        QVERIFY(std::ranges::is_sorted(review.splits, {}, &Split::frame));
        for (const Split& split : review.splits) {
            QVERIFY(split.frame >= 0 && split.frame <= session.lastFrame() && split.time >= 0);
        }
        QVERIFY(std::ranges::is_sorted(review.moments, {}, &KeyMoment::from));
        for (const KeyMoment& moment : review.moments) {
            QVERIFY(0 <= moment.from && moment.from <= moment.to);
            QVERIFY(moment.to <= session.lastFrame());
            QVERIFY(!moment.kind.empty() && !moment.title.isEmpty());
            QCOMPARE(whyRefused(session, moment.from, moment.better), "");
        }
    }

    Budget budget_;
    QTemporaryDir cache_;

private slots:
    void initTestCase_data() { addEveryGame(); }

    void init() {
        if (testedGame().coach() == nullptr) {
            QSKIP("This game has no engine.");
        }
    }

    void adviceIsLegal() {
        const auto session = newGame(testedGame(), easiestSettings(), 1);
        Rng rng(1);
        for (int round = 0; round < 4 && !session->isOver(); ++round) {
            const Advice advice = must(testedGame().coach()->advise(*session, context()));
            QVERIFY(!advice.headline.isEmpty());
            // Later, the advice may be that no way is left.
            QVERIFY(session->hasMoves() || !advice.moves.empty());
            QCOMPARE(whyRefused(*session, session->lastFrame(), advice.moves), "");
            const auto undone = session->clone();
            for (int undo = 0; undo < advice.undos; ++undo) {
                QVERIFY(undone->append({Event::Kind::Undo, undone->record().elapsed}));
            }
            playAtRandom(*session, rng, 3);
        }
    }

    void aReviewHasTheSharedShape() {
        for (const int events : {0, 1, 16}) {
            const auto session = randomGame(easiestSettings(), 2, events);
            finish(*session, 0);
            const Review review =
                must(testedGame().coach()->review(*session, context(), [&](const Review& part) {
                    QCOMPARE(part.graph.size(), session->frames().size());
                }));
            checkShape(*session, review);
            QVERIFY(!review.figures.empty());
        }
    }

    void cancelledWorkIsAnErrorOrSound() {
        const Coach& coach = *testedGame().coach();
        Budget cancelled;
        cancelled.cancel();
        const EngineContext stopped{cancelled, cache_.path()};
        const auto session = newGame(testedGame(), easiestSettings(), 3);
        if (const Result<Advice> advice = coach.advise(*session, stopped)) {
            QCOMPARE(whyRefused(*session, 0, advice->moves), "");
        }
        if (const Result<Solution> found = coach.solve(*session, stopped); found && found->moves) {
            QCOMPARE(whyRefused(*session, 0, *found->moves), "");
        }
        Rng rng(3);
        playAtRandom(*session, rng, 8);
        finish(*session, 0);
        if (const Result<Review> review = coach.review(*session, stopped, {})) {
            checkShape(*session, *review);
        }
    }
};

} // namespace puzzlebox::testing

TEST_ENTRY(coaching_test, puzzlebox::testing::CoachingContract)
#include "coaching_test.moc"
