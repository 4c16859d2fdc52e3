#include "core/games/catalog.h"
#include "core/library/library.h"
#include "tests/support/libraries.h"
#include "tests/support/playing.h"
#include "tests/support/testing.h"
#include "tests/ui/support/test_window.h"
#include "tests/ui/support/tour.h"

#include <QAbstractItemModel>
#include <QAbstractItemModelTester>
#include <QAbstractItemView>

namespace puzzlebox::testing {

class ModelsTest : public QObject {
    Q_OBJECT

    /// Returns how many rows it has.
    static int check(const TestWindow& app, const QString& list) {
        QAbstractItemModel* model = app.find<QAbstractItemView>(list)->model();
        new QAbstractItemModelTester(model, model);
        return model->rowCount();
    }

private slots:
    void everyListThatGrowsIsASoundModel() {
        TestWindow app;
        const auto library = must(Library::open(app.services().folder.library(), catalog()));
        fillAtRandom(*library, 30, 1);
        must(library->upkeep());
        app.restart();

        app.go("settings");
        QCOMPARE(check(app, "backups"), 1);
        app.startGame("tower", "floors=1 luck=100", 1);
        QVERIFY(check(app, "monsters") > 0);
        playSolution(app);
        app.go("history");
        QCOMPARE(check(app, "table"), 1);
        app.startGame("maze", "", 1);
        app.controller().play({app.session().legalMoves().front()});
        app.press(Qt::CTRL | Qt::Key_U);
        QVERIFY(check(app, "continue") > 0);
        QVERIFY(check(app, "recent") > 0);
    }

    void aReviewWithHundredsOfUndosIsOneList() {
        const QString file = sharedDataPath("library/maze-450-undos.json");
        SKIP_WITHOUT(file);
        const TestWindow app;
        const ScratchLibrary source(catalog());
        must(source.import(file));
        const Record record = recordsIn(*source).begin()->second;
        app.services().store.save(*must(source->load(record.id)));
        app.window().shell().showReplay(record.id);
        QTRY_VERIFY_WITH_TIMEOUT(app.find("momentList"), 120'000);
        QVERIFY(check(app, "momentList") > 0);
        QVERIFY(app.find("moments")->height() < 400);
    }
};

} // namespace puzzlebox::testing

WINDOW_TEST_ENTRY(models_test, puzzlebox::testing::ModelsTest)
#include "models_test.moc"
