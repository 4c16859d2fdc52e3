#include "core/formats/json.h"
#include "core/games/minecube/rules/setup.h"
#include "core/games/minecube/rules/sight.h"
#include "tests/support/testing.h"

namespace puzzlebox::minecube {

using testing::must;

class WalkTest : public QObject {
    Q_OBJECT

    /// From the corner, a mine lies at X+, a rock at Z+, and the way is Y+ X+ X+ Y-.
    static Result<Puzzle> cube(const QJsonObject& changes = {}) {
        QJsonObject object = must(json::parse(R"({"size":[4,4,4], "start":[0,0,0], "exit":[2,0,0],
            "mines":[[1,0,0], [1,1,1], [0,2,0], [3,3,3]], "rocks":[[0,0,1]], "lives":2})"))
                                 .toObject();
        for (const QString& key : changes.keys()) {
            object[key] = changes[key];
        }
        return Minecube::fromJson(object);
    }

    Result<State> after(std::string_view text) const {
        TRY_LET(moves, Minecube::parseMoves(text));
        State state = Minecube::start(puzzle_);
        for (const Minecube::Move& move : moves) {
            TRY_LET(next, Minecube::apply(puzzle_, state, move));
            state = next;
        }
        return state;
    }

    /// Valid until the next call.
    Sight seen(std::string_view moves) {
        state_ = must(after(moves));
        return {puzzle_, state_};
    }

    double figure(std::string_view moves, std::string_view key) const {
        const std::vector<Metric>& table = Minecube::info().metrics;
        return Minecube::metrics(puzzle_, must(after(moves)), {})
            .at(std::ranges::find(table, key, &Metric::key) - table.begin());
    }

    Status status(std::string_view moves) const {
        return Minecube::status(puzzle_, must(after(moves)));
    }

    Cell at(int x, int y, int z) const { return puzzle_.map.grid.cell({x, y, z}); }

    static Settings settingsOf(std::string_view text) {
        return must(Settings::parse(Minecube::info().settings, text));
    }

    Puzzle puzzle_;
    State state_;

private slots:
    void init() { puzzle_ = must(cube()); }

    void aCellHasUpTo26Neighbours() {
        const Grid& grid = puzzle_.map.grid;
        QCOMPARE(grid.around(at(1, 1, 1)).size(), 26);
        QCOMPARE(grid.around(at(1, 1, 3)).size(), 17);
        QCOMPARE(grid.around(at(1, 0, 3)).size(), 11);
        QCOMPARE(grid.around(at(3, 0, 3)).size(), 7);
    }

    void onlyEnteredCellsShowTheirNumbers() {
        QCOMPARE(seen("").clue(at(0, 0, 0)), (Clue{at(0, 0, 0), 2}));
        QCOMPARE(seen("").knowledge(Sight::Flags::Ignored).clues.size(), 1U);
        QCOMPARE(seen("Y+ Y-").clue(at(0, 1, 0)), (Clue{at(0, 1, 0), 3}));
        QCOMPARE(seen("").look(at(1, 0, 0)), Look::Unexplored);
        QCOMPARE(seen("").look(at(0, 0, 1)), Look::Rock);
    }

    void copiesOfNotesChangeApart() {
        CellNotes notes;
        notes.set(999, Note::Flag);
        CellNotes copy = notes;
        copy.set(998, Note::Flag);
        QCOMPARE(std::pair(notes.count(Note::Flag), copy.count(Note::Flag)), std::pair(1, 2));
        QCOMPARE(notes.firstDifference(copy), 998);
        notes.set(999, Note::None);
        QVERIFY(notes == CellNotes());
    }

    void aZeroDoesNotCascadeUnlessThePuzzleSaysSo() {
        puzzle_ = must(cube({{"start", QJsonArray{3, 0, 3}}}));
        QCOMPARE(seen("Z-").clue(at(3, 0, 2))->around, 0);
        QCOMPARE(figure("Z-", "explored"), 2);
        puzzle_ = must(cube({{"start", QJsonArray{3, 0, 3}}, {"cascade", true}}));
        QCOMPARE(seen("").look(at(2, 1, 2)), Look::Explored);
        QCOMPARE(figure("", "steps"), 0);
        VERIFY_FAILS_WITH(cube({{"cascade", "maybe"}}), "cascade");
    }

    void aMineCostsALifeOnceAndIsNotEntered() {
        QCOMPARE(seen("X+").player(), at(0, 0, 0));
        QCOMPARE(seen("X+").livesLeft(), 1);
        QCOMPARE(seen("X+").look(at(1, 0, 0)), Look::Exploded);
        VERIFY_FAILS_WITH(after("X+ X+"), "exploded mine is in the way");
        QCOMPARE(status("X+"), Status{});
        QCOMPARE(status("X+ Y+ Y+"), (Status{.won = false, .over = true, .length = 1}));
        VERIFY_FAILS_WITH(after("Z+"), "rock is in the way");
        VERIFY_FAILS_WITH(after("X-"), "edge of the map");
    }

    void efficiencyCountsEveryStepThatSucceeded() {
        const char* moves = "X+ Y+ Y- F3,3,3 Y+ X+ X+ Y-";
        QCOMPARE(status(moves), (Status{.won = true, .over = true, .length = 6}));
        QCOMPARE(figure(moves, "shortest"), 4);
        QCOMPARE(figure(moves, "efficiency"), 4 / 6.0);
        QCOMPARE(figure(moves, "attempts"), 7);
        QCOMPARE(figure(moves, "explored_share"), 5 / 64.0);
        QCOMPARE(figure(moves, "flags"), 1);
        QVERIFY(!hasValue(figure("X+ Y+ Y+", "efficiency")));
    }

