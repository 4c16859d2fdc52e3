#include "core/games/twenty48/training/learner.h"
#include "core/games/twenty48/weights/shipped.h"
#include "tests/core/games/twenty48/fixtures.h"

namespace puzzlebox::twenty48 {

class TrainingTest : public QObject {
    Q_OBJECT

    static Network trained(std::uint64_t seed) {
        Learner learner(seed);
        learner.train(1000);
        return learner.network();
    }

private slots:
    void aSeedGivesOneNetwork() {
        const Network network = trained(1);
        QVERIFY(network == trained(1));
        QVERIFY(network != trained(2));
    }

    void theFinishIsTrainedByItself() {
        Learner learner(1, shippedNetwork());
        const Network before = learner.network();
        QVERIFY(learner.trainFinish(80'000).shareReaching(14) > 0);
        const Network after = learner.network();
        const auto changed = std::ranges::mismatch(before.weights, after.weights).in1;
        QCOMPARE((changed - before.weights.begin()) / tuples::stageSize, tuples::finishStage);
    }

    void practiceRaisesTheScore() {
        Learner learner(1);
        const TrainingTally early = learner.train(5000);
        learner.train(60'000);
        const TrainingTally late = learner.train(30'000);
        QVERIFY(late.points / late.games > 2 * early.points / early.games);
        QCOMPARE(late.shareReaching(1), 1);
        QVERIFY(late.shareReaching(9) > early.shareReaching(9));
    }
};

} // namespace puzzlebox::twenty48

TEST_ENTRY(training_test, puzzlebox::twenty48::TrainingTest)
#include "training_test.moc"
