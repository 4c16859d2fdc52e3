#include "core/games/maze/board/flight.h"
#include "tests/core/games/maze/fixtures.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace puzzlebox::maze {

class SolverTest : public QObject {
    Q_OBJECT

    static Maze randomMaze(Rng& rng) {
        const std::vector<std::vector<int>> sizes{{3, 3},    {4, 3},       {6, 1},         {1, 5},
                                                  {3, 2, 2}, {2, 2, 2, 2}, {2, 1, 2, 2, 2}};
        Maze maze{Shape(rng.pick(sizes))};
        const int wallPercent = rng.below(20);
        for (Cell cell = 0; cell < maze.cellCount(); ++cell) {
            maze.setNumber(cell, rng.below(7));
            for (const Way side : sides) {
                const Wall wall = rng.pick(wallKinds);
                if (rng.chance(wallPercent) && !maze.hasWall(cell, side) &&
                    (wall != Wall::Diode || maze.shape().beside(cell, side))) {
                    maze.addWall(cell, side, wall);
                }
            }
            if (const Way way = rng.pick(ways); maze.shape().beyond(cell, way)) {
                maze.addLink(cell, way);
            }
            const Cell other = rng.below(maze.cellCount());
            if (rng.chance(8) && other != cell && !maze.portalAt(cell) && !maze.portalAt(other)) {
                maze.addPortal(cell, other);
            }
        }
        if (rng.chance(30)) {
            const Cell start = rng.below(maze.cellCount());
            maze.setEnds(start, rng.below(maze.cellCount()));
        }
        return maze;
    }

    /// The definition itself, up to two.
    static int countPaths(const Maze& maze, std::vector<Cell>& path) {
        if (path.back() == maze.goal()) {
            return 1;
        }
        int count = 0;
        for (Cell cell = 0; cell < maze.cellCount() && count < 2; ++cell) {
            if (std::ranges::count(path, cell) == 0 && moveBetween(maze, path.back(), cell)) {
                path.push_back(cell);
                count += countPaths(maze, path);
                path.pop_back();
            }
        }
        return std::min(count, 2);
    }

    static QJsonObject caseOf(const Maze& maze) {
        const Answer answer = solve(maze);
        return {{"solutions", toQString(solutionsNames[answer.solutions])},
                {"shortest", answer.path.empty() ? QJsonValue() : answer.length()}};
    }

    static QJsonArray coordinatesOf(const Maze& maze, Cell cell) {
        QJsonArray coordinates;
        for (std::size_t axis = 0; axis < maze.shape().lengths().size(); ++axis) {
            coordinates.append(maze.shape().placeOf(cell)[axis]);
        }
        return coordinates;
    }

private slots:
    void wallsDoWhatTheRulesSay() {
        // From the third of six cells, to the right.
        const auto end = [](int number, const char* walls) {
            Maze maze = must(
                typedMaze(QByteArray("{'size':[6,1],'boards':[['0 0 0 0 0 0']]") + walls + "}"));
            maze.setNumber(2, number);
            return jump(maze, 2, Way::Right).cell();
        };
        QCOMPARE(end(3, ""), 5);
        QCOMPARE(end(4, ""), 4);
        QCOMPARE(end(19, ""), 1);
        QCOMPARE(end(3, ",'bounce':[[3,0,'R']]"), 1);
        QCOMPARE(end(9, ",'sticky':[[4,0,'R']]"), 4);
        QCOMPARE(end(3, ",'sticky':[[5,0,'L']]"), 3);
        QCOMPARE(end(9, ",'sticky':[[0,0,'L']]"), 0);
        QCOMPARE(end(2, ",'diode':[[2,0,'R']]"), 4);
        QCOMPARE(end(7, ",'diode':[[3,0,'R']]"), 5);
        QCOMPARE(end(2, ",'diode':[[3,0,'L']]"), 0);
        QCOMPARE(end(5, ",'bounce':[[2,0,'L'],[2,0,'R']]"), 2);
    }

