#include "core/formats/json.h"
#include "core/library/exchange/export.h"
#include "core/library/exchange/record_json.h"
#include "core/services/training/next_step.h"
#include "tests/core/services/player.h"
#include "tests/support/playing.h"
#include "tests/support/teaching.h"
#include "tests/support/testing.h"

#include <QSignalSpy>
#include <Qt>

namespace puzzlebox::testing {

namespace {

const QDate firstDay(2030, 3, 4);

Date noonOf(int day) {
    return firstDay.addDays(day).startOfDay().addSecs(qint64{12} * 3600).toMSecsSinceEpoch();
}

ExerciseAttempt drillAttempt(std::int64_t drill, int day, int misses = 0) {
    return {"maze",
            "drill fork",
            "source",
            drill,
            {.id = "attempt",
             .origin = Origin::Drill,
             .date = noonOf(day),
             .outcome = Outcome::Won,
             .misses = misses}};
}

int dueOn(const std::vector<ExerciseAttempt>& attempts, int day,
          const std::vector<GameDrill>& found = {}) {
    return static_cast<int>(TrainingLog(catalog(), attempts)
                                .due(found, firstDay.addDays(day),
                                     [](const std::string&) {
                                         return newGame(
                                             Player::game("2048"),
                                             Settings(Player::game("2048").info().settings), 1);
                                     })
                                .size());
}

std::vector<GameDrill> dueFor(Player& player, QDate day) {
    player.training.today = [day] { return day; };
    player.training.setWatched(&player.store, true);
    if (!QTest::qWaitFor([&] { return !player.training.isSearching(); }, 600'000)) {
        qFatal("The search for drills did not end.");
    }
    player.training.setWatched(&player.store, false);
    return player.training.due();
}

GameController& launched(Player& player, const Game& game) {
    if (!QTest::qWaitFor([&] { return !player.launcher.isPreparingExercise(); }, 600'000)) {
        qFatal("The exercise did not start.");
    }
    return *player.launcher.exercise(game);
}

void finishExercise(GameController& controller) {
    for (int hints = 0; hints < 200 && !controller.session().isOver(); ++hints) {
        controller.play(
            adviceIn(controller.game(), controller.session(), *controller.examiner()).moves);
    }
}

void copyLibrary(Player& from, Player& to) {
    Budget budget;
    const QString path = from.root.filePath("all.json");
    must(exportJson(*from.connect(), catalog(), path, budget));
    to.import(path);
}

} // namespace

class TrainingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { pretendItIsNoon(); }

    void aDrillComesBackAtGrowingIntervalsUntilItIsLearned() {
        std::vector<ExerciseAttempt> attempts{drillAttempt(1, 0)};
        std::vector<int> days;
        for (int day = 0; day < 200; ++day) {
            if (dueOn(attempts, day) == 1) {
                days.push_back(day);
                attempts.push_back(drillAttempt(1, day));
            }
        }
        QCOMPARE(days, std::vector({3, 10, 31}));
    }

    void aMissStartsItOverAndARetryThatDayChangesNothing() {
        const std::vector attempts{drillAttempt(1, 0), drillAttempt(1, 3, 1), drillAttempt(1, 3)};
        QCOMPARE(dueOn(attempts, 3), 0);
        QCOMPARE(dueOn(attempts, 4), 1);
        const FirstTries tries = TrainingLog(catalog(), attempts)
                                     .firstTries(Player::game("maze"), "fork", firstDay.addDays(4));
        QVERIFY(tries.right == 1 && tries.tried == 2);
    }

    void practiceMoreThanADayAheadDoesNotPutItOff() {
        std::vector attempts{drillAttempt(1, 0), drillAttempt(1, 1)};
        QCOMPARE(TrainingLog(catalog(), attempts).dueDay(1), firstDay.addDays(3));
        attempts.insert(attempts.end(), {drillAttempt(1, 3), drillAttempt(1, 8)});
        QCOMPARE(TrainingLog(catalog(), attempts).dueDay(1), firstDay.addDays(10));
    }

    void practiceInTheLastDayCountsAsItWouldInAZoneFurtherEast() {
        const std::vector attempts{drillAttempt(1, 0), drillAttempt(1, 2)};
        QCOMPARE(TrainingLog(catalog(), attempts).dueDay(1), firstDay.addDays(9));
    }

    void aRetryJustAfterMidnightIsNoFirstTry() {
        std::vector attempts{drillAttempt(1, 0, 1), drillAttempt(1, 1)};
        const Date midnight = firstDay.addDays(1).startOfDay().toMSecsSinceEpoch();
        attempts[0].summary.date = midnight - 20'000;
        attempts[1].summary.date = midnight + 10'000;
        QCOMPARE(TrainingLog(catalog(), attempts).dueDay(1), firstDay.addDays(2));
    }

    void aLearnedDrillStaysLearnedInEveryTimeZone() {
        for (int zone = 0; zone < 24; ++zone) {
            std::vector attempts{drillAttempt(1, 0), drillAttempt(1, 3), drillAttempt(1, 10),
                                 drillAttempt(1, 31)};
            // The first in the evening, and the others in the morning of the day they were due.
            for (ExerciseAttempt& attempt : attempts) {
                attempt.summary.date +=
                    Date{zone + (&attempt == attempts.data() ? 8 : -4)} * 3'600'000;
            }
            QCOMPARE(dueOn(attempts, 100), 0);
        }
    }

    void aDrillThatCannotBeJudgedTakesNoPlace() {
        std::vector<GameDrill> found;
        found.reserve(11);
        for (int drill = 0; drill < 11; ++drill) {
            found.push_back({&Player::game("maze"), {drill}});
        }
        const std::vector<GameDrill> due = TrainingLog().due(found, firstDay, {}, {0});
        QVERIFY(due.size() == 10 && due.front().drill.id == 1);
    }

    void aDrillLeftOnAnotherDayStartsAfresh() {
        Player player;
        const Game& game = Player::game("maze");
        const Drill drill =
            must(drillsOf(game, *gameWithMistakes(game, 0), teachingContext())).front();
        const auto left = must(game.load(must(attemptAt(game, drill))));
        must(left->append({Event::Kind::Miss, 10}));
        player.store.save(*left);
        player.launcher.startDrill(game, drill);
        QCOMPARE(launched(player, game).session().misses(), 1);

        Player later;
        const QJsonObject stored =
            recordJson(left->record(), currentDate() - Date{3} * 24 * 3'600'000);
        const QString path = later.root.filePath("left.json");
        writeFile(path,
                  json::compact(
                      {{"format", "puzzlebox"}, {"version", 1}, {"games", QJsonArray{stored}}}));
        later.import(path);
        later.launcher.startDrill(game, drill);
        QCOMPARE(later.store.exercises().front().summary.misses, 1);
        QCOMPARE(launched(later, game).session().misses(), 0);
    }

    void aDrillIsNoAttemptAtTheGameWithItsPuzzle() {
        Player player;
        const Game& game = Player::game("maze");
        const auto played = gameWithMistakes(game, currentDate());
        const auto drill =
            must(game.load(must(attemptAt(game, Drill{0, "", "fork", played->record().puzzle}))));
        QCOMPARE(drill->puzzleHash(), played->puzzleHash());
        player.store.save(*played);
        player.store.save(*drill);
        QVERIFY(player.store.otherGamesOf(*played).empty());
        player.fairPlay.reveal(*played);
        QVERIFY(!must(player.store.load(drill->record().id))->isHelped());
    }

    void aWinThatMayBePlayedOnIsAResult() {
        Player player;
        GameController& controller = player.startNew("2048", 1, "goal=128");
        controller.play(
            must(controller.game().coach()->solve(controller.session(), teachingContext()))
                .moves.value());
        QVERIFY(controller.session().outcome() == Outcome::Won && !controller.session().isOver());
        QVERIFY(player.store.hasResults());
        QCOMPARE(player.store.gamesByDay(QDate::currentDate()).size(), 1);
    }

    void tenAreDueInADayAndNoPositionTwice() {
        std::vector<GameDrill> found;
        found.reserve(30);
        for (int drill = 0; drill < 30; ++drill) {
            found.push_back({&Player::game(drill < 28 ? "maze" : "2048"), {drill / 2}});
        }
        const std::vector<GameDrill> due = TrainingLog().due(found, firstDay, {});
        QCOMPARE(due.size(), 10);
        QCOMPARE(due[1].drill.id, 14);
        QCOMPARE(due[2].drill.id, 1);
        QCOMPARE(dueOn({drillAttempt(0, 0), drillAttempt(1, 0), drillAttempt(2, 0)}, 0, found), 7);
    }

    void aMistakeInEachGameComesBackAlsoInAnotherLibrary() {
        Player player;
        const QDate today = QDate::currentDate();
        for (const Game* game : catalog()) {
            player.store.save(*gameWithMistakes(*game, currentDate()));
        }
        const std::vector<GameDrill> first = dueFor(player, today);
        std::set<const Game*> games;
        for (const auto& [game, drill] : first) {
            games.insert(game);
            QCOMPARE(drill.source, player.store.finished(*game).front().id);
            player.launcher.startDrill(*game, drill);
            finishExercise(launched(player, *game));
            const Summary attempt = launched(player, *game).session().summary();
            QVERIFY(attempt.outcome == Outcome::Won && attempt.misses == 0 && !counts(attempt));
            QCOMPARE(player.store.finished(*game).size(), 1);
        }
        QCOMPARE(games.size(), catalog().size());
        QCOMPARE(dueFor(player, today).size(), 0);

        Player elsewhere;
        copyLibrary(player, elsewhere);
        // The attempts alone carry the drills.
        for (const Game* game : catalog()) {
            elsewhere.store.remove({elsewhere.store.finished(*game).front().id});
        }
        QCOMPARE(dueFor(elsewhere, today.addDays(2)).size(), 0);
        const std::vector<GameDrill> again = dueFor(elsewhere, today.addDays(3));
        QCOMPARE(again.size(), first.size());
        for (const GameDrill& each : first) {
            QVERIFY(std::ranges::any_of(again, [&](const GameDrill& other) {
                return other.drill.puzzle == each.drill.puzzle &&
                       other.drill.source == each.drill.source;
            }));
        }
    }

    void aFriendsGameAndAFlawlessOneMakeNoDrill() {
        Player player;
        const Game& game = Player::game("maze");
        Record friends = gameWithMistakes(game, currentDate())->record();
        friends.origin = Origin::Received;
        player.store.save(*must(game.load(friends)));
        GameController& own = player.startNew("maze", 40);
        own.play(must(game.coach()->solve(own.session(), teachingContext())).moves.value());
        QCOMPARE(own.session().outcome(), Outcome::Won);
        QCOMPARE(dueFor(player, QDate::currentDate()).size(), 0);
    }

    void aRetryWithoutHintsEarnsTheStarsAndTheySurviveAnExport() {
        Player player;
        const Game& game = Player::game("maze");
        const Level& level = *levelsOf(game).front();
        const std::string inPlay = player.startNew("maze", 1).session().record().id;
        player.launcher.startLevel(game, level);
        launched(player, game).acceptHelp();
        finishExercise(launched(player, game));
        QCOMPARE(player.training.log().stars(level), 1);
        player.launcher.startLevel(game, level);
        finishExercise(launched(player, game));
        QCOMPARE(player.training.log().stars(level), 3);
        QCOMPARE(player.launcher.controller(game)->session().record().id, inPlay);
        QVERIFY(player.store.finished(game).empty() && !player.store.hasResults());

        Player elsewhere;
        copyLibrary(player, elsewhere);
        QCOMPARE(elsewhere.training.log().stars(game), 3);
        QCOMPARE(elsewhere.training.log().nextLevel(game), levelsOf(game)[1]);
        QCOMPARE(elsewhere.store.gamesByDay(QDate::currentDate()).at(QDate::currentDate()), 2);
    }

    void frozenFilesKeepTheirStarsAndDrills_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("export") << "export-1-training.json";
        QTest::newRow("library") << "library-4.sqlite";
    }

