#include "core/games/tower/game.h"
#include "tests/core/games/tower/towers.h"
#include "tests/ui/support/test_window.h"
#include "ui/actions/commands.h"
#include "ui/games/tower/board/floor_list.h"
#include "ui/games/tower/board/tower_board.h"
#include "ui/games/tower/controls.h"
#include "ui/games/tower/maker/kept_params.h"
#include "ui/games/tower/maker/maker.h"
#include "ui/replay/replay_page.h"

#include <QLineEdit>
#include <QSpinBox>
#include <QTableWidget>

namespace puzzlebox::tower {

using namespace testing;
using ui::tower::FloorList;
using ui::tower::MakerDrawer;
using ui::tower::Scene;
using ui::tower::TowerBoard;

class TowerWindowTest : public QObject {
    Q_OBJECT

    const Scene& scene() const { return *app_->page().findChild<Scene*>(); }
    const State& state() const { return Playthrough<MagicTower>::of(app_->session()).state(); }

    void start(const std::vector<QStringList>& floors) const {
        app_->start(must(game().adopt({.object = sketchJson(floors)})));
    }

    void clickCell(int x, int y) const {
        const auto* board = app_->find<TowerBoard>();
        app_->click(board, board->grid().box(cellAt(x, y)).center());
    }

    void press(std::initializer_list<QKeyCombination> keys) const {
        for (const QKeyCombination key : keys) {
            app_->press(key);
        }
    }

    void setChores(bool on) const {
        app_->services().preferences.set(ui::tower::picksUpItems, on);
        app_->services().preferences.set(ui::tower::clearsFreeMonsters, on);
    }

    std::unique_ptr<TestWindow> app_;

private slots:
    void initTestCase() {
        app_ = std::make_unique<TestWindow>();
        // The smallest tower, for the page to start on.
        app_->services().preferences.set(Preference<QString>{"tower/settings"},
                                         QString("floors=1 luck=100"));
        app_->go("tower");
    }

    void init() { setChores(false); }

    void cleanupTestCase() { app_.reset(); }

    void aShortTowerIsWonByKeys() {
        app_->startGame("tower", "floors=3 monsters=7 slack=20 luck=10", 1);
        const Tower tower = scene().tower();
        constexpr std::array arrows{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right};
        for (const Move move : tower.par) {
            if (move.kind == Move::Kind::Teleport) {
                for (int floor = state().floor(); floor != move.floor;
                     floor += floor < move.floor ? 1 : -1) {
                    app_->press(floor < move.floor ? Qt::Key_PageUp : Qt::Key_PageDown);
                }
                app_->press(Qt::Key_G);
            } else {
                app_->press(arrows[std::to_underlying(move.direction)]);
            }
        }
        QCOMPARE(app_->session().outcome(), Outcome::Won);
        QCOMPARE(state().hero.hp, tower.parHp);
        VERIFY_SHOWS(*app_, "medal", "medal");

        app_->press(Qt::CTRL | Qt::Key_E);
        VERIFY_SHOWS(*app_, "reviewFigures", "Share of best known");
        VERIFY_SHOWS(*app_, "hpFigure", "HP|");
        QVERIFY(app_->find<ui::ReplayPage>()->findChild<TowerBoard*>());
        app_->go("tower");
    }

    void oneClickIsOneDecisionWithItsChores() {
        setChores(true);
        start({{"dn 00 Gr 03", ".. ## ..", ".. .. .. 01 Pr"}});
        clickCell(5, 3);
        VERIFY_SHOWS(*app_, "", "no free way");
        const auto* board = app_->find<TowerBoard>();
        app_->movePointer(board, board->grid().box(cellAt(4, 3)).center());
        QTRY_VERIFY(board->pointedDecision());
        QCOMPARE(board->pointedDecision()->damage, 60);
        QCOMPARE(board->pointedDecision()->beyond.items, std::vector{cellAt(5, 3)});
        clickCell(4, 3);
        QVERIFY(state().hero.atk == 12 && state().cleared.contains(cellAt(5, 3)));
        app_->press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(state().moves, 0);
    }

    void aDeadEndIsToldAtOnce() {
        setChores(true);
        start({{"Pr Dy Ky dn Dy Gr 03"}});
        clickCell(2, 1);
        VERIFY_SHOWS(*app_, "deadEnd", "No gate can be opened");
        app_->click("goBack");
        QVERIFY(!app_->find("deadEnd") && state().moves == 0);
    }

