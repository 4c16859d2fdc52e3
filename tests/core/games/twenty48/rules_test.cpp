#include "tests/core/games/twenty48/fixtures.h"

namespace puzzlebox::twenty48 {

class RulesTest : public QObject {
    Q_OBJECT

    static QString slid(std::string_view board, Direction direction) {
        const Slide result = slide(boardOf(board), direction);
        return toQString(boardText(result.after)) + QString(" +%1").arg(result.gained);
    }

    static int tileCount(const Board& board) {
        return Board::cellCount - static_cast<int>(std::ranges::count(board.ranks, 0));
    }

private slots:
    void eachTileMergesOnceFromTheWallOutward() {
        constexpr std::string_view board = "2 2 4 4/2 2 4 0/8 8 8 0/2 2 2 2";
        QCOMPARE(slid(board, Direction::Left), "4 8 0 0/4 4 0 0/16 8 0 0/4 4 0 0 +40");
        QCOMPARE(slid(board, Direction::Right), "0 0 4 8/0 0 4 4/0 0 8 16/0 0 4 4 +40");
        QCOMPARE(slid(board, Direction::Up), "4 4 8 4/8 8 8 2/2 2 2 0/0 0 0 0 +16");
        QCOMPARE(slid(board, Direction::Down), "0 0 0 0/4 4 8 0/8 8 8 4/2 2 2 2 +16");
    }

    void tilesGrowTo131072AndNoFurther() {
        QCOMPARE(slid("65536 65536 0 0/32768 0 0 32768/0 131072 0 131072/0 0 0 0", Direction::Left),
                 "131072 0 0 0/65536 0 0 0/131072 131072 0 0/0 0 0 0 +196608");
    }

    void aSlideSaysWhereEachTileWent() {
        const Slide result = slide(boardOf("2 0 2 4/0 0 0 0/0 0 0 0/0 8 0 0"), Direction::Right);
        for (const auto& [from, to] : {std::pair(0, 2), {2, 2}, {3, 3}, {13, 15}}) {
            QCOMPARE(result.destinations[from], to);
        }
    }

    void slidesAgreeWithTheOriginalGame() {
        const QString path = testing::sharedDataPath("2048/moves.tsv");
        SKIP_WITHOUT(path);
        const QByteArrayList lines = testing::contentsOf(path).trimmed().split('\n').mid(1);
        QVERIFY(lines.size() > 100);
        for (const QByteArray& line : lines) {
            const QByteArrayList fields = line.trimmed().split('\t');
            QCOMPARE(slid(fields[0].constData(), must(parseDirections(fields[1].constData()))[0]),
                     fields[2] + " +" + fields[3]);
        }
    }

    void aMergeOnAFullBoardSpawns() {
        auto session = gameFrom("2 2 8 16/8 16 32 64/16 32 64 128/32 64 128 256");
        QVERIFY(!session.isOver());
        playText(session, "L");
        QCOMPARE(tileCount(session.state().board), 16);
        QCOMPARE(session.state().lastSpawn.cell, 3);
        QCOMPARE(session.state().score, 4);
        QCOMPARE(session.outcome(), Outcome::Lost);
    }

    void aFullBoardIsOverOnlyWithoutEqualNeighbours() {
        const Board stuck = boardOf("2 4 2 4/4 2 4 2/2 4 2 4/4 2 4 2");
        QVERIFY(stuck.isStuck());
        for (int one = 0; one < Board::cellCount; ++one) {
            for (int other = 0; other < one; ++other) {
                Board board = stuck;
                board.ranks[one] = board.ranks[other] = 5;
                const int apart = std::abs(one / 4 - other / 4) + std::abs(one % 4 - other % 4);
                QCOMPARE(board.isStuck(), apart > 1);
            }
        }
    }

