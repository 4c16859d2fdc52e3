#include "core/model/record.h"
#include "core/services/game_controller.h"
#include "tests/core/services/player.h"
#include "tests/support/libraries.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSignalSpy>

namespace puzzlebox::testing {

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void readingAheadMissesNoGameThatEndsMeanwhile() {
        Player player;
        const auto giveUpAMaze = [&](std::uint64_t seed) {
            GameController& controller = player.startNew("maze", seed);
            player.move(controller);
            controller.note(Event::Kind::GiveUp);
        };
        giveUpAMaze(1);
        must(player.connect()->nameGroup(Player::game("maze"), 2, "other"));
        player.store.refresh();
        QVERIFY(!player.store.readAhead());
        QThreadPool::globalInstance()->waitForDone();
        giveUpAMaze(2);
        QTRY_VERIFY(player.store.readAhead());
        QCOMPARE(player.store.finished(Player::game("maze")).size(), 2);
    }

    void playGoesOnIntoALibraryThatWasReplacedOrRemoved_data() {
        QTest::addColumn<QString>("how");
        for (const char* how : {"folder removed", "folder replaced", "file replaced"}) {
            QTest::newRow(how) << how;
        }
    }

    void playGoesOnIntoALibraryThatWasReplacedOrRemoved() {
#ifdef Q_OS_WIN
        QSKIP("Windows lets no program replace an open file.");
#endif
        QFETCH(const QString, how);
        Player player;
        player.move(player.startNew("2048", 1), 3);
        GameController& controller = player.startNew("2048", 2);
        player.move(controller, 8);
        const QString synced = player.root.filePath("synced.sqlite");
        fillAtRandom(*must(Library::open(synced, catalog())), 2, 1);

        QVERIFY(how == "file replaced" ? QFile::remove(player.folder.library())
                                       : QDir(player.folder.path()).removeRecursively());
        const bool replaced = how != "folder removed";
        QVERIFY(!replaced || (QDir().mkpath(player.folder.path()) &&
                              QFile::copy(synced, player.folder.library())));
        QSignalSpy merged(&player.store, &GameStore::remarked);
        player.move(controller);
        QCOMPARE(must(player.connect()->load(controller.session().record().id))->lastFrame(), 9);
        QTRY_COMPARE_WITH_TIMEOUT(merged.size(), 1, 60'000);
        QCOMPARE(recordsIn(*player.connect()).size(), replaced ? 4U : 2U);
        QVERIFY(isIntact(player.folder.library()) && !player.store.backups().awaitsRecovery());
    }

    void aFinishedGameLeavesTheLog() {
        Player player;
        GameController& controller = player.startNew("2048", 1);
        player.move(controller, 3);
        controller.note(Event::Kind::GiveUp);
        QTRY_COMPARE_WITH_TIMEOUT(QFileInfo(player.folder.library() + "-wal").size(), 0, 60'000);
        const QString alone = player.root.filePath("alone.sqlite");
        QVERIFY(QFile::copy(player.folder.library(), alone));
        QCOMPARE(must(must(Library::open(alone, catalog()))->finished(controller.game())).size(),
                 1U);
    }

    void aFormFromElsewhereIsNotOverwrittenByTheGameInPlay() {
        Player player;
        GameController& controller = player.startNew("2048", 1);
        player.move(controller, 2);
        const std::unique_ptr<Session> elsewhere = controller.session().clone();
        must(playMoves(*elsewhere, {elsewhere->legalMoves().back()}, 7));
        finish(*elsewhere, currentDate());
        must(player.connect()->save(*elsewhere));
        player.move(controller);
        const Records records = recordsIn(*player.connect());
        QCOMPARE(records.size(), 2U);
        QCOMPARE(records.at(elsewhere->record().id), controller.session().record());
    }
};

} // namespace puzzlebox::testing

TEST_ENTRY(recovery_test, puzzlebox::testing::RecoveryTest)
#include "recovery_test.moc"