    void aWinEarnsAMedalAndARetrySetsTheTowersOwnBest() {
        setChores(true);
        start({{"01 dn Gr 03", "## Pr"}});
        clickCell(1, 1);
        clickCell(4, 1);
        VERIFY_SHOWS(*app_, "medal", "Bronze medal");
        const Points poor = state().hero.hp;
        app_->press(Qt::CTRL | Qt::Key_R);
        VERIFY_SHOWS(*app_, "targets", "Proven best");
        QVERIFY(app_->text("targets").contains("Your best|" + QString::number(poor)));
        clickCell(4, 1);
        VERIFY_SHOWS(*app_, "medal", "Gold medal");
        VERIFY_SHOWS(*app_, "medal", "Your best on this tower!");
    }

    void aHeldKeyStopsAtAMonster() {
        start({{"dn .. 00 Gr 03"}});
        for (int repeat = 0; repeat < 5; ++repeat) {
            QKeyEvent held(QEvent::KeyPress, Qt::Key_Right, {}, {}, repeat > 0);
            QCoreApplication::sendEvent(app_->find<TowerBoard>(), &held);
        }
        QCOMPARE(state().moves, 1);
    }

    void aRefusalSaysWhy() {
        start({{"Db dn 02", "## 03"}});
        app_->press(Qt::Key_Left);
        VERIFY_SHOWS(*app_, "", "Blue key");
        app_->press(Qt::Key_Right);
        VERIFY_SHOWS(*app_, "", "cannot hurt it");
    }

    void floorsCanBeLookedAtAndTeleportedTo() {
        start({{"dn .. up"}, {"up .. dn"}, {"dn 03"}});
        app_->press(Qt::Key_PageUp);
        QVERIFY(scene().shownFloor() == 1 && !app_->session().summary().assisted);
        app_->press(Qt::Key_PageDown);
        clickCell(3, 1);
        const auto* floors = app_->find<FloorList>();
        app_->click(floors, floors->storey(0).center());
        QCOMPARE(scene().shownFloor(), 0);
        QCOMPARE(state().floor(), 1);
        app_->click("tower/teleport");
        QCOMPARE(state().place, cellAt(3, 1));
        app_->press(Qt::Key_PageUp);
        clickCell(2, 1);
        QCOMPARE(state().place, placeAt(1, cellAt(2, 1)));
    }

    void toolsAreUsedByKeyOrByClick() {
        QStringList rows(11);
        rows[0] = "dn pk pk fl 03";
        rows[1] = "++ ## ## ++";
        rows[10] = "## ## ## ## ## ## ## ## ## ## ..";
        start({rows});
        clickCell(4, 1);
        press({Qt::Key_P, Qt::Key_Down});
        QVERIFY(state().cleared.contains(cellAt(4, 2)));
        app_->click("pickaxe");
        clickCell(1, 2);
        QVERIFY(state().cleared.contains(cellAt(1, 2)));
        app_->press(Qt::Key_C);
        QCOMPARE(state().place, cellAt(11, 11));
    }

    void aBookmarkOutlivesUndoAndARestart() {
        start({{"Gr 00 dn 01 Pr", "## ## 03"}});
        press({Qt::Key_Left, Qt::Key_Left, Qt::Key_Left, Qt::Key_B});
        const State marked = state();
        press({Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Z, Qt::Key_Right,
               Qt::Key_Right});
        app_->restart();
        app_->go("tower");
        app_->controller().setPaused(false);
        VERIFY_SHOWS(*app_, "bookmarks", "HP 80");
        app_->click("recall");
        QVERIFY(state() == marked);
        app_->click("forget");
        QVERIFY(!app_->find("bookmarks"));
    }

    void aHintLeadsBackFromALostPosition() {
        start({{"Gr 00 dn 01", "## ## 03"}});
        press({Qt::Key_Right, Qt::Key_Right, Qt::Key_F2});
        VERIFY_SHOWS(*app_, "hint", "Fight the Orc on floor 1");
        app_->press(Qt::Key_F3);
        QCOMPARE(state().moves, 0);
        app_->press(Qt::Key_F2);
        VERIFY_SHOWS(*app_, "hint", "wins with 20 HP");
        QCOMPARE(app_->controller().highlight().target, cellAt(2, 1));
    }