    void agreesWithCountingEveryPath() {
        Rng rng(1);
        std::array<int, 3> seen{};
        for (int round = 0; round < 1500; ++round) {
            const Maze maze = randomMaze(rng);
            std::vector<Cell> path{maze.start()};
            const int count = countPaths(maze, path);
            QVERIFY2(std::to_underlying(solve(maze).solutions) == count,
                     json::compact(mazeJson(maze)).constData());
            QVERIFY(must(readMaze(mazeJson(maze))) == maze);
            ++seen[count];
        }
        QVERIFY(std::ranges::min(seen) > 100);
    }

    void effortIsThatOfTheCheapestSearch() {
        // A corridor: every cell but one is expanded, wherever the two searches meet.
        QCOMPARE(solve(must(typedMaze("{'size':[5,1],'boards':[['1 1 1 1 0']]}"))).effort, 4);
        // Forwards, the dead end below the start is expanded too; backwards it never is.
        const Maze maze =
            must(typedMaze("{'size':[3,2],'boards':[['1 1 0','0 0 0']],'goal':[2,0]}"));
        const Graph graph(maze);
        QCOMPARE(searchCosts(graph.distances(0, Course::Forwards),
                             graph.distances(2, Course::Backwards), 2),
                 (std::vector{2, 2, 3}));
        QCOMPARE(solve(maze).effort, 2);
    }

    void agreesWithTheOutsideCases() {
        const QString path = testing::sharedDataPath("maze/cases.jsonl");
        SKIP_WITHOUT(path);
        const QByteArrayList lines = testing::contentsOf(path).trimmed().split('\n');
        QVERIFY(lines.size() >= 40);
        for (const QByteArray& line : lines) {
            const QJsonObject known = must(json::parse(line)).toObject();
            const Maze maze = must(readMaze(known["puzzle"].toObject()));
            QCOMPARE(caseOf(maze), (QJsonObject{{"solutions", known["solutions"]},
                                                {"shortest", known["shortest"]}}));
            for (const QJsonValue each : known["jumps"].toArray()) {
                Cell from = 0;
                while (coordinatesOf(maze, from) != each["from"].toArray()) {
                    ++from;
                }
                QCOMPARE(coordinatesOf(
                             maze, jump(maze, from, *wayOf(toUtf8(each["dir"].toString()))).cell()),
                         each["to"].toArray());
            }
        }
    }

    void agreesWithTheOutsideChecker() {
        const QString checker = testing::sharedDataPath("../tools/check_maze.py");
        const QString python = QStandardPaths::findExecutable("python3");
        SKIP_WITHOUT(checker);
        SKIP_WITHOUT(python);
        Rng rng(2);
        std::vector<Maze> mazes;
        std::generate_n(std::back_inserter(mazes), 600, [&] { return randomMaze(rng); });
        for (const Preset& preset : settingsTable().presets) {
            mazes.push_back(must(generatedMaze(preset.key, 1)));
        }
        QByteArray lines;
        for (const Maze& maze : mazes) {
            QJsonObject line = caseOf(maze);
            const Way side = rng.pick(sides);
            const Cell from = rng.below(maze.cellCount());
            line["name"] = lines.count('\n');
            line["puzzle"] = mazeJson(maze);
            line["jumps"] =
                QJsonArray{QJsonObject{{"from", coordinatesOf(maze, from)},
                                       {"dir", QString(QLatin1Char(letterOf(side)))},
                                       {"to", coordinatesOf(maze, jump(maze, from, side).cell())}}};
            lines += json::compact(line) + '\n';
        }
        const QTemporaryDir folder;
        testing::writeFile(folder.filePath("cases.jsonl"), lines);
        QProcess process;
        process.start(python, {checker, folder.filePath("cases.jsonl")});
        QVERIFY(process.waitForFinished(-1));
        QCOMPARE(process.readAllStandardOutput().trimmed(),
                 QByteArray::number(lines.count('\n')) + " cases, 0 failures");
    }
};

} // namespace puzzlebox::maze

TEST_ENTRY(solver_test, puzzlebox::maze::SolverTest)
#include "solver_test.moc"
