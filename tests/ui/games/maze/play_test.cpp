#include "core/formats/json.h"
#include "core/games/catalog.h"
#include "tests/ui/support/test_window.h"
#include "ui/games/maze/batch_list.h"
#include "ui/games/maze/maze_board.h"
#include "ui/sharing/clipboard.h"

#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QSpinBox>

namespace puzzlebox::ui::maze {

using testing::must;
using testing::TestWindow;

class MazePlayTest : public QObject {
    Q_OBJECT

    static constexpr const char* fiveDimensions = "size=10x10x4x2x2 difficulty=hard portals=8";

    static MazeViewModel& deskOf(const TestWindow& app) {
        return *app.page().findChild<MazeViewModel*>();
    }
    static Camera& cameraOf(const TestWindow& app) { return *app.page().findChild<Camera*>(); }

    static void clickCell(const TestWindow& app, Cell cell,
                          Qt::MouseButton button = Qt::LeftButton) {
        const auto* board = app.find<MazeBoard>();
        app.click(board, board->centreOf(cell), button);
    }

    static void pressFor(const TestWindow& app, Move move) {
        constexpr std::array keys{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up,
                                  Qt::Key_Down, Qt::Key_Q,     Qt::Key_E};
        const bool shifted = move.kind == Move::Kind::Link && move.way < Way::Out;
        app.press(QKeyCombination(
            shifted ? Qt::ShiftModifier : Qt::NoModifier,
            move.kind == Move::Kind::Portal ? Qt::Key_Space : keys[std::to_underlying(move.way)]));
    }

    static void open(const TestWindow& app, const QByteArray& text) {
        const QString path = app.folder() + "/迷宫.json";
        testing::writeFile(path, text);
        app.go("maze");
        app.window().shell().openFile(path, nullptr);
    }

