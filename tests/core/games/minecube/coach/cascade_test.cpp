#include "core/games/minecube/game.h"
#include "core/model/share_code.h"
#include "tests/core/games/minecube/coach/fixtures.h"

namespace puzzlebox::minecube {

class CascadeTest : public QObject {
    Q_OBJECT

    /// The picture again, with `o` for each explored cell.
    static QString after(std::string_view picture, std::string_view moves = "",
                         Modifiers modifiers = {}) {
        Puzzle puzzle = drawn(picture, modifiers);
        puzzle.cascades = true;
        const State state = played(puzzle, moves).state();
        std::string result(picture);
        Cell cell = 0;
        for (char& sign : result) {
            if (sign != '/' && state.notes[cell++] == Note::Explored) {
                sign = 'o';
            }
        }
        return toQString(result);
    }

private slots:
    void zerosOpenWhatCanBeWalkedTo() {
        QCOMPARE(after("S...*E/......"), "oooo*E/oooo..");
        QCOMPARE(after("S#..E/#...*"), "o#..E/#...*");
        QCOMPARE(after("*S...E"), "*o...E");
        QCOMPARE(after("*S...E", "X+"), "*ooooE");
    }

    void aClearedCellOpensOnceThereIsAWayToIt() {
        QCOMPARE(after("*.S#./..#.E"), "*oo#./.o#.E");
        QCOMPARE(after("*.S#E/..#../*...*", "X- Y+ Y+ X+"), "*oo#E/.o#o./*ooo*");
    }

    void theExitAndFlagsStayShut() {
        QCOMPARE(after("S.E..*"), "ooE..*");
        QCOMPARE(after("S.E..*", "", {.hiddenExit = true}), "ooE..*");
        QCOMPARE(after("*S...E", "F3,0,0 X+"), "*oo..E");
        QCOMPARE(after("*S...E", "F3,0,0 X+ C3,0,0"), "*ooooE");
        QCOMPARE(after("*S...E", "?3,0,0 S4,0,0 X+"), "*ooooE");
    }

    void tutorialsStillNeedADeduction() {
        for (int seed = 0; seed < 100; ++seed) {
            const Puzzle puzzle = generated(settingsFor("tutorial"), seed);
            const State state = Minecube::start(puzzle);
            const Routes routes = Sight(puzzle, state).safeRoutes();
            QVERIFY(puzzle.cascades);
            QVERIFY(std::ranges::none_of(puzzle.map.grid.beside(puzzle.map.exit),
                                         [&](Cell door) { return routes.reaches(door); }));
        }
    }

    void whatDoesNotNameItHasNone() {
        const std::array games{&game()};
        for (const bool on : {false, true}) {
            Budget budget;
            const Record record = must(
                game().generate(settingsFor("tutorial", on ? "" : "cascade=off"), Seed(1), budget));
            const auto session = must(game().load(record));
            QCOMPARE(record.puzzle.contains("cascade"), on);
            QCOMPARE(record.settings.ends_with("cascade=on"), on);
            QCOMPARE(session->settings().preset()->key, "tutorial");
            QCOMPARE(Playthrough<Minecube>::of(*session).puzzle().cascades, on);
            QCOMPARE(must(game().adopt({.object = record.puzzle})).settings, record.settings);
            const Record shared = must(readCode(puzzleCode(game(), *session), games)).value();
            QVERIFY(shared.puzzle == record.puzzle && shared.settings == record.settings);
        }
    }
};

} // namespace puzzlebox::minecube

TEST_ENTRY(cascade_test, puzzlebox::minecube::CascadeTest)
#include "cascade_test.moc"
