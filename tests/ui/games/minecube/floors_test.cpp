#include "tests/support/testing.h"
#include "tests/ui/support/test_window.h"
#include "ui/games/minecube/board/floor_stack.h"
#include "ui/games/minecube/board/floors_view.h"
#include "ui/games/minecube/board/minecube_board.h"
#include "ui/replay/replay_page.h"

#include <QAbstractItemView>
#include <QFontMetrics>
#include <QRegularExpression>

namespace puzzlebox::testing {

using namespace ui::minecube;

class FloorsTest : public QObject {
    Q_OBJECT

    /// The player stands at (2, 2, 4), with one mine beside them on the left.
    static void openMap(const TestWindow& app) {
        app.services().preferences.set(ui::preference::reducedMotion, true);
        app.paste(
            R"({"game":"minecube","size":[5,5,5],"start":[2,2,4],"mines":[[1,2,4],[0,0,0]],"exit":[4,2,4]})");
        app.window().repaint();
    }

    static const Scene& sceneOf(const TestWindow& app) {
        return app.find<MinecubeBoard>()->scene();
    }
    static const Face& faceAt(const TestWindow& app, Coord at) {
        return sceneOf(app).faces()[sceneOf(app).grid().cell(at)];
    }
    static QPointF tileAt(const TestWindow& app, Coord at) {
        return app.find<FloorsView>()->floors().centreOf(at);
    }
    static void clickTile(const TestWindow& app, Coord at,
                          Qt::MouseButton button = Qt::LeftButton) {
        app.click(app.find<FloorsView>(), tileAt(app, at), button);
    }

    static auto countOf(const TestWindow& app, Face::Region region) {
        return std::ranges::count_if(sceneOf(app).faces(), [&](const Face& face) {
            return face.region == region && !face.clue;
        });
    }

private slots:
    void onEveryPresetDigitsAreLargeAndEachTileHasItsOwnPlace() {
        const TestWindow app;
        app.window().resize(1280, 800);
        QTRY_COMPARE(app.window().size(), QSize(1280, 800));
        for (const Preset& preset : Minecube::info().settings.presets) {
            app.startGame("minecube", preset.assignments, 1);
            const auto* view = app.find<FloorsView>();
            const FloorLayout floors = view->floors();
            const int height = QFontMetrics(ui::sizedFont(floors.symbolSize(), QFont::Bold))
                                   .tightBoundingRect("8")
                                   .height();
            QVERIFY2(height >= 13,
                     qPrintable(toQString(preset.key) + ": " + QString::number(height)));
            const Grid grid = sceneOf(app).grid();
            for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
                if (std::abs(grid.coord(cell).y - sceneOf(app).shownFloor()) <= 1) {
                    QVERIFY(view->rect().contains(floors.centreOf(grid.coord(cell)).toPoint()));
                    QVERIFY(view->cellAt(floors.centreOf(grid.coord(cell))) == cell);
                }
            }
        }
    }

    void oneClickWalksThereAndOpens() {
        const TestWindow app;
        openMap(app);
        clickTile(app, {2, 2, 3});
        clickTile(app, {2, 3, 4});
        QVERIFY(app.session().movesTo(app.session().lastFrame()) ==
                (std::vector<std::string>{"Z-", "Z+", "Y+"}));
    }

    void aSlipCostsNoLife() {
        const TestWindow app;
        openMap(app);
        app.drag(app.find<FloorsView>(), tileAt(app, {1, 2, 4}),
                 tileAt(app, {1, 2, 4}) + QPointF(14, 0));
        clickTile(app, {1, 2, 4}, Qt::RightButton);
        clickTile(app, {1, 2, 4});
        QCOMPARE(faceAt(app, {1, 2, 4}).kind, Face::Kind::Flag);
        QCOMPARE(sceneOf(app).sight().livesLeft(), 3);
    }

    void aSatisfiedNumberOpensItsOtherCellsAndThenFades() {
        const TestWindow app;
        openMap(app);
        clickTile(app, {1, 2, 4}, Qt::RightButton);
        QVERIFY(!faceAt(app, {2, 2, 4}).finished);
        clickTile(app, {2, 2, 4});
        QVERIFY(faceAt(app, {2, 2, 4}).finished && faceAt(app, {1, 3, 3}).clue);
    }

