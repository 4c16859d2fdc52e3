// A library in saveError, as the player meets it.

#include "core/games/catalog.h"
#include "core/library/exchange/import.h"
#include "tests/support/libraries.h"
#include "tests/ui/support/test_window.h"

#include <QProcess>
#include <QScopeGuard>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

using namespace puzzlebox;
using namespace puzzlebox::testing;

class DurabilityTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<Library> libraryOf(const TestWindow& app) {
        return must(Library::open(DataFolder(app.folder()).library(), catalog()));
    }

    static void move(const TestWindow& app, int count = 1) {
        for (int made = 0; made < count; ++made) {
            app.controller().play({app.session().legalMoves().front()});
        }
    }

    /// Leaves one game given up, one set aside and one in play, none of which can be saved.
    static Records playUnsaved(TestWindow& app) {
        Records played;
        for (const int seed : {11, 12, 13}) {
            app.startGame("2048", "", seed);
            move(app, 3);
            if (seed == 11) {
                app.controller().note(Event::Kind::GiveUp);
            }
            played[app.session().record().id] = app.session().record();
        }
        return played;
    }

    static void verifyCaughtUp(const TestWindow& app, const Records& played) {
        QTRY_VERIFY_WITH_TIMEOUT(!app.find("banner"), 60'000);
        const Records stored = recordsIn(*libraryOf(app));
        for (const auto& [id, record] : played) {
            // A dialog may have paused it since.
            QVERIFY(packEvents(stored.at(id).events).startsWith(packEvents(record.events)));
            QCOMPARE(stored.at(id).finished, record.finished);
        }
    }

private slots:
    void initTestCase() { pretendItIsNoon(); }

    void onAFullDiskPlayGoesOnAndSavingCatchesUp() {
#ifdef Q_OS_UNIX
        TestWindow app;
        app.startGame("2048", "", 1);
        move(app);
        rlimit roomy{};
        getrlimit(RLIMIT_FSIZE, &roomy);
        const rlimit full{0, roomy.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        Records played;
        {
            // No file can take another byte.
            setrlimit(RLIMIT_FSIZE, &full);
            const auto makeRoom = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &roomy); });
            played = playUnsaved(app);
            VERIFY_SHOWS(app, "banner", "Games are not being saved");
            VERIFY_SHOWS(app, "banner", "the disk is full");
            QCOMPARE(app.services().store.unfinished(app.controller().game()).size(), 3U);
            QCOMPARE(app.services().store.finished(app.controller().game()).size(), 1U);

            app.services().store.remove({played.begin()->first});
            VERIFY_SHOWS(app, "notice", "Nothing was deleted");

            app.answerNext(false);
            QVERIFY(!app.window().close());
            QVERIFY2(app.lastQuestion().contains("Quitting now loses"),
                     qPrintable(app.lastQuestion()));
        }
        verifyCaughtUp(app, played);
#else
        QSKIP("A full disk is imitated with a POSIX limit.");
