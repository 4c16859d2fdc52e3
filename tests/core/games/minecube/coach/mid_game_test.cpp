#include "core/games/minecube/game.h"
#include "core/games/minecube/rules/setup.h"
#include "core/model/share_code.h"
#include "tests/core/games/minecube/coach/fixtures.h"

namespace puzzlebox::minecube {

class MidGameTest : public QObject {
    Q_OBJECT

    /// A guess between two cells, unless more is uncovered.
    static QJsonObject puzzleWith(const QByteArray& fields) {
        return must(json::parse(
                        R"({"size":[4,1,2],"start":[0,0,0],"exit":[3,0,1],"mines":[[2,0,0]])" +
                        fields + "}"))
            .toObject();
    }

    static std::unique_ptr<Session> sessionWith(const QByteArray& fields) {
        return must(game().load(must(game().adopt({.object = puzzleWith(fields)}))));
    }

    static constexpr const char* opened = R"(,"opened":[[2,0,1]])";
    static constexpr const char* known = R"(,"known_mines":[[2,0,0]])";

private slots:
    void whatIsUncoveredCounts() {
        Budget budget;
        const auto plain = sessionWith("");
        QVERIFY(!must(game().coach()->solve(*plain, {budget})).details["guess_free"].toBool());
        QCOMPARE(mapKindOf(plain->settings()), MapKind::Classic);
        for (const char* fields : {opened, known}) {
            const auto session = sessionWith(fields);
            QCOMPARE(mapKindOf(session->settings()), MapKind::Fair);
            const Solution solution = must(game().coach()->solve(*session, {budget}));
            QVERIFY(solution.details["guess_free"].toBool());
            must(playMoves(*session, *solution.moves));
            QCOMPARE(must(game().coach()->review(*session, {budget}, {})).moments.front().kind,
                     "no_guess");
        }
    }

    void aKnownMineCostsNoLife() {
        const Playthrough<Minecube> play =
            played(must(Minecube::fromJson(puzzleWith(known))), "X+");
        const Sight sight(play.puzzle(), play.state());
        QCOMPARE(sight.livesLeft(), 3);
        QCOMPARE(sight.minesLeft(), 0);
        QVERIFY(!sight.destination(Direction::XPlus));
    }

    void theFieldsArePartOfTheIdentity() {
        const auto hash = [](const QByteArray& fields) {
            return sessionWith(fields)->puzzleHash();
        };
        QVERIFY(hash(opened) != hash("") && hash(known) != hash("") && hash(opened) != hash(known));
        QCOMPARE(hash(R"(,"opened":[],"known_mines":[])"), hash(""));
        QCOMPARE(hash(R"(,"opened":[[1,0,0],[2,0,1]])"),
                 hash(R"(,"opened":[[2,0,1],[1,0,0],[2,0,1]])"));
    }

    void aShareCodeKeepsThem() {
        const std::array catalog{&game()};
        const auto session = sessionWith(QByteArray(opened) + known + R"(,"cascade":true)");
        QCOMPARE(must(readCode(puzzleCode(game(), *session), catalog))->puzzle,
                 session->record().puzzle);
    }

    void falseOnesAreRefused() {
        VERIFY_FAILS_WITH(Minecube::fromJson(puzzleWith(R"(,"opened":[[2,0,0]])")),
                          "(2, 0, 0), which is the exit, a mine");
        VERIFY_FAILS_WITH(Minecube::fromJson(puzzleWith(R"(,"opened":[[3,0,1]])")),
                          "which is the exit");
        VERIFY_FAILS_WITH(Minecube::fromJson(puzzleWith(R"(,"opened":[[4,0,0]])")),
                          "outside the map");
        VERIFY_FAILS_WITH(Minecube::fromJson(puzzleWith(R"(,"known_mines":[[1,0,0]])")),
                          "not a mine");
        VERIFY_FAILS_WITH(Minecube::fromJson(puzzleWith(R"(,"known_mines":3)")), "known_mines");
    }
};

} // namespace puzzlebox::minecube

TEST_ENTRY(mid_game_test, puzzlebox::minecube::MidGameTest)
#include "mid_game_test.moc"