    void aRenamedMonsterIsExportedAsText() {
        start({{"Gr 00 dn 03"}});
        app_->press(Qt::Key_X);
        VERIFY_SHOWS(*app_, "monsterNotes", "5 more attack shortens the fight and saves 10 HP");
        app_->click("monsterName");
        QTest::keyClicks(app_->find("monsterName"), "<b>${wasd}");
        app_->click("bat_king");
        QCOMPARE(scene().tower().monsters[0].look, (Look{Species::Bat, Rank::King}));
        QCOMPARE(state().moves, 0);

        app_->click("tower/maker");
        const QString folder = app_->folder() + "/export";
        const QString monsters = folder + "/project/enemys.js";
        app_->find<MakerDrawer>()->exportTo(folder);
        QVERIFY(contentsOf(monsters).contains("＜b>＄{wasd}"));
        writeFile(monsters, "mine");
        app_->answerNext(false);
        app_->find<MakerDrawer>()->exportTo(folder);
        QVERIFY(app_->lastQuestion().contains("enemys.js"));
        QCOMPARE(contentsOf(monsters), "mine");
        app_->waitForFocus();
        app_->click("close");
    }

    void theMakerBuildsFromItsFormsAndFiles() {
        app_->click("tower/maker");
        const QString file = app_->folder() + "/params.json";
        writeFile(file, R"({"mapCount": 2, "enemyCount": 4, "enemyTemplates": []})");
        app_->find<MakerDrawer>()->loadParams(file);
        app_->click("build");
        VERIFY_SHOWS(*app_, "outcome", "at least one template");

        app_->click("tab3");
        app_->click("add");
        app_->click("tab4");
        app_->find("potions")->findChild<QSpinBox*>()->setValue(60);
        app_->find<QSpinBox>("atk")->setValue(25);
        app_->find<QLineEdit>("makerSeed")->setText("7");
        app_->click("build");
        VERIFY_SHOWS(*app_, "outcome", "Built from seed 7");
        QCOMPARE(scene().tower().expected.front(), (Stats{60, 25, 10}));

        app_->click("tab0");
        QCOMPARE(app_->find("workbench")->findChildren<QWidget*>("plan").size(), 3);
        app_->click("tab1");
        QCOMPARE(app_->find<QTableWidget>()->item(0, 0)->text(), "60");
        app_->click("close");
        QTRY_VERIFY(app_->find<TowerBoard>() && app_->find<TowerBoard>()->hasFocus());
    }

    void editedTemplatesAndItemsOutlastARestart() {
        app_->click("tower/maker");
        app_->click("tab3");
        app_->choose("sprite", "Dragon");
        app_->click("tab4");
        app_->find("potions")->findChild<QSpinBox*>()->setValue(60);
        app_->restart();
        app_->go("tower");
        using namespace ui::tower;
        const Settings hard = must(Settings(MagicTower::info().settings).withPreset("hard"));
        const SharedParams kept = keptParams(app_->services().preferences, hard);
        QVERIFY(kept->settings().text() == hard.text() && kept->potions.front().hp == 60);
        QCOMPARE(kept->templates.front().look.value().key(), "dragon");
        keepParams(app_->services().preferences, Params::from(hard));
        QVERIFY(*keptParams(app_->services().preferences, hard) == Params::from(hard));
    }

    void aNewTowerIsMadeInTheBackgroundAndCanBeCancelled() {
        const std::string before = app_->session().record().id;
        // Both before the event loop runs again, which is what would deliver the tower.
        app_->page().perform(ui::command::newPuzzle);
        app_->page().findChild<QWidget*>("generation")->findChild<QPushButton*>("cancel")->click();
        QThreadPool::globalInstance()->waitForDone();
        QVERIFY(!app_->find("generation"));
        QCOMPARE(app_->session().record().id, before);

        app_->press(Qt::CTRL | Qt::Key_N);
        QTRY_VERIFY_WITH_TIMEOUT(app_->session().record().id != before, 120'000);
    }
};

} // namespace puzzlebox::tower

WINDOW_TEST_ENTRY(tower_test, puzzlebox::tower::TowerWindowTest)
#include "tower_test.moc"