    /// Clicks a button that asks for a file, and types a name into its dialog.
    static void saveAs(const TestWindow& app, const QString& button, const QString& name) {
        QTimer typist;
        connect(&typist, &QTimer::timeout, &typist, [&] {
            if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                typist.stop();
                auto* field = dialog->findChild<QLineEdit*>("fileNameEdit");
                field->setText(app.folder() + '/' + name);
                QTest::keyClick(field, Qt::Key_Return);
            }
        });
        typist.start(10);
        app.click(button);
    }

private slots:
    void initTestCase() { QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void clicksSolveAMazeAndTheTrailUndoes() {
        TestWindow app;
        app.startGame("maze", "", 7);
        const MazeViewModel& model = deskOf(app);
        const std::vector<Cell> path = model.answer().path;
        QVERIFY(!model.showsSolution());
        clickCell(app, path[5]);
        VERIFY_SHOWS(app, {}, "No move from here lands on that cell");
        for (const int step : {1, 2, 3, 1}) {
            clickCell(app, path[step]);
        }
        QCOMPARE(model.trail(), (std::vector{path[0], path[1]}));
        QVERIFY(model.exploration().isReached(path[3]));

        app.advanceClock(2000);
        std::ranges::for_each(std::span(path).subspan(2), [&](Cell cell) { clickCell(app, cell); });
        QCOMPARE(app.session().outcome(), Outcome::Won);
        QVERIFY(counts(app.session().summary()));
        QCOMPARE(app.session().clock(), 2000);
        app.click("app/review");
        VERIFY_SHOWS(app, "replay", "Turned back on the solution");
        QVERIFY(deskOf(app).showsSolution());
    }

    void keysSolveFiveDimensionsWithTheTokenInSight() {
        TestWindow app;
        app.services().preferences.set(preference::reducedMotion, true);
        app.startGame("maze", fiveDimensions, 7);
        const MazeViewModel& model = deskOf(app);
        const Atlas atlas(model.maze().shape());
        QVERIFY(app.find("overview") != nullptr && !cameraOf(app).showsAll());
        for (const Move move : movesAlong(model.maze(), model.answer().path)) {
            pressFor(app, move);
            QVERIFY(cameraOf(app).visibleArea().contains(atlas.cellRect(model.token())));
        }
        QCOMPARE(app.session().outcome(), Outcome::Won);
    }

    void theTokenTravelsPastItsLandingAndBack() {
        TestWindow app;
        open(app, R"({"size":[6,2],"boards":[["9 0 0 0 0 0","0 0 0 0 0 0"]]})");
        VERIFY_SHOWS(app, "solutions", "No solution");
        const auto* board = app.find<MazeBoard>();
        const Atlas atlas(deskOf(app).maze().shape());
        const QImage plain = app.find<MazeBoard>()->grab().toImage();
        app.movePointer(board, board->centreOf(1));
        QVERIFY(app.find<MazeBoard>()->grab().toImage() != plain);

        app.press(Qt::Key_D);
        QCOMPARE(deskOf(app).token(), 1);
        QCOMPARE(board->tokenCentre(), atlas.centre(0));
        QVERIFY(routeOf(deskOf(app).maze(), Atlas(deskOf(app).maze().shape()), 0, Way::Right)
                    .boundingRect()
                    .right() > atlas.centre(5).x());
        QTRY_COMPARE(board->tokenCentre(), atlas.centre(1));
        open(app, R"({"size":[2,2],"boards":[["1 1","1 0"]]})");
        VERIFY_SHOWS(app, "solutions", "Many solutions");
    }

    void notesOutliveUndoAndARestartAndTheTrailsJoin() {
        TestWindow app;
        app.startGame("maze", "difficulty=easy", 3);
        const std::vector<Cell> path = deskOf(app).answer().path;
        clickCell(app, path[1]);
        clickCell(app, 55, Qt::RightButton);
        app.press(Qt::Key_3);
        app.movePointer(app.find<MazeBoard>(), app.find<MazeBoard>()->centreOf(54));
        app.press(Qt::Key_Right);
        app.press(Qt::Key_Space);
        app.click("maze/backTool");
        for (std::size_t step = path.size() - 2; step > 1; --step) {
            clickCell(app, path[step]);
        }
        app.press(Qt::CTRL | Qt::Key_Z);
        const Notes notes = deskOf(app).notes();
        QCOMPARE(notes.markAt(55), Mark::Highlight);
        QCOMPARE(notes.backTrail.size(), path.size() - 3);
        QVERIFY(app.find("maze/join") == nullptr);

        app.restart();
        app.go("maze");
        app.click("resume");
        QVERIFY(deskOf(app).notes() == notes);
        clickCell(app, path[1]);
        clickCell(app, path[2]);
        app.click("maze/join");
        QCOMPARE(deskOf(app).trail(), path);
    }

    void aHintLeadsOutOfADeadEnd() {
        TestWindow app;
        open(
            app,
            R"({"size":[4,3],"boards":[["1 1 1 0","1 0 0 0","0 0 0 0"]],"goal":[3,0],"diode":[[0,0,"D"]]})");
        app.press(Qt::Key_S);
        app.press(Qt::Key_D);
        app.press(Qt::Key_F2);
        VERIFY_SHOWS(app, "hint", "Go back to row 1, column 1");
        app.press(Qt::Key_F3);
        QCOMPARE(deskOf(app).trail(), std::vector{0});
        app.press(Qt::Key_F2);
        VERIFY_SHOWS(app, "hint", "Jump right");
    }

    void zoomingAndPanningKeepClicksTrue() {
        TestWindow app;
        app.startGame("maze", "size=30x30", 1);
        const auto* board = app.find<MazeBoard>();
        app.press(Qt::CTRL | Qt::Key_Equal);
        app.press(Qt::CTRL | Qt::Key_Equal);
        QVERIFY(!cameraOf(app).showsAll());
        const QPointF before = board->centreOf(0);
        app.drag(board, {300, 300}, {260, 270});
        QCOMPARE(board->centreOf(0), before - QPointF(40, 30));
        QVERIFY(!app.session().hasMoves());

        const QWidget* overview = app.find("overview");
        app.click(overview, overview->rect().bottomRight() - QPoint(2, 2));
        clickCell(app, 899, Qt::RightButton);
        QCOMPARE(deskOf(app).notes().markAt(899), Mark::Cross);
        app.press(Qt::Key_F);
        QVERIFY(cameraOf(app).showsAll());
    }

    void theFormAddsDimensionsAndExplainsTooManyCells() {
        TestWindow app;
        app.go("maze");
        app.press(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
        const QList<QSpinBox*> lengths = app.page().findChildren<QSpinBox*>("size");
        QCOMPARE(lengths.size(), 5);
        lengths[3]->setValue(101);
        app.click("start");
        VERIFY_SHOWS(app, "error", "more than 10000 cells");
        lengths[3]->setValue(2);
        app.click("start");
        QCOMPARE(app.session().settings().valueText("size"), "10x10x1x2");
    }

    void printingAndSavingWriteFiles() {
        TestWindow app;
        app.startGame("maze", "", 1);
        app.press(Qt::CTRL | Qt::Key_P);
        saveAs(app, "saveBooklet", "book");
        VERIFY_SHOWS(app, "outcome", "7 page");
        QVERIFY(testing::contentsOf(app.folder() + "/book.pdf").startsWith("%PDF"));
        saveAs(app, "savePuzzle", "one.json");
        VERIFY_SHOWS(app, "outcome", "one.json");
        QVERIFY(must(readMaze(must(json::parse(testing::contentsOf(app.folder() + "/one.json")))
                                  .toObject())) == deskOf(app).maze());
        QVERIFY(!app.session().summary().assisted);
        saveAs(app, "saveSolution", "answer");
        VERIFY_SHOWS(app, "outcome", "answer.png");
        QVERIFY(app.session().summary().assisted);
    }

    void aBookletMixesSizes() {
        TestWindow app;
        app.startGame("maze", "", 1);
        app.press(Qt::CTRL | Qt::Key_P);
        app.find<QSpinBox>("batchCount1")->setValue(2);
        app.click("addBatch");
        app.click("addBatch");
        app.choose("batchSize3", "3D");
        app.click("removeBatch2");
        const std::vector<Batch> batches = app.find<BatchList>()->batches();
        QCOMPARE(batches.size(), 2U);
        QVERIFY(batches[0].count == 2 && batches[0].settings == app.session().settings());
        QVERIFY(batches[1].count == 1 && batches[1].settings.valueText("size") == "8x8x3");
        app.click("maze/printSolutions");
        saveAs(app, "saveBooklet", "mixed");
        VERIFY_SHOWS(app, "outcome", "Saved 3 page");
    }

    void pastedMovesMayStartWithALink() {
        TestWindow app;
        open(
            app,
            "{\"GAME\":\"Maze\",\"size\":[2,1,2],\"boards\":[[\"1 1\"],[\"1 0\"]],\"links\":[[0,0,0,\"R\"]]}");
        QGuiApplication::clipboard()->setText(">r");
        app.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(app.session().movesTo(app.session().lastFrame()), std::vector<std::string>{">R"});
        VERIFY_FAILS_WITH(
            InputClassifier(catalog(), nullptr).text(QString(ItemReader::largestItem + 1, u'R')),
            "the limit of 16 MB");
    }
};

} // namespace puzzlebox::ui::maze

WINDOW_TEST_ENTRY(play_test, puzzlebox::ui::maze::MazePlayTest)
#include "play_test.moc"
