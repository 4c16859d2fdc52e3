#include "core/base/rng.h"
#include "tests/support/testing.h"

#include <map>

namespace puzzlebox {

class RngTest : public QObject {
    Q_OBJECT

private slots:
    void matchesThePublishedSequence() {
        Rng rng(0);
        QCOMPARE(rng.next(), 0xe220a8397b1dcdafU);
        QCOMPARE(rng.next(), 0x6e789e6aa1b965f4U);
        QCOMPARE(stableHash("a"), 0xaf63dc4c8601ec8cU);
    }

    void shufflesEveryOrderEquallyOften() {
        Rng rng(1);
        std::map<std::array<int, 3>, int> seen;
        for (int round = 0; round < 6000; ++round) {
            std::array items{0, 1, 2};
            rng.shuffle(items);
            ++seen[items];
        }
        QCOMPARE(seen.size(), 6U);
        for (const auto& [order, count] : seen) {
            QVERIFY(count > 900 && count < 1100);
        }
    }
};

} // namespace puzzlebox

TEST_ENTRY(rng_test, puzzlebox::RngTest)
#include "rng_test.moc"
