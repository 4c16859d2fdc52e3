#include "core/games/catalog.h"
#include "core/games/tower/rules/rules.h"
#include "core/library/backup/restore.h"
#include "core/library/exchange/export.h"
#include "core/library/exchange/import.h"
#include "core/model/playthrough.h"
#include "tests/support/testing.h"
#include "tests/ui/support/test_window.h"
#include "ui/games/tower/editor/editor_drawer.h"
#include "ui/games/tower/editor/floor_canvas.h"

#include <QFileInfo>
#include <QLineEdit>

namespace puzzlebox::tower {

using namespace testing;
using ui::tower::FloorCanvas;

class EditorTest : public QObject {
    Q_OBJECT

    static void openEmptyTower(const TestWindow& app) {
        app.services().preferences.set(Preference<QString>{"tower/settings"},
                                       QString("floors=1 luck=100"));
        app.go("tower");
        app.click("tower/maker");
        app.click("blankTower");
        VERIFY_SHOWS(app, "towerVerdict", "It can be won");
    }

    static void clickCell(const TestWindow& app, int cell,
                          Qt::MouseButton button = Qt::LeftButton) {
        app.click(app.find<FloorCanvas>(), app.find<FloorCanvas>()->grid().box(cell).center(),
                  button);
    }

    static Tower shelved(const TestWindow& app) {
        return must(TowerDraft::fromJson(app.services().store.shelf().at(0).puzzle)).tower();
    }

private slots:
    void eachChangeIsJudgedAndCanBeUndone() {
        const TestWindow app;
        openEmptyTower(app);
        const Tower blank = TowerDraft::blank().tower();
        clickCell(app, blank.floors[0].find(Tile::monster(blank.boss())).value(), Qt::RightButton);
        VERIFY_SHOWS(app, "towerVerdict", "boss");
        QVERIFY(!app.find("playTower")->isEnabled());
        app.press(Qt::CTRL | Qt::Key_Z);
        VERIFY_SHOWS(app, "towerVerdict", "It can be won");

        clickCell(app, cellAt(2, 2));
        app.click("moveTool");
        clickCell(app, cellAt(2, 2));
        app.click("addFloor");
        clickCell(app, cellAt(3, 2));
        app.click("close");
        QCOMPARE(shelved(app)[cellAt(2, 2)], Tile());
        QCOMPARE(shelved(app)[placeAt(1, cellAt(3, 2))], Tile{Tile::Kind::Wall});
    }

    void aTowerIsShelvedPlayedBackedUpAndExported() {
        TestWindow app;
        openEmptyTower(app);
        QTest::keyClicks(app.find("towerTitle"), "<b>Keep");
        clickCell(app, cellAt(2, 2));
        app.restart();
        app.go("tower");
        app.click("tower/maker");
        VERIFY_SHOWS(app, "shelf", "<b>Keep");
        app.clickRow("shelf");
        VERIFY_SHOWS(app, "towerVerdict", "It can be won");
        app.find<ui::tower::EditorDrawer>()->exportTo(app.folder() + "/mota");
        QVERIFY(QFileInfo::exists(app.folder() + "/mota/route.h5route"));
        app.click("playTower");
        QVERIFY(Playthrough<MagicTower>::of(app.session()).puzzle().floors == shelved(app).floors);

        Budget budget;
        const auto library = must(Library::open(app.services().folder.library(), catalog()));
        must(exportJson(*library, catalog(), app.folder() + "/all.json", budget));
        must(library->backUp(Backup::Kind::Daily));
        const auto imported =
            must(Library::open(app.folder() + "/imported/library.sqlite", catalog()));
        const auto restored =
            must(Library::open(app.folder() + "/restored/library.sqlite", catalog()));
        for (int round = 0; round < 2; ++round) {
            must(applyImport(*imported,
                             must(planImport(*imported, app.folder() + "/all.json", {}, budget))));
            must(restoreFrom(*restored, library->backups().list().front().path, budget));
        }
        for (Library* copy : {imported.get(), restored.get()}) {
            QCOMPARE(must(copy->shelf().items()).size(), 1U);
            QCOMPARE(must(copy->shelf().items())[0].puzzle, app.services().store.shelf()[0].puzzle);
        }
    }
};

} // namespace puzzlebox::tower

WINDOW_TEST_ENTRY(editor_test, puzzlebox::tower::EditorTest)
#include "editor_test.moc"