    void twoNumbersSplitTheirCellsInThree() {
        const TestWindow app;
        openMap(app);
        clickTile(app, {2, 2, 3});
        app.movePointer(app.find<FloorsView>(), tileAt(app, {2, 2, 4}));
        QTRY_COMPARE(countOf(app, Face::Region::A), 16);
        clickTile(app, {2, 2, 4});
        app.movePointer(app.find<FloorsView>(), tileAt(app, {2, 2, 3}));
        VERIFY_SHOWS(app, "numbers", "A needs 1 of 16\nB needs 1 of 25");
        QCOMPARE(countOf(app, Face::Region::Shared), 16);
        QCOMPARE(countOf(app, Face::Region::B), 9);
    }

    void aPointerThatRestsAfterAClickLeavesTheLessonInSight() {
        const TestWindow app;
        app.services().preferences.set(ui::preference::reducedMotion, true);
        app.click("goNext");
        app.waitForPuzzle();
        app.window().repaint();
        const Coord next = sceneOf(app).grid().coord(app.controller().highlight().target.value());
        clickTile(app, next);
        app.movePointer(app.find<FloorsView>(), tileAt(app, next) + QPointF(1, 0));
        QCOMPARE(sceneOf(app).hovered(), sceneOf(app).sight().player());
        QCOMPARE(countOf(app, Face::Region::A), 0);
    }

    void marksComeInThreeKindsAndNumbersCanCountThemOff() {
        const TestWindow app;
        openMap(app);
        clickTile(app, {1, 2, 4}, Qt::RightButton);
        app.click("mark1");
        clickTile(app, {3, 2, 4}, Qt::RightButton);
        app.click("mark2");
        clickTile(app, {2, 2, 3}, Qt::RightButton);
        QCOMPARE(faceAt(app, {3, 2, 4}).kind, Face::Kind::MarkedSafe);
        QCOMPARE(faceAt(app, {2, 2, 3}).kind, Face::Kind::Question);
        QCOMPARE(faceAt(app, {2, 2, 4}).found, 0);
        app.services().preferences.set(showsMinesToFind, true);
        QCOMPARE(faceAt(app, {2, 2, 4}).found, 1);
    }

    void theWheelAndTheStackPickFloors() {
        const TestWindow app;
        openMap(app);
        app.scroll(app.find<FloorsView>(), {400, 300}, 1);
        QCOMPARE(sceneOf(app).shownFloor(), 3);
        app.click(app.find<FloorStack>(), app.find<FloorStack>()->slotOf(0).center());
        QCOMPARE(sceneOf(app).shownFloor(), 1);
    }

    void aHintComesInThreeStepsAndFollowingAsksForOne() {
        const TestWindow app;
        app.startGame("minecube", "", 1);
        app.press(Qt::Key_F3);
        VERIFY_SHOWS(app, "hint", "Proven");
        const Highlight& lit = app.controller().highlight();
        QVERIFY(!app.session().hasMoves() && !lit.area.empty() && lit.evidence.empty() &&
                !lit.target);
        app.press(Qt::Key_F2);
        QVERIFY(!lit.evidence.empty() && !lit.target);
        app.press(Qt::Key_F2);
        QVERIFY(lit.target);
        QVERIFY(!app.text("hint").contains(QRegularExpression(R"(\d+, ?\d+, ?\d+)")));
    }

    void aLuckyWinLeadsToItsFirstGuess() {
        const TestWindow app;
        app.paste(
            R"({"game":"minecube","size":[4,1,3],"start":[0,0,0],"mines":[[2,0,1]],"exit":[3,0,0]})");
        for (int x = 1; x <= 3; ++x) {
            clickTile(app, {x, 0, 0});
        }
        VERIFY_SHOWS(app, "resultTitle", "Lucky");
        app.click("firstGuess");
        const ReplayController& replay = app.find<ui::ReplayPage>()->replay();
        QTRY_VERIFY_WITH_TIMEOUT(replay.highlight().played.has_value(), 120'000);
        QCOMPARE(replay.frame(), 1);
    }

    void escapeClosesAListWithoutPausing() {
        const TestWindow app;
        openMap(app);
        auto* views = app.find<QComboBox>("viewMode");
        views->showPopup();
        QTRY_VERIFY(views->view()->isVisible());
        app.press(Qt::Key_Escape);
        QVERIFY(!views->view()->isVisible());
        QVERIFY(!app.controller().isPaused());
    }
};

} // namespace puzzlebox::testing

WINDOW_TEST_ENTRY(floors_test, puzzlebox::testing::FloorsTest)
#include "floors_test.moc"