    void frozenFilesKeepTheirStarsAndDrills() {
        QFETCH(QString, name);
        Player player;
        const QString path = player.root.filePath(name);
        writeFile(path, contentsOf(sourcePath("tests/golden/formats/" + name)));
        if (name.endsWith(".sqlite")) {
            const QString exported = path + ".json";
            Budget budget;
            must(exportJson(*must(Library::open(path, catalog())), catalog(), exported, budget));
            player.import(exported);
        } else {
            player.import(path);
        }
        for (const char* id : {"minecube", "sliding", "maze", "tower", "2048"}) {
            QCOMPARE(player.training.log().stars(Player::game(id)), 3);
        }
        const QDate played =
            QDateTime::fromString("2026-12-31T07:37:12Z", Qt::ISODate).toLocalTime().date();
        QCOMPARE(dueFor(player, played.addDays(2)).size(), 0);
        const std::vector<GameDrill> due = dueFor(player, played.addDays(3));
        QCOMPARE(due.size(), 5);
        for (const auto& [game, drill] : due) {
            player.launcher.startDrill(*game, drill);
            finishExercise(launched(player, *game));
            QCOMPARE(launched(player, *game).session().outcome(), Outcome::Won);
        }
    }

    void aLevelThatWasLeftIsResumed() {
        Player player;
        const Game& game = Player::game("maze");
        player.launcher.startLevel(game, *levelsOf(game).back());
        GameController& controller = launched(player, game);
        controller.play(
            {adviceIn(game, controller.session(), *controller.examiner()).moves.front()});
        player.launcher.startLevel(game, *levelsOf(game).front());
        QCOMPARE(launched(player, game).frame(), 0);
        QVERIFY(player.store.unfinished(game).empty());
        player.launcher.startLevel(game, *levelsOf(game).back());
        QCOMPARE(launched(player, game).frame(), 1);
    }

