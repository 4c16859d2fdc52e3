#include "core/games/minecube/game.h"
#include "core/games/minecube/logic/survey.h"
#include "core/games/minecube/maps/fair.h"
#include "tests/core/games/minecube/coach/fixtures.h"

#include <set>

namespace puzzlebox::minecube {

class DailiesTest : public QObject {
    Q_OBJECT

private slots:
    void theWeekTakesEverMoreRounds() {
        Budget budget;
        std::set<std::string> settings;
        int roundsBefore = -1;
        for (int weekday = 0; weekday < 7; ++weekday) {
            int rounds = 0;
            for (const int week : {0, 1, 2}) {
                const Record record =
                    must(game().generateDaily(weekday, Seed(7 * week + weekday), budget));
                const Map map = must(Minecube::fromJson(record.puzzle)).map;
                QVERIFY(isFair(map));
                QCOMPARE(must(game().adopt({.object = record.puzzle})).settings, record.settings);
                settings.insert(record.settings);
                rounds += survey(map, {.exitVisible = true}, budget).rounds;
            }
            QVERIFY(rounds > std::exchange(roundsBefore, rounds));
        }
        QCOMPARE(settings.size(), 7U);
    }

    void thursdayIsTheNormalMapOfItsSeed() {
        Budget budget;
        const Record normal =
            must(game().generate(Settings(game().info().settings), Seed(1), budget));
        const Record thursday = must(game().generateDaily(3, Seed(1), budget));
        QCOMPARE(thursday.puzzle, normal.puzzle);
        QCOMPARE(thursday.settings, normal.settings);
    }
};

} // namespace puzzlebox::minecube

TEST_ENTRY(dailies_test, puzzlebox::minecube::DailiesTest)
#include "dailies_test.moc"
