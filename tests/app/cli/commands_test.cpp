#include "core/formats/json.h"
#include "core/games/catalog.h"
#include "tests/support/saved_forms.h"
#include "tests/support/testing.h"

#include <QProcess>
#include <QTemporaryDir>

namespace puzzlebox::testing {

/// Runs the real program.
class CommandsTest : public QObject {
    Q_OBJECT

    struct Run {
        int status = -1;
        QByteArray output;
        QString error;

        QJsonArray lines() const {
            return must(json::parse('[' + output.trimmed().replace('\n', ',') + ']')).toArray();
        }
    };

    QString file(const QString& name) const { return root_->filePath("张三 é " + name); }

    void start(QProcess& process, const QString& command) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("DISPLAY");
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(root_->path());
        process.start(buildPath("bin/puzzlebox-cli"),
                      QStringList{"--lang", "en", "--data-dir", file("data")} +
                          QProcess::splitCommand(command));
    }

    Run run(const QString& command, const QByteArray& input = {}) const {
        QProcess process;
        start(process, command);
        process.write(input);
        process.closeWriteChannel();
        const bool ended =
            process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    /// What a command prints, if it succeeds without a word on standard error.
    QJsonArray printed(const QString& command, const QByteArray& input = {}) const {
        const Run result = run(command, input);
        if (result.status != 0 || !result.error.isEmpty()) {
            qFatal("%s: %d %s", qUtf8Printable(command), result.status,
                   qUtf8Printable(result.error));
        }
        return result.lines();
    }

    static QJsonArray column(const QJsonArray& lines, const QString& key) {
        QJsonArray values;
        for (const QJsonValue line : lines) {
            values.append(line[key]);
        }
        return values;
    }

    /// Solves of one to six seconds, a minute apart, on a day that can be read in two ways.
    void writeWebScores() const {
        QStringList scores;
        for (int seconds = 1; seconds <= 6; ++seconds) {
            scores.append(QString(R"({"size":3,"scramble":"1,2,3,4,5,6,0,7,8","time":"%1.00",
                "moveMode":"keyboard","gameMode":"normal","observeTime":0,"group":1,
                "dateTime":"5/6/2026, 12:0%1:00","moveSequence":["L","L"]})")
                              .arg(seconds));
        }
        writeFile(root_->filePath("scores.json"), '[' + scores.join(',').toUtf8() + ']');
    }

    std::unique_ptr<QTemporaryDir> root_;

private slots:
    void init() { root_ = std::make_unique<QTemporaryDir>(); }

    void explainsItself() {
        QVERIFY(run("--version").output.startsWith("Puzzlebox "));
        const QByteArray help = run("--help").output;
        for (const QByteArray command : {"games", "generate", "solve", "play", "analyze", "import",
                                         "export", "history", "review", "bench"}) {
            QVERIFY2(help.contains("\n  " + command), command);
        }
        QVERIFY(run("generate --help").output.contains("--preset P"));
        QVERIFY(run("history --help --lang zh").output.contains("选项"));
    }

    void everyListedGameGeneratesAndPlays() {
        const QJsonArray games = printed("games");
        QCOMPARE(games.size(), std::ssize(catalog()));
        for (const QJsonValue game : games) {
            const QString id = game["game"].toString();
            QVERIFY(game["settings"].isArray());
            const Run puzzle =
                run("generate " + id + " --seed 1 --preset " + game["presets"][0].toString());
            QCOMPARE(column(puzzle.lines(), "game"), QJsonArray{id});
            QCOMPARE(printed("play " + id + " --moves=", puzzle.output).at(0)["status"], "playing");
        }
    }

    void aCountTakesTheFollowingSeeds() {
        const QJsonArray three = printed("generate sliding --set size=3x2 --seed 7 --count 3");
        QCOMPARE(column(three, "seed"), (QJsonArray{"7", "8", "9"}));
        QCOMPARE(column(printed("--seed 9 --set size=3x2 generate sliding"), "state"),
                 QJsonArray{three[2]["state"]});
        QCOMPARE(three[0]["state"].toString().size(), 11);
    }

    void aSolutionWinsWhenPlayed() {
        for (const auto& [game, preset] :
             {std::pair<QString, QString>{"sliding", "3x3"}, {"minecube", "easy"}}) {
            writeFile(file("puzzle"),
                      run("generate " + game + " --seed 雷区 --preset " + preset).output);
            const QJsonValue solved = printed("solve " + game, contentsOf(file("puzzle"))).first();
            QVERIFY(solved["ms"].isDouble());
            QCOMPARE(solved[game == "sliding" ? "optimal" : "guess_free"], true);
            const QJsonValue played =
                printed(QString(R"(play %1 "%2" --moves "%3")")
                            .arg(game, file("puzzle"), solved["moves"].toString()))
                    .first();
            QCOMPARE(played["status"], "won");
            QCOMPARE(played["length"], solved["length"]);
        }
    }

