#include "core/games/maze/board/flight.h"
#include "tests/core/games/maze/fixtures.h"

#include <set>

namespace puzzlebox::maze {

class GeneratorTest : public QObject {
    Q_OBJECT

    static FaceSet facesMetBy(const Maze& maze, const std::vector<Cell>& path) {
        FaceSet met = 0;
        const std::vector<Move> moves = movesAlong(maze, path);
        for (std::size_t step = 0; step < moves.size(); ++step) {
            met |= moves[step].kind == Move::Kind::Jump
                       ? jump(maze, path[step], moves[step].way).met()
                       : 0;
        }
        return met;
    }

    static void checkPromises(const Maze& maze, const Answer& answer, const Settings& settings) {
        const Recipe recipe = must(recipeOf(settings));
        QCOMPARE(answer.solutions, Solutions::Unique);
        QVERIFY(maze.shape() == recipe.shape);
        QVERIFY(answer.length() >= recipe.shortestSolution());
        QCOMPARE(facesMetBy(maze, answer.path) & recipe.requiredFaces(), recipe.requiredFaces());
        QCOMPARE(std::ssize(maze.portals()), recipe.portals);
        QCOMPARE(std::ranges::count(movesAlong(maze, answer.path), Move::portal()) > 0,
                 recipe.portals > 0);
        std::set<int> boards;
        for (const Cell cell : answer.path) {
            boards.insert(maze.shape().boardOf(cell));
        }
        QCOMPARE(std::ssize(boards), maze.shape().boardCount());
        for (Cell cell = 0; cell < maze.goal(); ++cell) {
            QVERIFY(maze.number(cell) >= 1 && maze.number(cell) <= recipe.largest);
        }
        for (const Wall wall : wallKinds) {
            QCOMPARE(maze.walls(wall).empty(), recipe.wallPercent[std::to_underlying(wall)] == 0);
        }
    }

private slots:
    void presetsAreGraded_data() {
        QTest::addColumn<int>("shortest");
        QTest::addColumn<int>("longest");
        QTest::addColumn<int>("effort");
        QTest::newRow("easy") << 8 << 13 << 0;
        QTest::newRow("normal") << 14 << 19 << 35;
        QTest::newRow("hard") << 20 << 26 << 50;
        QTest::newRow("expert") << 25 << 32 << 65;
        QTest::newRow("large") << 60 << 80 << 400;
        QTest::newRow("3d") << 16 << 30 << 0;
        QTest::newRow("4d") << 16 << 30 << 0;
        QTest::newRow("5d") << 80 << 100 << 750;
    }

    void presetsAreGraded() {
        QFETCH(int, shortest);
        QFETCH(int, longest);
        QFETCH(int, effort);
        const std::string_view preset = QTest::currentDataTag();
        std::vector<int> efforts;
        for (int seed = 1; seed <= 11; ++seed) {
            const Maze maze = must(generatedMaze(preset, seed));
            const Answer answer = solve(maze);
            checkPromises(maze, answer, must(Settings(settingsTable()).withPreset(preset)));
            QVERIFY(answer.length() >= shortest && answer.length() <= longest);
            efforts.push_back(answer.effort);
        }
        std::ranges::sort(efforts);
        QVERIFY2(efforts[efforts.size() / 2] >= effort,
                 QByteArray::number(efforts[efforts.size() / 2]).constData());
    }

    void theSolutionBreaksWithoutAnyKindOfWall() {
        for (int seed = 1; seed <= 40; ++seed) {
            const Maze maze = must(generatedMaze("4d", seed));
            const std::vector<Cell> path = solve(maze).path;
            for (const char* kind : {"bounce", "sticky", "diode"}) {
                QJsonObject object = mazeJson(maze);
                object.remove(kind);
                const Maze without = must(readMaze(object));
                const auto breaks = [&](Cell from, Cell to) {
                    return !moveBetween(without, from, to);
                };
                QVERIFY2(std::ranges::adjacent_find(path, breaks) != path.end(), kind);
            }
        }
    }

    void unusualSettingsKeepThePromises() {
        for (const char* changes :
             {"size=100x100", "size=4x4 difficulty=easy", "size=5x5", "size=200x3",
              "size=4x4x5x5x4", "size=6x6x1x1x3 portals=2", "portals=12", "largest=3",
              "largest=20 size=12x12", "bounce=0 sticky=0 diode=0", "bounce=1 sticky=1 diode=1",
              "bounce=15 sticky=10 diode=15"}) {
            const Result<Maze> maze = generatedMaze("normal", 1, changes);
            QVERIFY2(maze.has_value(), changes);
            checkPromises(*maze, solve(*maze), must(Settings::parse(settingsTable(), changes)));
        }
    }

    void impossibleSettingsSayWhatToChange() {
        VERIFY_FAILS_WITH(generatedMaze("normal", 1, "size=101x100"), "shorten a side");
        VERIFY_FAILS_WITH(generatedMaze("normal", 1, "size=4x4 portals=3"), "use at most 2");
        VERIFY_FAILS_WITH(generatedMaze("normal", 1, "bounce=40 sticky=40"), "at most 60% in all");
        VERIFY_FAILS_WITH(generatedMaze("expert", 1, "size=2x2"), "Use larger boards");
    }
};

} // namespace puzzlebox::maze

TEST_ENTRY(generator_test, puzzlebox::maze::GeneratorTest)
#include "generator_test.moc"
