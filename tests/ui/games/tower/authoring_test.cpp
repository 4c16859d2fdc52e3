#include "core/games/tower/game.h"
#include "tests/core/games/tower/towers.h"
#include "tests/ui/support/test_window.h"
#include "ui/games/tower/board/tower_board.h"
#include "ui/games/tower/maker/maker.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QPainter>

namespace puzzlebox::tower {

using namespace testing;
using ui::tower::MakerDrawer;

/// What an author settles in Tower maker and in the manual.
class AuthoringTest : public QObject {
    Q_OBJECT

    const Tower& tower() const { return app_->page().findChild<ui::tower::Scene*>()->tower(); }
    QString sheetPath() const { return app_->folder() + "/sheet.png"; }

    /// Runs `ask`, and answers its dialogs with the second tile of a sheet, which is magenta.
    void givePicture(const std::function<void()>& ask) const {
        QImage sheet(64, 32, QImage::Format_RGB32);
        sheet.fill(Qt::magenta);
        QVERIFY(sheet.copy(-32, 0, 64, 32).save(sheetPath()));
        QTimer answering;
        connect(&answering, &QTimer::timeout, [this] {
            QWidget* dialog = QApplication::activeModalWidget();
            if (auto* files = qobject_cast<QFileDialog*>(dialog)) {
                files->findChild<QLineEdit*>()->setText(sheetPath());
                static_cast<QDialog*>(files)->accept();
            } else if (dialog != nullptr) {
                QTest::keyClick(dialog->focusWidget(), Qt::Key_Right);
                QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
            }
        });
        answering.start(50);
        ask();
        QVERIFY(QFile::remove(sheetPath()));
        app_->waitForFocus();
    }

    QColor colourOnBoard(Tile tile) const {
        auto* board = app_->find<ui::tower::TowerBoard>();
        const QPointF centre = board->grid().box(tower().floors[0].find(tile).value()).center();
        QImage picture(board->size(), QImage::Format_RGB32);
        QPainter painter(&picture);
        // Without the dimming of what is out of reach.
        ui::tower::paintFloor(painter, board->grid(), tower(), State(), 0);
        return picture.pixelColor(centre.toPoint());
    }

    std::unique_ptr<TestWindow> app_;

private slots:
    void initTestCase() { QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void init() {
        app_ = std::make_unique<TestWindow>();
        app_->services().preferences.set(Preference<QString>{"tower/settings"},
                                         QString("floors=1 luck=100"));
        app_->go("tower");
    }

    void cleanup() { app_.reset(); }

    void everyNumberHasAFieldThatIsExplained() {
        app_->click("tower/maker");
        for (const NumberParam& row : numberParams()) {
            const auto* field =
                app_->find<MakerDrawer>()->findChild<QWidget*>(toQString(row.setting.key));
            QVERIFY2(field != nullptr && !field->accessibleDescription().isEmpty(),
                     row.setting.label.source);
        }
    }

    void theWheelScrollsPastAFieldThatIsNotInUse() {
        app_->click("tower/maker");
        const auto* field = app_->find<QSpinBox>("monsters");
        app_->scroll(field, field->rect().center(), -1);
        QCOMPARE(field->value(), 12);
    }

    void theFormsSurviveSavingAndLoading() {
        app_->click("tower/maker");
        app_->click("tab2");
        app_->find<QSpinBox>("floors")->setValue(2);
        app_->find<QSpinBox>("monsters")->setValue(3);
        QCOMPARE(app_->find("workbench")->findChildren<QWidget*>("motaId").size(), 3);
        app_->find<QSpinBox>("start_hp")->setValue(777);
        app_->find<QSpinBox>("start_blue_key")->setValue(2);
        app_->click("monsterFloor");
        app_->press(Qt::Key_2);
        app_->choose("motaId", "235");
        app_->click("tab3");
        givePicture([this] { app_->choose("sprite", "Your own"); });
        app_->click("tab4");
        givePicture([this] { app_->choose("picture", "Your own"); });

        const QString file = app_->folder() + "/params.json";
        app_->find<MakerDrawer>()->saveParams(file);
        app_->choose("files", "Standard");
        QTRY_COMPARE(app_->find<QSpinBox>("start_hp")->text(), "Automatic");
        app_->find<MakerDrawer>()->loadParams(file);
        app_->find<QLineEdit>("makerSeed")->setText("7");
        app_->click("build");
        VERIFY_SHOWS(*app_, "outcome", "Built from seed 7");
        app_->click("close");
        const Monster& first = tower().monsters.front();
        QVERIFY(tower().hero.hp == 777 && tower().hero.bag[Item::BlueKey] == 2);
        QVERIFY(first.stage == 1 && first.motaId == 235 && !first.picture.isEmpty());
        QTRY_VERIFY(app_->find<ui::tower::TowerBoard>());
        QCOMPARE(colourOnBoard(Tile::pickup(Item::YellowKey)), QColor(Qt::magenta));
    }

    void aMissingSheetIsNamed() {
        app_->click("tower/maker");
        const QString file = app_->folder() + "/params.json";
        writeFile(file, R"({"items": {"fly": {"image": ["items.png", 0, 0]}}})");
        app_->find<MakerDrawer>()->loadParams(file);
        VERIFY_SHOWS(*app_, "outcome", "with 1 change. items.fly.image");
    }

    void aPictureFromTheManualOutlastsItsFile() {
        app_->start(must(game().adopt({.object = sketchJson({{"Gr 00 .. .. dn 03"}})})));
        app_->press(Qt::Key_X);
        givePicture([this] { app_->find<QPushButton>("ownPicture")->click(); });
        app_->restart();
        app_->go("tower");
        app_->controller().setPaused(false);
        QCOMPARE(colourOnBoard(Tile::monster(0)), QColor(Qt::magenta));
        app_->press(Qt::Key_X);
        app_->click("slime");
        QVERIFY(colourOnBoard(Tile::monster(0)) != QColor(Qt::magenta));
    }
};

} // namespace puzzlebox::tower

WINDOW_TEST_ENTRY(authoring_test, puzzlebox::tower::AuthoringTest)
#include "authoring_test.moc"