    void readsPuzzlesAsTheyAreTyped() {
        const QJsonArray solved = printed(
            "solve sliding", "1 2/0 3\r\n\r\n{\n\"state\": \"1 0/3 2\"\n}\n１　２　３\n0 4 5\n");
        QCOMPARE(column(solved, "moves"), (QJsonArray{"L", "U", "L2"}));
    }

    void readsStandardInputHoweverItWasSaved() {
        const QJsonObject puzzle{{"state", "1 2/0 3"}, {"comment", chineseWords}};
        for (const auto& [name, bytes] : savedForms(QJsonDocument(puzzle))) {
            const Run result = run("play sliding --moves L", bytes);
            QVERIFY2(result.output.contains("won"), qUtf8Printable(name + ' ' + result.error));
        }
    }

    void aPositionForNewerRulesIsRefused() {
        QVERIFY(
            run("analyze minecube", "{\"rules_version\":99}").error.contains("newer Puzzlebox"));
    }

    void answersEachLineBeforeTheNextArrives() {
        QProcess process;
        start(process, "solve sliding");
        process.write("1 2/0 3\n");
        QVERIFY(process.waitForReadyRead(60'000));
        process.write("\n2 1/0 3\n");
        QVERIFY(process.waitForFinished(60'000));
        QCOMPARE(process.exitCode(), 1);
        QCOMPARE(process.readAllStandardOutput().count('\n'), 1);
        QVERIFY(process.readAllStandardError().startsWith("Line 3: This state cannot be solved"));
    }

    void analyzesAPosition() {
        const QJsonValue odds =
            printed("analyze minecube", R"({"size":[3,3,3],"mines":1,"clues":[[0,0,0,1]]})")
                .first();
        QCOMPARE(odds["exact"], true);
        QVERIFY(std::abs(odds["p"][1].toDouble() - 1 / 7.0) < 1e-9);
        QCOMPARE(odds["p"][2], 0);
    }

    void importsListsReviewsAndExports() {
        QCOMPARE(printed("history"), QJsonArray());
        writeWebScores();
        const Run asked = run("import scores.json");
        QVERIFY(asked.status == 1 && asked.error.contains("--dates dmy or --dates mdy"));
        QCOMPARE(column(printed("import scores.json --dates mdy"), "added"), QJsonArray{6});
        QCOMPARE(column(printed("import scores.json"), "skipped"), QJsonArray{6});

        const QJsonArray history = printed("history --game sliding");
        const QJsonValue none;
        QCOMPARE(column(history, "ao5_ms"), (QJsonArray{none, none, none, none, 3000, 4000}));
        QCOMPARE(QDateTime::fromString(history[0]["finished"].toString(), Qt::ISODateWithMs),
                 QDateTime({2026, 5, 6}, {12, 1}));
        QCOMPARE(printed("history --game minecube"), QJsonArray());
        QCOMPARE(column(printed("review " + history[0]["id"].toString()), "graph").first(),
                 (QJsonArray{2, 1, 0}));

        printed("export --format csv --out out.csv");
        QCOMPARE(contentsOf(root_->filePath("out.csv")).count("\r\n"), 7);
        printed("export --format json --game sliding --out out.json");
        printed("import out.json --data-dir other");
        QCOMPARE(printed("history --data-dir other"), history);
    }

    void sharesAndOpensCodes() {
        const QString code = printed("share sliding", "1 2 3/0 5 6/4 7 8").at(0)["code"].toString();
        writeFile(file("a.puzzlebox"), "> " + code.toUtf8().insert(9, "\r\n> "));
        for (const QString& operand : {code, '"' + file("a.puzzlebox") + '"', QString()}) {
            QCOMPARE(printed("open " + operand, code.toUtf8()).at(0)["state"], "1 2 3/0 5 6/4 7 8");
        }
        QVERIFY(run("open " + code.chopped(2)).error.contains("damaged"));
        QVERIFY(run("open absent.puzzlebox").error.contains("There is no file"));

        printed("import \"" + sourcePath("tests/golden/formats/export-1.json") + '"');
        const QString game = printed("share --id clicked").at(0)["code"].toString();
        const QJsonValue played = printed("open " + game).at(0)["played"];
        QVERIFY(played["moves"] == "UL2" && played["time_ms"] == 3060);
    }

    void historyHidesAbandonedGames() {
        printed(QString(R"(import "%1")").arg(sourcePath("tests/golden/formats/export-1.json")));
        QCOMPARE(column(printed("history"), "status"), (QJsonArray{"won", "lost", "won"}));
        QCOMPARE(column(printed("history --all"), "status"),
                 (QJsonArray{"won", "lost", "abandoned", "won"}));
        QVERIFY(run("review unfinished").error.contains("not finished"));
    }

    void printsABookletWithoutADisplay() {
        const QByteArray puzzles = run("generate maze --count 3 --seed 1").output;
        QCOMPARE(column(printed("print --out book.pdf --solutions", puzzles), "pages"),
                 QJsonArray{5});
        QVERIFY(contentsOf(root_->filePath("book.pdf")).startsWith("%PDF"));
        QVERIFY(run("print --out one.png", puzzles).error.startsWith("Line 2: A PNG"));
        QCOMPARE(run("print --out book.pdf --paper a3", puzzles).status, 1);
        QCOMPARE(run("print", puzzles).status, 2);
    }

    void runsABenchmark() {
        const QJsonArray figures = printed("bench library-save");
        QCOMPARE(column(figures, "bench"), QJsonArray{"library-save"});
        QVERIFY(figures[0]["count"].toInt() >= 5000);
    }

    void failsWithAStatusAndACause_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* command, int status, const char* cause,
                            const QByteArray& input = {}) {
            QTest::newRow(command) << status << input << cause;
        };
        add(" ", 2, "No command");
        add("dance", 2, "no command “dance”");
        add("games --seed 1", 2, "no option “--seed”");
        add("games extra", 2, "“extra” is one argument too many");
        add("generate", 2, "needs GAME");
        add("generate sliding --seed", 2, "“--seed” needs a value");
        add("export --format csv", 2, "needs --out");
        add("games --lang fr", 1, "no language “fr”");
        add("generate chess", 1, "no game “chess”");
        add("generate chess --lang zh", 1, "没有");
        add("generate minecube --preset brutal", 1, "no preset “brutal”");
        add("generate minecube --set mines=99", 1, "from 5 to 20");
        add("generate sliding --count 0", 1, "The count cannot be “0”");
        add("solve sliding", 1, "The input is empty");
        add("solve sliding absent", 1, "no file “absent”");
        add("solve minecube", 1, "Line 2: This is not valid JSON", "\n{\"size\":");
        add("solve sliding -", 1, "is for “minecube”", R"({"game":"minecube"})");
        add("play sliding --moves Q", 1, "“Q” is not a move", "1 2/0 3");
        add("play sliding --moves DD", 1, "Line 1: Move 2 (D): No tile", "1 2/0 3");
        add("play sliding --moves LR", 1, "already over", "1 2/0 3");
        add("analyze sliding", 1, "use solve", "{}");
        add("import absent", 1, "no file “absent”");
        add("import absent --dates ymd", 1, "use dmy or mdy");
        add("export --format xml --out a", 1, "use json or csv");
        add("export --format csv --out no/a", 1, "its folder does not exist");
        add("review 17", 1, "no game with the id “17”");
        add("bench nothing", 1, "no benchmark “nothing”");
    }

    void failsWithAStatusAndACause() {
        QFETCH(QByteArray, input);
        QFETCH(QString, cause);
        const Run result = run(QTest::currentDataTag(), input);
        QVERIFY2(result.error.contains(cause), qUtf8Printable(result.error));
        QTEST(result.status, "status");
        QCOMPARE(result.output, "");
    }

    void levelsAreSolvedAndPlayedAsTheyArePrinted() {
        for (const Game* game : catalog()) {
            const QString name = toQString(game->info().id);
            const QJsonValue level = printed("levels " + name).first();
            QVERIFY(level["chapter"] == 1 && !level["title"].toString().isEmpty());
            const QByteArray puzzle = json::compact(level["puzzle"].toObject());
            const QString moves = printed("solve " + name, puzzle).first()[u"moves"].toString();
            QCOMPARE(
                column(printed("play " + name + " --moves \"" + moves + '"', puzzle), "status"),
                QJsonArray{"won"});
        }
    }

    void anImportedMistakeIsDueAsADrill() {
        QVERIFY(printed("drills").isEmpty());
        writeFile(root_->filePath("games.json"), R"({"format":"puzzlebox","version":1,"games":[
            {"id":"lost","game":"maze","rules_version":1,"settings":"size=3x2","origin":"fresh",
             "puzzle":{"size":[3,2],"boards":[["1 1 2","2 0 0"]]},"elapsed_ms":3,
             "started":"2026-12-25T13:00:00Z","finished":"2026-12-25T13:01:00Z",
             "events":["1 move R","2 move D","3 give-up"]}]})");
        printed("import games.json");
        const QJsonArray drills = printed("drills");
        QVERIFY(!drills.isEmpty() && drills.first()[u"from"] == "lost");
        QCOMPARE(printed("drills --game maze"), drills);
        QVERIFY(printed("drills --game 2048").isEmpty());
    }
};

} // namespace puzzlebox::testing

TEST_ENTRY(commands_test, puzzlebox::testing::CommandsTest)
#include "commands_test.moc"