#endif
    }

    void aReadOnlyFolderStillShowsItsGamesAndSavingCatchesUp() {
#ifdef Q_OS_UNIX
        TestWindow app;
        const Records earlier = fillAtRandom(*libraryOf(app), 10, 1);
        const QString file = app.services().folder.library();
        const bool root = geteuid() == 0;
        const auto allow = [&](bool writing) {
            // Permissions do not bind root.
            constexpr uid_t nobody = 65534;
            QVERIFY(!root || seteuid(0) == 0);
            for (const QString& path : {QFileInfo(app.folder()).path(), app.folder(), file}) {
                QVERIFY(QFile::setPermissions(path, QFile::Permissions(writing ? 0x7755 : 0x5555)));
            }
            QVERIFY(!root || writing || seteuid(nobody) == 0);
        };
        Records played;
        {
            const auto restore = qScopeGuard([&] { allow(true); });
            app.restart([&] { allow(false); });
            VERIFY_SHOWS(app, "banner", "cannot be written");
            QCOMPARE(must(app.services().store.load("1-0"))->record(), earlier.at("1-0"));
            played = playUnsaved(app);

            const ScratchLibrary elsewhere(catalog());
            must(
                app.services().store.unsaved().exportTo(elsewhere.file("unsaved.json"), catalog()));
            must(elsewhere.import(elsewhere.file("unsaved.json")));
            QVERIFY(std::ranges::all_of(played, [&](const auto& game) {
                return must(elsewhere->load(game.first))->record() == game.second;
            }));
        }
        verifyCaughtUp(app, played);
#else
        QSKIP("A read-only folder is made with POSIX permissions.");
#endif
    }

    void aLibraryFromANewerVersionIsLeftAlone() {
        TestWindow app;
        const QString file = app.services().folder.library();
        QByteArray before;
        app.restart([&] {
            runSql(file, {"PRAGMA user_version = 1000"});
            before = contentsOf(file);
        });
        playUnsaved(app);
        VERIFY_SHOWS(app, "banner", "a newer version of Puzzlebox");
        app.answerNext(true);
        app.restart([&] { QCOMPARE(contentsOf(file), before); });
        QVERIFY(app.lastQuestion().contains("3 games") &&
                app.services().store.backups().list().empty());
    }

    void aDamagedLibraryIsSetAsideAndRecovered() {
        TestWindow app;
        const QString file = app.services().folder.library();
        Records records = fillAtRandom(*libraryOf(app), 20, 1);
        must(libraryOf(app)->upkeep());
        records.merge(fillAtRandom(*libraryOf(app), 5, 2));
        QByteArray damaged;
        app.restart([&] {
            overwrite(file, 0, QByteArray(500, 'x'));
            damaged = contentsOf(file);
        });
        VERIFY_SHOWS(app, "text", "the newest backup (Today");
        app.click("close");
        app.waitForFocus();
        app.startGame("sliding", "", 1);
        move(app);
        const std::string playedSince = app.session().record().id;

        // The offer stands until it is answered.
        app.restart();
        VERIFY_SHOWS(app, "text", "set aside");
        app.click("confirm");
        VERIFY_SHOWS(app, "text", "25 games were salvaged");
        QVERIFY(!app.find("recovery"));
        Records found = recordsIn(*libraryOf(app));
        QVERIFY(found.erase(playedSince) == 1 && found == records);
        const std::vector<Backup> backups = app.services().store.backups().list();
        QCOMPARE(contentsOf(std::ranges::find(backups, Backup::Kind::Damaged, &Backup::kind)->path),
                 damaged);
    }

    void damageThatShowsOnlyLaterKeepsTheGameInPlay() {
        TestWindow app;
        const QString file = app.services().folder.library();
        fillAtRandom(*libraryOf(app), 100, 1);
        app.restart([&] {
            overwrite(file, QFileInfo(file).size() / 4096 / 2 * 4096, QByteArray(4096, 'x'));
        });
        app.startGame("2048", "", 1);
        move(app, 3);
        VERIFY_SHOWS(app, "recovery", "was damaged");
        app.click("confirm");
        VERIFY_SHOWS(app, "text", "salvaged");
        app.click("close");
        app.waitForFocus();
        move(app);
        QCOMPARE(must(libraryOf(app)->load(app.session().record().id))->record(),
                 app.session().record());
        QVERIFY(recordsIn(*libraryOf(app)).size() > 80);
    }

    void anUnreadableGameIsSetAsideAndTheOthersGoOn() {
        TestWindow app;
        std::vector<std::string> ids;
        for (const int seed : {1, 2}) {
            app.startGame("2048", "", seed);
            move(app, 2);
            ids.push_back(app.session().record().id);
            QTest::qWait(5);
        }
        app.restart([&] {
            runSql(DataFolder(app.folder()).library(),
                   {"UPDATE live_events SET event = '0 redo' WHERE number = 2"});
        });
        app.go("2048");
        VERIFY_SHOWS(app, "notice", "There is no move to redo");
        QCOMPARE(app.session().record().id, ids[0]);
        QCOMPARE(app.services().store.unfinished(app.controller().game()).size(), 1U);
    }

    void aDeletionIsUndoneAtOnceOrLaterOrFromItsBackup() {
        TestWindow app;
        const Records records = fillAtRandom(*libraryOf(app), 10, 1);
        const auto deleteSome = [&] {
            app.services().store.remove({"1-0", "1-1", "1-2"});
            VERIFY_SHOWS(app, "notice", "3 games were deleted");
            QCOMPARE(recordsIn(*libraryOf(app)).size(), 7U);
        };
        deleteSome();
        app.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(recordsIn(*libraryOf(app)) == records && !app.find("notice"));

        deleteSome();
        app.restart();
        app.go("settings");
        app.click("undoLastDeletion");
        QVERIFY(recordsIn(*libraryOf(app)) == records && !app.find("undoLastDeletion"));

        // The window makes the day's backup by itself.
        QTRY_VERIFY_WITH_TIMEOUT(app.services().store.backups().hasDaily(QDate::currentDate()),
                                 60'000);
        deleteSome();
        app.clickRow("backups");
        app.click("confirm");
        VERIFY_SHOWS(app, "text", "3 games were restored");
        QVERIFY(recordsIn(*libraryOf(app)) == records);
    }

    void theCommandLineImportsWhileTheWindowPlays() {
        TestWindow app;
        const ScratchLibrary source(catalog());
        const Records imported = fillAtRandom(*source, 500, 1);
        app.startGame("sliding", "size=10x10", 1);
        const Game& game = app.controller().game();
        QVERIFY(app.services().store.finished(game).empty());
        QProcess importer;
        importer.start(buildPath("bin/puzzlebox-cli"),
                       {"import", source.exported(), "--data-dir", app.folder()});
        while (importer.state() != QProcess::NotRunning) {
            move(app);
            QTest::qWait(1);
        }
        QVERIFY(importer.exitCode() == 0 && importer.readAll().contains("\"added\":500"));
        QTRY_COMPARE_WITH_TIMEOUT(app.services().store.finished(game).size(),
                                  must(source->finished(game)).size(), 60'000);

        app.controller().note(Event::Kind::GiveUp);
        const auto commandLineSeesIt = [&] {
            importer.start(buildPath("bin/puzzlebox-cli"),
                           {"history", "--all", "--data-dir", app.folder()});
            return importer.waitForFinished() &&
                   importer.readAll().contains(app.session().record().id.c_str());
        };
        QTRY_VERIFY_WITH_TIMEOUT(commandLineSeesIt(), 60'000);
        QCOMPARE(must(libraryOf(app)->load(app.session().record().id))->record(),
                 app.session().record());
    }

    void importingALaterFormOfTheGameInPlayCarriesItOn() {
        TestWindow app;
        app.startGame("2048", "", 1);
        move(app, 2);
        const std::unique_ptr<Session> later = app.session().clone();
        Rng rng(1);
        playAtRandom(*later, rng, 10);
        const ScratchLibrary rescued(catalog());
        must(rescued->save(*later));
        app.go("home");

        Budget budget;
        const auto library = libraryOf(app);
        QCOMPARE(
            must(applyImport(*library, must(planImport(*library, rescued.exported(), {}, budget))))
                .added,
            1);
        app.services().store.refresh();
        app.go("2048");
        QCOMPARE(app.session().lastFrame(), later->lastFrame());
        app.click("resume");
        move(app);
        QCOMPARE(must(library->load(later->record().id))->record(), app.session().record());
    }

    void aLibraryThatHasGoneIsOfferedItsBackup() {
        TestWindow app;
        const Records records = fillAtRandom(*libraryOf(app), 10, 1);
        must(libraryOf(app)->upkeep());
        app.restart([&] { QVERIFY(QFile::remove(DataFolder(app.folder()).library())); });
        VERIFY_SHOWS(app, "text", "Your library is missing");
        app.click("confirm");
        VERIFY_SHOWS(app, "text", "10 more came from the backup");
        QVERIFY(recordsIn(*libraryOf(app)) == records);
    }

    void aLongWriteElsewhereHoldsUpNoMove() {
        TestWindow app;
        Database other;
        must(other.open(app.services().folder.library()));
        Records played;
        must(other.write([&] {
            played = playUnsaved(app);
            [&] { VERIFY_SHOWS(app, "banner", "Another program is writing"); }();
            return Result<>();
        }));
        verifyCaughtUp(app, played);
    }

    void quittingWhileTheLibraryIsLockedAsksAtOnce() {
        TestWindow app;
        Database other;
        must(other.open(app.services().folder.library()));
        must(other.write([&] {
            playUnsaved(app);
            app.answerNext(false);
            app.window().close();
            return Result<>();
        }));
        QVERIFY2(app.lastQuestion().contains("Another program is writing"),
                 qPrintable(app.lastQuestion()));
    }
};

WINDOW_TEST_ENTRY(durability_test, DurabilityTest)
#include "durability_test.moc"