    void onlyAnExerciseCanBeDeclaredSolved() {
        Player player;
        VERIFY_FAILS_WITH(
            player.startNew("sliding", 1).session().clone()->append({Event::Kind::Solved, 0}),
            "Only a level or a drill");
    }

    void anImportedAttemptThatMakesNoSenseHoldsNothingUp() {
        Player player;
        const Game& game = Player::game("maze");
        const Level& level = *levelsOf(game).front();
        Record nameless = must(attemptAt(game, level));
        nameless.seed.clear();
        player.store.save(*must(game.load(nameless)));
        player.launcher.startLevel(game, level);
        QCOMPARE(launched(player, game).session().record().seed, "level " + level.id);

        const Drill sound =
            must(drillsOf(game, *gameWithMistakes(game, 0), teachingContext())).front();
        player.training.practise({{&game, {1, "", "fork", {{"size", 0}}}}, {&game, sound}});
        QCOMPARE(launched(player, game).session().puzzleHash(), sound.id);
    }

    void theNextStepIsALevelThenADailyThenTheDrills() {
        Player player;
        const auto next = [&](int drillsDue) {
            return nextStep(player.store, player.training, player.store.dailies(), drillsDue);
        };
        const Game& game = Player::game("maze");
        QCOMPARE(next(0).kind, NextStep::Kind::FirstLevel);
        player.launcher.startLevel(game, *levelsOf(game).front());
        finishExercise(launched(player, game));
        QVERIFY(next(0).kind == NextStep::Kind::NextLevel && next(0).level == levelsOf(game)[1]);

        const auto win = [&](const Record& record) {
            const auto session = must(game.load(record));
            must(playMoves(*session,
                           must(game.coach()->solve(*session, teachingContext())).moves.value()));
            player.store.save(*session);
        };
        win(player.startNew("maze", 40).session().record());
        QVERIFY(next(2).kind == NextStep::Kind::Daily && next(2).game == catalog().front());
        Budget budget;
        win(must(dailyPuzzle(game, QDate::currentDate(), budget)));
        QCOMPARE(next(2).kind, NextStep::Kind::Drills);
        QCOMPARE(next(0).kind, NextStep::Kind::Daily);
    }
};

} // namespace puzzlebox::testing

TEST_ENTRY(training_test, puzzlebox::testing::TrainingTest)
#include "training_test.moc"