    void aMoveThatChangesNothingIsRefused() {
        auto session = gameFrom("2 4 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
        VERIFY_FAILS_WITH(playMoves(session, {"L"}), "Nothing can slide");
        QVERIFY(session.legalMoves() == (std::vector<std::string>{"D", "R"}));
    }

    void theWinComesWithItsMoveAndPlayGoesOn() {
        auto session = gameFrom("4096 4096 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
        QVERIFY(!session.status(0).won);
        playText(session, "L D");
        QVERIFY(session.status(1).won && session.status(2).won && !session.isOver());
        testing::finish(session, 0);
        QCOMPARE(session.outcome(), Outcome::Won);
        QCOMPARE(session.summary().metrics[Twenty48::BestTile], 8192);
    }

    void presetsSetTheOddsAndTheGoal() {
        for (const auto& [preset, twos, goal] :
             {std::tuple("normal", 70, 8192), {"standard", 70, 8192}, {"classic", 90, 2048}}) {
            const auto session =
                seededGame(must(Settings(game().info().settings).withPreset(preset)).text(), 1);
            QCOMPARE(tileOf(session.puzzle().goalRank), goal);
            QCOMPARE(tileCount(session.state().board), 2);

            constexpr int draws = 12'000;
            std::array<int, Board::cellCount> hits{};
            int spawnedTwos = 0;
            Twenty48::State state = session.state();
            for (int draw = 0; draw < draws; ++draw) {
                state.board = {{0, 3, 0, 4, 0, 5, 0, 6}};
                state = must(Twenty48::apply(session.puzzle(), state, Direction::Left));
                ++hits[state.lastSpawn.cell];
                spawnedTwos += state.board.ranks[state.lastSpawn.cell] == 1 ? 1 : 0;
            }
            QVERIFY(std::abs(100.0 * spawnedTwos / draws - twos) < 1.5);
            QCOMPARE(std::ranges::count(hits, 0), 4);
            QCOMPARE(std::ranges::count_if(
                         hits, [](int count) { return std::abs(count - draws / 12) < 120; }),
                     12);
        }
    }

    void undoAssistsAndCannotDrawAgain() {
        auto session = seededGame("", 2);
        for (int step = 0; step < 30; ++step) {
            const std::vector<std::string> legal = session.legalMoves();
            playText(session, legal.front());
            const Twenty48::State first = session.state();
            for (const std::string& move : {legal.back(), legal.front()}) {
                must(session.append({Event::Kind::Undo, session.record().elapsed}));
                playText(session, move);
            }
            QVERIFY(session.state() == first);
        }
        QVERIFY(session.summary().assisted);
    }

    void textIsReadAsPeopleTypeIt() {
        const Board board = boardOf("2 0 0 0/0 16 0 0/0 0 0 0/0 0 0 131072");
        QVERIFY(boardOf(" 2,0,0,0\r\n0\t16 0 0\r\n0 0 0 0／0 0 0 １３１０７２ / ") == board);
        QCOMPARE(directionsText(must(parseDirections("lL, u\r\nＲd"))), "L L U R D");
        VERIFY_FAILS_WITH(parseDirections("L L X"), "Move 3 cannot be “X”");
    }

    void boardsOfOtherProgramsAreRead() {
        const Board board = boardOf("1024 4 0 0/2 0 0 0/0 0 0 0/0 0 16 0");
        const std::string state =
            R"({"grid":{"size":4,"cells":[[{"value":1024},{"value":2},null,null],)"
            R"([{"value":4},null,null,null],[null,null,null,{"value":16}],[null,null,null,null]]}})";
        const std::string escaped = toUtf8(toQString(state).replace("\"", "\\\""));
        for (const std::string& text : std::vector<std::string>{
                 "A200100000000040", "4 4\n1024 4 0 0\n2 0 0 0\n0 0 0 0\n0 0 16 0\n9000\n",
                 "[[1024,4,0,0],\n [2,0,0,0],[0,0,0,0], [0,0,16,0]]",
                 "[1024 4 0 0]\r\n[2 0 0 0]\r\n[0 0 0 0]\r\n[0 0 16 0]",
                 "[1024,4,0,0,2,0,0,0,0,0,0,0,0,0,16,0]",
                 R"({"board":[[1024,4,0,0],[2,null,0,0],[0,0,0,0],[0,0,16,0]]})", state,
                 "'" + state + "'", '"' + escaped + '"'}) {
            QVERIFY2(must(Twenty48::parsePuzzle(text)).board == board, text.c_str());
        }
        VERIFY_FAILS_WITH(parseBoard("3 3\n2 0 0\n0 0 0\n0 0 0\n0"), "is 3×3");
        VERIFY_FAILS_WITH(Twenty48::parsePuzzle(R"({"grid":{"cells":[[],[],[]]}})"), "3 columns");
        VERIFY_FAILS_WITH(Twenty48::parsePuzzle(R"({"grid":{"cells":[[],[],[],[]]}})"),
                          "column 1 has 0");
        VERIFY_FAILS_WITH(Twenty48::parsePuzzle(toUtf8(toQString(state).replace("16", "17"))),
                          "row 4, column 3");
    }

    void theOutsideFilesAreRead() {
        const QString answers = testing::sharedDataPath("outside/ANSWERS.json");
        SKIP_WITHOUT(answers);
        const QJsonObject cases = must(json::readObjectFile(answers));
        int read = 0;
        for (const QString& name : cases.keys()) {
            const QJsonValue board = cases[name]["right"]["board"];
            if (name.startsWith("2048-") && board.isString()) {
                const QByteArray text =
                    testing::contentsOf(testing::sharedDataPath("outside/" + name));
                QCOMPARE(toQString(boardText(must(Twenty48::parsePuzzle(text.constData())).board)),
                         board.toString());
                ++read;
            }
        }
        QVERIFY(read >= 5);
    }

    void badPuzzlesAreRefusedByPlace() {
        for (const char* tile : {"3", "1", "-2", "6", "2.0", "262144", "4294967296", "two"}) {
            VERIFY_FAILS_WITH(parseBoard(std::string("0 0 0 0/0 0 ") + tile + " 0/0 0 0 0/0 0 0 0"),
                              "row 2, column 3");
        }
        VERIFY_FAILS_WITH(parseBoard("2 0 0 0/0 0 0 0"), "this one has 2");
        VERIFY_FAILS_WITH(parseBoard("2 0 0 0/0 0 0 0/0 0 0/0 0 0 0"), "row 3 has 3");
        VERIFY_FAILS_WITH(Twenty48::parsePuzzle(boardText({})), "no tile");
        for (const char* key : {"goal", "twos"}) {
            VERIFY_FAILS_WITH(
                Twenty48::fromJson({{"board", "2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0"}, {key, 3000}}),
                key);
        }
    }
};

} // namespace puzzlebox::twenty48

TEST_ENTRY(rules_test, puzzlebox::twenty48::RulesTest)
#include "rules_test.moc"
