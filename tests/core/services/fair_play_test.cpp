#include "core/base/budget.h"
#include "core/model/game.h"
#include "core/services/game_controller.h"
#include "tests/core/services/player.h"
#include "tests/support/playing.h"
#include "tests/support/testing.h"

namespace puzzlebox::testing {

class FairPlayTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { pretendItIsNoon(); }

    void aPlainRetryIsKeptApartFromHelp() {
        Player player;
        GameController& maze = player.startNew("maze", 1);
        player.move(maze);
        const Record first = maze.session().record();
        player.launcher.start(retryOf(first));
        Summary waiting = must(player.store.load(first.id))->summary();
        QVERIFY(waiting.assisted && !waiting.helped && !maze.session().isHelped());

        player.fairPlay.reveal(maze.session());
        waiting = must(player.store.load(first.id))->summary();
        QVERIFY(waiting.helped && maze.session().isHelped());
        player.launcher.start(retryOf(first));
        QVERIFY(maze.session().isHelped());
    }

    void modifiersAndParMakeNoOtherPuzzle() {
        Player player;
        GameController& cube = player.startNew("minecube", 1);
        player.move(cube);
        QCOMPARE(player.startNew("minecube", 1, "lives=9 six_count=on").session().record().origin,
                 Origin::Retry);
        QCOMPARE(player.startNew("minecube", 2).session().record().origin, Origin::Fresh);

        const Game& tower = Player::game("tower");
        const auto made =
            newGame(tower, must(Settings::parse(tower.info().settings, "floors=1 luck=100")), 1);
        Record edited = made->record();
        edited.puzzle["par"] = "F1 " + edited.puzzle["par"].toString();
        edited.puzzle["settings"] = "";
        QCOMPARE(must(tower.load(edited))->puzzleHash(), made->puzzleHash());
    }

    void ofTwoAttemptsAtADailyOnlyTheFirstCounts() {
        const Game& game = Player::game("sliding");
        Budget budget;
        const Record daily = must(dailyPuzzle(game, QDate::currentDate(), budget));
        for (const auto& order : {std::array{1, 2}, std::array{2, 1}}) {
            const ScratchLibrary library(catalog());
            for (const int number : order) {
                Record attempt = daily;
                attempt.id = std::to_string(number);
                attempt.started += number;
                const auto session = must(game.load(attempt));
                finish(*session, daily.started + 100 - number);
                must(library->save(*session));
            }
            for (const Summary& each : must(library->finished(game))) {
                QCOMPARE(mayCount(each), each.id == "1");
                QCOMPARE(mayCount(must(library->load(each.id))->summary()), each.id == "1");
            }
        }
    }

    void aWinIsRecordedAtOnceAndPlayingOnExtendsIt() {
        const QString file = sharedDataPath("library/won-2048.json");
        SKIP_WITHOUT(file);
        Player player;
        const Game& game = Player::game("2048");
        player.import(file);
        const Summary won = player.store.finished(game).at(0);
        QVERIFY(won.outcome == Outcome::Won && counts(won));

        player.launcher.open(game);
        GameController& controller = *player.launcher.controller(game);
        player.fairPlay.reveal(controller.session());
        controller.setPaused(false);
        player.move(controller, 2);
        player.startNew("2048", 1);
        for (const auto& games :
             {player.store.finished(game), must(player.connect()->finished(game))}) {
            QVERIFY(games.size() == 1 && counts(games[0]));
            QCOMPARE(games[0].length, won.length + 2);
        }
        QCOMPARE(player.store.scores(game, {}).wins(), 1);
    }

    void theClockStopsForAPauseAndForSleep() {
        Player player;
        GameController& controller = player.startNew("2048", 1);
        player.move(controller, 3);
        controller.setPaused(true);
        player.now += 1000;
        controller.setPaused(false);
        player.move(controller);
        player.now += 3'600'000;
        player.move(controller);
        QVERIFY(controller.isPaused() && controller.frame() == 4);
        QCOMPARE(controller.clock(), 300);
    }

    void aGradedScrambleIsRankedApartFromRandomOnes() {
        Player player;
        const Game& game = Player::game("sliding");
        const Settings usual(game.info().settings);
        player.launcher.startDaily(game, QDate(2030, 3, 4));
        const Record daily = player.launcher.controller(game)->session().record();
        QCOMPARE(daily.settings, "size=4x4 blind=off weekday=monday");
        player.launcher.start(retryOf(daily));
        QCOMPARE(player.launcher.settings(game).text(), usual.text());
    }
};

} // namespace puzzlebox::testing

TEST_ENTRY(fair_play_test, puzzlebox::testing::FairPlayTest)
#include "fair_play_test.moc"
