#include "core/model/playthrough.h"
#include "tests/ui/support/test_window.h"
#include "ui/games/minecube/board/minecube_board.h"
#include "ui/replay/replay_page.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QSignalSpy>
#include <QSpinBox>
#include <QVector3D>

#include <set>

using namespace puzzlebox;
using namespace puzzlebox::testing;
using namespace puzzlebox::ui::minecube;

namespace {

/// The player starts in the middle of the front face, beside a mine on the left and below a rock.
void openSmallMap(const TestWindow& app, const QString& more = {},
                  const QString& exit = "[4,4,0]") {
    app.services().preferences.set(viewPreference, ViewMode::Orbit);
    app.go("minecube");
    app.services().preferences.set(ui::preference::reducedMotion, true);
    QGuiApplication::clipboard()->setText(
        R"({"size":[5,5,5],"start":[2,2,4],"mines":[[1,2,4],[0,0,0],[4,0,1]],"rocks":[[2,3,4]],)" +
        more + R"("exit":)" + exit + '}');
    app.press(Qt::CTRL | Qt::Key_V);
    app.window().repaint();
}

Sight sightOf(const TestWindow& app) {
    const auto& play = Playthrough<Minecube>::of(app.session());
    return {play.puzzle(), play.state()};
}

Coord playerOf(const TestWindow& app) {
    return sightOf(app).grid().coord(sightOf(app).player());
}

QPointF screenPointOf(const TestWindow& app, Coord at) {
    return app.find<Viewport>()->lens().project(pointOf(at)).value();
}

QString outlookOf(const TestWindow& app, const QString& way) {
    return app.find("minecube/" + way)->accessibleDescription();
}

void pressAll(const TestWindow& app, std::initializer_list<QKeyCombination> keys) {
    for (const QKeyCombination key : keys) {
        app.press(key);
    }
}

} // namespace

class ViewsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { qunsetenv("PUZZLEBOX_NO_OPENGL"); }

    void theCubesAreDrawnWhereTheyArePicked() {
        const TestWindow app;
        openSmallMap(app);
        auto* viewport = app.find<Viewport>();
        QVERIFY2(viewport, "There is no OpenGL.");
        for (int turn = 0; turn < 3; ++turn) {
            const QImage picture = viewport->grab().toImage();
            const double side = viewport->lens().scaleAt(pointOf(playerOf(app))) * 0.19;
            const QColor player =
                picture.pixelColor(((screenPointOf(app, playerOf(app)) + QPointF(side, 0)) *
                                    picture.devicePixelRatio())
                                       .toPoint());
            QVERIFY2(player.hue() > 30 && player.hue() < 50 && player.value() > 120,
                     qPrintable(player.name()));
            app.click(viewport, screenPointOf(app, {4, 4, 0}));
            VERIFY_SHOWS(app, "selected", "(4, 4, 0) · Exit");
            app.press(Qt::Key_G);
            app.drag(viewport, {200, 200}, {260, 215});
        }
    }

    void keysFollowTheCameraUnlessSetToTheWorld() {
        const TestWindow app;
        openSmallMap(app);
        app.click("minecube/forward");
        QVERIFY(playerOf(app) == (Coord{2, 2, 3}));
        app.drag(app.find<Viewport>(), {500, 300}, {280, 300});
        app.press(Qt::Key_Up);
        QVERIFY(playerOf(app) == (Coord{1, 2, 3}));
        app.choose("viewOptions", "Keys follow the camera");
        app.press(Qt::Key_W);
        QVERIFY(playerOf(app) == (Coord{1, 2, 2}));
    }

    void inFirstPersonTheArrowsTurn() {
        const TestWindow app;
        openSmallMap(app);
        pressAll(app, {Qt::Key_V, Qt::Key_Right});
        QVERIFY(!app.session().hasMoves() && app.find<Viewport>()->lens().isInside());
        pressAll(app, {Qt::Key_W, Qt::Key_A, Qt::Key_E});
        QVERIFY(playerOf(app) == (Coord{3, 3, 3}));
        const Lens lens = app.find<Viewport>()->lens();
        QCOMPARE(lens.clarityAt(lens.eye() + QVector3D(1.5, 0, 0)), 1.0);
        QCOMPARE(lens.clarityAt(lens.eye() + QVector3D(9, 0, 0)), 0.0);
    }

    void aClickStepsAndAShiftClickSelects() {
        const TestWindow app;
        openSmallMap(app);
        app.click(app.find<Viewport>(), screenPointOf(app, {3, 2, 4}), Qt::LeftButton,
                  Qt::ShiftModifier);
        VERIFY_SHOWS(app, "selected", "(3, 2, 4)");
        QVERIFY(!app.session().hasMoves());
        app.click(app.find<Viewport>(), screenPointOf(app, {2, 1, 4}));
        QVERIFY(playerOf(app) == (Coord{2, 1, 4}));
        app.click(app.find<Viewport>(), screenPointOf(app, {0, 4, 4}), Qt::RightButton);
        QCOMPARE(sightOf(app).look(sightOf(app).grid().cell({0, 4, 4})), Look::Flag);
        QCOMPARE(app.text("minesLeft"), "2");
    }

    void clicksInOnePlaceGoInwardsUnlessASliceLeavesOneCell() {
        const TestWindow app;
        openSmallMap(app);
        const auto selections = [&] {
            std::set<QString> seen;
            for (int click = 0; click < 6; ++click) {
                app.click(app.find<Viewport>(), screenPointOf(app, {2, 2, 2}), Qt::LeftButton,
                          Qt::ShiftModifier);
                seen.insert(app.text("selected"));
            }
            return seen;
        };
        QVERIFY(selections().size() >= 3);
        app.choose("slice", "Z slice");
        pressAll(app, {Qt::Key_1, Qt::Key_1});
        QVERIFY(selections() == std::set<QString>{"Selected (2, 2, 2) · Unexplored"});
        app.click("playerLayer");
        QCOMPARE(app.find<QSlider>("layer")->value(), 4);
    }

    void viewOptionsHaveKeys() {
        const TestWindow app;
        openSmallMap(app);

        pressAll(app, {Qt::Key_B, Qt::Key_N, Qt::Key_X});
        QVERIFY(!app.services().preferences.get(relativeKeys) &&
                app.find<Viewport>()->followsPlayer());
        app.press(Qt::Key_0);
        QCOMPARE(app.text("slice"), "No slice");
    }

    void filtersKeepTheStartAndTheExit() {
        const TestWindow app;
        openSmallMap(app);
        Scene scene(app.controller());
        const auto shown = [&] {
            return std::ranges::count(scene.faces(), Face::Presence::Shown, &Face::presence);
        };
        scene.setFilter({.focusRadius = 1});
        QCOMPARE(shown(), 3 * 3 * 2 + 1);
        scene.setFilter({.exploredOnly = true});
        QCOMPARE(shown(), 3);
    }

    void walkHereTakesExploredCellsAndTheRadarFollows() {
        const TestWindow app;
        openSmallMap(app);
        pressAll(app, {Qt::Key_W, Qt::Key_Q, Qt::Key_D});
        VERIFY_SHOWS(app, "radarTitle", "floor 2");
        app.press(Qt::Key_Return);
        QVERIFY(playerOf(app) == (Coord{2, 2, 4}));
        QCOMPARE(sightOf(app).knowledge(Sight::Flags::Ignored).clues.size(), 4U);
        VERIFY_SHOWS(app, "radarTitle", "floor 3");
    }

    void aMineCostsALifeAndARefusalSaysWhy() {
        const TestWindow app;
        openSmallMap(app);
        const QSignalSpy sounds(&app.services().sounds, &ui::Sounds::played);
        app.press(Qt::Key_A);
        VERIFY_SHOWS(app, {}, "2 lives are left");
        QTRY_COMPARE(sounds.size(), 1);
        QCOMPARE(sounds[0][0].value<ui::Sound>(), ui::Sound::Explosion);
        app.press(Qt::Key_E);
        VERIFY_SHOWS(app, {}, "A rock is in the way");
    }

    void analysisShowsOddsAndOwnsUpToContradictions() {
        const TestWindow app;
        openSmallMap(app);
        QCOMPARE(outlookOf(app, "left"), "Unexplored");
        app.press(Qt::Key_T);
        QVERIFY(app.session().isAnalysed());
        VERIFY_SHOWS(app, "certainty", "Exact");
        // One mine among 16 cells.
        QCOMPARE(outlookOf(app, "left"), "6%");
        app.press(Qt::Key_K);
        VERIFY_SHOWS(app, "overlap", "share: 16, with 1.0 mines");
        pressAll(app, {Qt::SHIFT | Qt::Key_A, Qt::Key_F});
        QTRY_COMPARE(outlookOf(app, "right"), "Safe");
        pressAll(app, {Qt::SHIFT | Qt::Key_Q, Qt::Key_F});
        VERIFY_SHOWS(app, "findings", "contradict");
        QCOMPARE(outlookOf(app, "right"), "Unexplored");
    }

    void theNoAnalysisModifierAlsoTakesHintsAway() {
        const TestWindow app;
        app.startGame("minecube", "no_analysis=on", 1);
        pressAll(app, {Qt::Key_T, Qt::Key_F2});
        QVERIFY(!app.find("minecube/analysis") && !app.find("app/hint")->isEnabled());
        QVERIFY(app.session().record().events.empty());
    }

    void aHiddenExitLeavesNoTraceOnTheScreen() {
        std::vector<QImage> pictures;
        for (const char* exit : {"[4,4,0]", "[0,4,0]"}) {
            const TestWindow app;
            openSmallMap(app, R"("hidden_exit":true,)", exit);
            VERIFY_SHOWS(app, "exitDistance", "8");
            app.press(Qt::Key_T);
            VERIFY_SHOWS(app, "certainty", "Exact");
            app.choose("viewMode", "Flat");
            pictures.push_back(app.find("layers")->grab().toImage());
        }
        QVERIFY(pictures[0] == pictures[1]);
    }

    void theEndJudgesTheFlags() {
        const TestWindow app;
        openSmallMap(app);
        const Scene scene(app.controller());
        pressAll(app, {Qt::SHIFT | Qt::Key_A, Qt::Key_F, Qt::SHIFT | Qt::Key_Q, Qt::Key_F});
        const auto counted = [&](Face::Kind kind) {
            return std::ranges::count(scene.faces(), kind, &Face::kind);
        };
        QCOMPARE(counted(Face::Kind::Flag), 2);
        QVERIFY(counted(Face::Kind::MissedMine) == 0 && scene.shortestRoute().empty());
        pressAll(app, {Qt::Key_D, Qt::Key_D, Qt::Key_E, Qt::Key_E, Qt::Key_W, Qt::Key_W, Qt::Key_W,
                       Qt::Key_W});
        VERIFY_SHOWS(app, "resultTitle", "You made it!");
        QVERIFY(!app.text("result").contains("Efficiency"));
        if (app.find("allFigures") != nullptr) {
            app.click("allFigures");
        }
        QVERIFY(app.text("result").contains("Flags|2"));
        QCOMPARE(counted(Face::Kind::RightFlag), 1);
        QCOMPARE(counted(Face::Kind::WrongFlag), 1);
        QCOMPARE(counted(Face::Kind::MissedMine), 2);
        QCOMPARE(scene.shortestRoute().size(), 9U);
    }

    void minesAreShownAfterAWinAndAfterALossAsEachIsChosen() {
        TestWindow app;
        const auto missed = [&] {
            return std::ranges::count(app.find<MinecubeBoard>()->scene().faces(),
                                      Face::Kind::MissedMine, &Face::kind);
        };
        openSmallMap(app);
        app.choose("viewOptions", "Show all mines after a win");
        app.restart();
        openSmallMap(app);
        pressAll(app, {Qt::Key_D, Qt::Key_D, Qt::Key_E, Qt::Key_E, Qt::Key_W, Qt::Key_W, Qt::Key_W,
                       Qt::Key_W});
        VERIFY_SHOWS(app, "result", "You made it!");
        QCOMPARE(missed(), 0);
        app.press(Qt::CTRL | Qt::Key_R);
        app.press(Qt::CTRL | Qt::Key_G);
        QCOMPARE(missed(), 3);
        app.choose("viewOptions", "Show all mines after a loss");
        QCOMPARE(missed(), 0);
    }

    void withoutOpenGlTheFlatViewWinsAGame() {
        qputenv("PUZZLEBOX_NO_OPENGL", "1");
        const TestWindow app;
        openSmallMap(app);
        QVERIFY(!app.find<Viewport>() && app.find("layers"));
        auto* layers = app.find<LayerMap>("layers");
        for (const Coord at : {Coord{3, 2, 4},
                               {4, 2, 4},
                               {4, 3, 4},
                               {4, 4, 4},
                               {4, 4, 3},
                               {4, 4, 2},
                               {4, 4, 1},
                               {4, 4, 0}}) {
            app.click(layers, layers->squareOf(sightOf(app).grid().cell(at)).center());
        }
        QCOMPARE(app.session().outcome(), Outcome::Won);
    }

    void hintsAloneWinTheTutorial() {
        const TestWindow app;
        app.go("minecube");
        app.choose("presets", "Tutorial");
        for (int hint = 0; hint < 64 && !app.session().isOver(); ++hint) {
            app.press(Qt::Key_F2);
            VERIFY_SHOWS(app, "hint", "Proven");
            app.press(Qt::Key_F3);
        }
        QCOMPARE(app.session().outcome(), Outcome::Won);
        QCOMPARE(sightOf(app).livesLeft(), 5);
    }

    void aKeyMomentSeeksAndABranchSetsNoRecord() {
        const TestWindow app;
        openSmallMap(app);
        pressAll(app, {Qt::Key_D, Qt::Key_D, Qt::Key_E, Qt::Key_E, Qt::Key_W, Qt::Key_W, Qt::Key_W,
                       Qt::Key_W, Qt::CTRL | Qt::Key_E, Qt::Key_End});
        VERIFY_SHOWS(app, "moments", "Move 1: a forced guess");
        app.clickRow("momentList");
        QCOMPARE(app.find<ui::ReplayPage>()->replay().frame(), 0);
        pressAll(app, {Qt::Key_Right, Qt::Key_Right});
        app.click("replay/branch");
        QVERIFY(playerOf(app) == (Coord{4, 2, 4}));
        QCOMPARE(app.session().record().origin, Origin::Branch);
    }

    void impossibleSettingsSayWhatToChange() {
        const TestWindow app;
        app.go("minecube");
        app.choose("presets", "Custom");
        app.find<QSpinBox>("mines")->setValue(20);
        app.find<QSpinBox>("rocks")->setValue(30);
        app.click("start");
        VERIFY_SHOWS(app, "error", "Lower the rocks or the mines");
        app.find<QSpinBox>("rocks")->setValue(5);
        app.find<QLineEdit>("seed")->setText("雷区");
        app.click("start");
        QCOMPARE(toQString(app.session().record().seed), "雷区");
    }
};

WINDOW_TEST_ENTRY(views_test, ViewsTest)
#include "views_test.moc"
