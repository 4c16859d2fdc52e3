#include "tests/core/games/maze/fixtures.h"

namespace puzzlebox::maze {

class FormatTest : public QObject {
    Q_OBJECT

    /// Two boards of 3×2, with one key replaced or added.
    static Result<Maze> changed(QByteArray field) {
        QJsonObject object = mazeJson(
            must(typedMaze("{'size':[3,2,2],'boards':[['1 2 1','2 1 1'],['1 1 2','2 1 0']]}")));
        const QJsonObject change =
            must(json::parse('{' + field.replace('\'', '"') + '}')).toObject();
        for (const QString& key : change.keys()) {
            object[key] = change[key];
        }
        return readMaze(object);
    }

private slots:
    void anErrorNamesTheKeyAndThePlace_data() {
        QTest::addColumn<QByteArray>("field");
        QTest::addColumn<QByteArray>("words");
        for (const auto& [field, words] : std::initializer_list<std::pair<QByteArray, QByteArray>>{
                 {"'size':[3]", "“size” needs two to five numbers, but has 1"},
                 {"'size':[3,2.5]", "“size”, entry 2: “height” must be a whole number"},
                 {"'size':[9999,9999,9999,9999,9999]", "“size” makes more than 10000 cells"},
                 {"'boards':['1 2 1','2 1 1']", "one list of rows for each board"},
                 {"'boards':[['1 2 1','2 1 1']]", "“boards” holds 1, but “size” calls for 2"},
                 {"'boards':[['1 2 1','2 1 1'],['1 1 2']]", "“boards”, board 2: The height is 2"},
                 {"'boards':[['1 2 1','2 1'],['1 1 2','2 1 0']]", "board 1, row 2: The width is 3"},
                 {"'boards':[['1 2 1','2 1 1'],['1 1 x','2 1 0']]",
                  "board 2, row 1: “x” in column 3"},
                 {"'boards':[['1 2 1','2 -1 1'],['1 1 2','2 1 0']]", "“-1” in column 2"},
                 {"'boards':[['1 2 1',7],['1 1 2','2 1 0']]", "row 2: A row must be text"},
                 {"'start':[0,0]", "“start”: It must have the form [x, y, across]"},
                 {"'goal':[0,2,0]", "“goal”: “y” must be a whole number from 0 to 1"},
                 {"'bounce':7", "“bounce” must be a list"},
                 {"'bounce':[[0,0,0,'R'],[0,0,'R']]",
                  "“bounce”, entry 2: It must have the form [x, y, across, side]"},
                 {"'sticky':[[0,0,0,'I']]", "“sticky”, entry 1: The side must be"},
                 {"'sticky':[[0,0,0,'R'],[1,0,0,'L']]", "entry 2: Another wall already stands"},
                 {"'diode':[[0,0,1,'U']]", "“diode”, entry 1: A diode cannot lead off"},
                 {"'links':[[0,0,1,'R']]", "“links”, entry 1: There is no board that way"},
                 {"'links':[[0,0,0,5]]", "The way must be"},
                 {"'portals':[[0,0,0]]", "“portals”, entry 1: A portal must be a list of two"},
                 {"'portals':[[[1,0,0],[1,0,0]]]", "Both ends are the same"},
                 {"'portals':[[[1,0,0],[1,0,1]],[[2,0,0],[1,0,1]]]",
                  "entry 2: One of its cells already"}}) {
            QTest::newRow(field.constData()) << field << words;
        }
    }

    void anErrorNamesTheKeyAndThePlace() {
        QFETCH(QByteArray, field);
        QFETCH(QByteArray, words);
        VERIFY_FAILS_WITH(changed(field), words);
    }

    void otherWaysToTypeAMazeMeanTheSame() {
        QVERIFY(must(changed(
                    "'boards':[[[1,2,1],' 2,1, 1 '],['１　１　２','2\\t1 0']],'bounce':null")) ==
                must(changed("")));
        QVERIFY(must(changed("'bounce':[[1,0,0,'l'],[0,0,0,'R'],[0,0,0,'U']]")) ==
                must(changed("'bounce':[[0,0,0,'R']]")));
        QVERIFY(must(changed("'links':[[2,1,1,'L']]")) == must(changed("'links':[[2,1,0,'R']]")));
    }

    void movesAreReadAsTheyAreWritten() {
        QCOMPARE(notationOf(allMoves), "L R U D >L >R >U >D >O >I P");
        QVERIFY(std::ranges::equal(must(parseNotation("l r,UD\n>l>r ＞Ｕ >D >O >I p")), allMoves));
        VERIFY_FAILS_WITH(parseNotation("R D I"), "Move 3 (“I”)");
        VERIFY_FAILS_WITH(parseNotation("R >"), "Move 2");
    }

    void aSizeHasTwoToFiveSides() {
        const auto size = [](std::string_view text) {
            return must(Settings::parse(settingsTable(), text)).valueText("size");
        };
        QCOMPARE(size("size=4×5×3×2×2"), "4x5x3x2x2");
        QCOMPARE(size("size=4x5x1x2x1"), "4x5x1x2");
        QCOMPARE(size("size=4x5x1"), "4x5");
        for (const char* wrong : {"size=4", "size=0x5", "size=4x5x0", "size=2x2x2x2x2x2"}) {
            VERIFY_FAILS_WITH(Settings::parse(settingsTable(), wrong), "2 to 5 sides");
        }
    }
};

} // namespace puzzlebox::maze

TEST_ENTRY(format_test, puzzlebox::maze::FormatTest)
#include "format_test.moc"