    void aFlagBlocksAndCountsButAQuestionMarkDoesNeither() {
        VERIFY_FAILS_WITH(after("F0,1,0 Y+"), "flag is in the way");
        QCOMPARE(seen("F0,1,0 X+").minesLeft(), 2);
        QCOMPARE(seen("F0,1,0 C0,1,0 ?1,0,0").minesLeft(), 4);
        QCOMPARE(seen("?0,1,0 Y+").look(at(0, 1, 0)), Look::Explored);
        const Sight flagged = seen("F0,1,0");
        QCOMPARE(flagged.knowledge(Sight::Flags::AsMines).cells[at(0, 1, 0)], Known::Mine);
        QCOMPARE(flagged.knowledge(Sight::Flags::Ignored).cells[at(0, 1, 0)], Known::Nothing);
        for (const char* known : {"F0,0,0", "F0,0,1", "F2,0,0", "X+ F1,0,0"}) {
            VERIFY_FAILS_WITH(after(known), "Only unexplored cells");
        }
        VERIFY_FAILS_WITH(after("F4,0,0"), "outside the map");
    }

    void preExploringShowsNeitherMinesNorTheExit() {
        puzzle_ = must(cube({{"pre_explore", 1}}));
        QCOMPARE(figure("", "explored"), 8 - 3);
        puzzle_ = must(cube({{"pre_explore", 2}}));
        QCOMPARE(figure("", "explored"), 27 - 5);
        QVERIFY(!seen("").clue(at(2, 0, 0)));
    }

    void modifiersAddNumbers() {
        QVERIFY(!seen("").clue(at(2, 0, 0)));
        puzzle_ = must(cube({{"exit_number", true}, {"six_count", true}}));
        QCOMPARE(seen("").clue(at(2, 0, 0)), (Clue{at(2, 0, 0), 2, 1}));
        QCOMPARE(seen("").clue(at(0, 0, 0)), (Clue{at(0, 0, 0), 2, 1}));
    }

    void aHiddenExitIsAnOrdinaryUnknownCell() {
        puzzle_ = must(cube({{"hidden_exit", true}, {"exit_number", true}, {"pre_explore", 1}}));
        QVERIFY(!seen("").exit());
        QCOMPARE(seen("Y+").exitDistance(), 3);
        QCOMPARE(seen("F2,0,0").look(at(2, 0, 0)), Look::Flag);
        QCOMPARE(seen("Y+ X+ X+ Y-").exit(), at(2, 0, 0));

        const Knowledge here = seen("").knowledge(Sight::Flags::Ignored);
        puzzle_.map.exit = at(3, 3, 0);
        QCOMPARE(seen("").knowledge(Sight::Flags::Ignored), here);
    }

    void presetsHaveTheirDifficulties() {
        for (const auto& [preset, expected] : {std::pair{"tutorial", "0.15"},
                                               {"easy", "0.36"},
                                               {"normal", "1.00"},
                                               {"hard", "2.36"},
                                               {"cave", "1.17"}}) {
            QCOMPARE(decimal(difficulty(must(settingsOf("").withPreset(preset))), 2), expected);
        }
    }

    void eachModifierHasItsFactor() {
        for (const auto& [modifier, factor] : {std::pair{"hidden_exit=on", 1.35},
                                               {"exit_number=on", 0.92},
                                               {"six_count=on", 0.75},
                                               {"pre_explore=1", 0.85},
                                               {"pre_explore=2", 0.72},
                                               {"no_analysis=on", 1.12},
                                               {"hidden_exit=on six_count=on", 1.35 * 0.75}}) {
            QCOMPARE(difficulty(settingsOf(modifier)), factor);
        }
    }

    void movesMayBeTypedLoosely() {
        QCOMPARE(Minecube::movesText(must(Minecube::parseMoves(" x+\nＹ－  z− f1，2，3 s0,1,0"))),
                 "X+ Y- Z- F1,2,3 S0,1,0");
        for (const char* text : {"X", "X+Y+", "F1,2", "F1,2,z", "W+"}) {
            VERIFY_FAILS_WITH(Minecube::parseMoves(text), "is not a move");
        }
    }

    void anImpossibleMapIsExplained() {
        const auto only = [](const QJsonArray& cell) { return QJsonArray{QJsonValue(cell)}; };
        VERIFY_FAILS_WITH(cube({{"exit", QJsonArray{0, 0, 0}}}), "the same cell");
        VERIFY_FAILS_WITH(cube({{"mines", only({2, 0, 0})}}), "already the start, the exit");
        VERIFY_FAILS_WITH(cube({{"rocks", only({1, 1, 1})}}), "“rocks” has the cell");
        VERIFY_FAILS_WITH(cube({{"mines", only({4, 0, 0})}}), "mines");
        VERIFY_FAILS_WITH(cube({{"size", QJsonArray{11, 4, 4}}}), "size");
        VERIFY_FAILS_WITH(cube({{"lives", 0}}), "“lives” must be");
    }
};

} // namespace puzzlebox::minecube

TEST_ENTRY(walk_test, puzzlebox::minecube::WalkTest)
#include "walk_test.moc"
