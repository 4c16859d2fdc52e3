#include "core/games/twenty48/coach/coach.h"
#include "tests/ui/support/test_window.h"
#include "ui/games/twenty48/controls.h"
#include "ui/games/twenty48/tile_board.h"
#include "ui/replay/replay_page.h"

#include <QClipboard>

using namespace puzzlebox;
using namespace puzzlebox::testing;
using twenty48::Direction;
using twenty48::Twenty48;
using ui::twenty48::gameOf;
using ui::twenty48::TileBoard;

namespace {

constexpr std::array arrows{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right};
constexpr std::array letters{Qt::Key_W, Qt::Key_S, Qt::Key_A, Qt::Key_D};

void paste(const TestWindow& app, const QString& board) {
    app.go("2048");
    QGuiApplication::clipboard()->setText(board);
    app.press(Qt::CTRL | Qt::Key_V);
}

const Twenty48::State& stateOf(const TestWindow& app) {
    return gameOf(app.controller()).state();
}

Direction bestMove(const TestWindow& app) {
    return *engineFor(gameOf(app.controller()).puzzle()).evaluate(stateOf(app).board).best();
}

/// Near the top of a cell, clear of its number.
QColor colourOfCell(TileBoard* board, int cell) {
    const QRectF square = board->tray().square(cell);
    const QImage picture = board->grab().toImage();
    const QPointF point = square.center() - QPointF(0, 0.4 * square.height());
    return picture.pixelColor((point * picture.devicePixelRatio()).toPoint());
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void aBurstOfKeysLosesNone() {
        TestWindow app;
        app.startGame("2048", "", 1);
        for (int move = 0; move < 60; ++move) {
            const Direction direction = bestMove(app);
            app.press((move % 2 == 0 ? arrows : letters)[std::to_underlying(direction)]);
            QCOMPARE(stateOf(app).moves, move + 1);
            QCOMPARE(stateOf(app).lastMove, direction);
        }
        QVERIFY(!app.session().summary().assisted);
        VERIFY_SHOWS(app, "scores", QByteArray::number(stateOf(app).score));
    }

    void aSwipeMakesOneMoveAndAClickNone() {
        TestWindow app;
        paste(app, "0 0 0 0/0 64 0 0/0 0 128 0/0 0 0 0");
        const auto* board = app.find<TileBoard>();
        const QPointF middle = board->tray().bounds().center();
        app.drag(board, middle, middle + QPointF(5, 5));
        QVERIFY(!app.session().hasMoves());
        for (const QPointF way : {QPointF(-150, 40), {30, 150}, {150, -20}, {0, -150}}) {
            app.drag(board, middle, middle + way);
        }
        QVERIFY(app.session().movesTo(app.session().lastFrame()) ==
                (std::vector<std::string>{"L", "D", "R", "U"}));
    }

    void animationEndsOnThePosition() {
        TestWindow app;
        paste(app, "0 0 256 256/0 0 0 0/0 0 0 0/0 0 0 0");
        auto* board = app.find<TileBoard>();
        QCOMPARE(colourOfCell(board, 3), QColor("#edcc61"));
        QTest::qWait(50);
        app.controller().play({"L"});
        QVERIFY(board->isAnimating());
        QVERIFY(colourOfCell(board, 0) != QColor("#0444bf"));
        QTRY_VERIFY(!board->isAnimating());
        QCOMPARE(colourOfCell(board, 0), QColor("#0444bf"));

        app.services().preferences.set(ui::preference::reducedMotion, true);
        app.controller().play({"D"});
        QCOMPARE(colourOfCell(board, 12), QColor("#0444bf"));
    }

    void everyTileIsReadable() {
        for (int rank = 1; rank <= twenty48::Board::topRank; ++rank) {
            QVERIFY(ui::contrast(ui::twenty48::tileColour(rank), ui::twenty48::inkColour(rank)) >=
                    4.5);
        }
    }

    void theWinShowsAtOnceAndPlayGoesOn() {
        TestWindow app;
        paste(app, "4096 4096 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
        app.press(Qt::Key_Left);
        QCOMPARE(app.text("winTitle"), "You reached 8192!");
        app.press(Qt::Key_Down);
        QVERIFY(stateOf(app).moves == 2 && app.find("win"));
        app.press(Qt::Key_Return);
        QVERIFY(!app.find("win"));

        app.answerNext(true);
        app.click("finish");
        QVERIFY(app.lastQuestion().contains("won"));
        QCOMPARE(app.session().outcome(), Outcome::Won);
    }

    void theLastMoveEndsTheGameAndSetsTheBest() {
        TestWindow app;
        app.startGame("2048", "", 2);
        while (!app.session().isOver()) {
            app.press(arrows[std::to_underlying(stateOf(app).board.legalMoves().front())]);
        }
        const int score = stateOf(app).score;
        VERIFY_SHOWS(app, "resultTitle", "Game over");
        app.click("resultNew");
        QVERIFY(!app.find("win") && !app.session().hasMoves());
        VERIFY_SHOWS(app, "scores", "Best score|" + QByteArray::number(score));
    }

    void aLostEngineGameIsNotCalledASolution() {
        TestWindow app;
        paste(app, "8 16 32 64/128 256 512 1024/16 32 64 128/256 512 2048 0");
        app.press(Qt::CTRL | Qt::Key_G);
        VERIFY_SHOWS(app, "solution", "The engine loses too");
    }

    void undoAssistsAndBringsTheSameTile() {
        TestWindow app;
        app.startGame("2048", "", 3);
        const Qt::Key key = arrows[std::to_underlying(bestMove(app))];
        app.press(key);
        const Twenty48::State first = stateOf(app);
        app.click("app/undo");
        QCOMPARE(stateOf(app).moves, 0);
        app.press(key);
        QVERIFY(stateOf(app) == first && app.session().summary().assisted);
    }

    void aHintShowsTheValuesAndCanBeFollowed() {
        TestWindow app;
        paste(app, "512 256 128 64/4 8 16 32/2 0 0 0/0 0 0 0");
        auto* board = app.find<TileBoard>();
        const QImage plain = board->grab().toImage();
        const Direction best = bestMove(app);
        app.press(Qt::Key_F2);
        VERIFY_SHOWS(app, "hintReason", "Up is blocked");
        QVERIFY(board->grab().toImage() != plain);
        app.press(Qt::Key_F3);
        QVERIFY(stateOf(app).moves == 1 && stateOf(app).lastMove == best);
    }

    void autoplayAssistsAndIsTakenOver() {
        TestWindow app;
        app.startGame("2048", "", 4);
        app.choose("2048/speed", "30 moves");
        app.click("autoplay");
        QVERIFY(app.session().summary().assisted);
        QTRY_VERIFY_WITH_TIMEOUT(stateOf(app).moves >= 3, 60'000);
        QCOMPARE(app.text("autoplay"), "Take over");

        app.press(Qt::Key_Left);
        QCOMPARE(app.text("autoplay"), "Start");
        const int moves = stateOf(app).moves;
        QTest::qWait(100);
        QCOMPARE(stateOf(app).moves, moves);

        app.press(Qt::Key_Space);
        QCOMPARE(app.text("autoplay"), "Take over");
        app.go("home");
        app.go("2048");
        app.click("resume");
        QCOMPARE(app.text("autoplay"), "Start");
    }

    void autoplayStopsAtTheWinAndItsReviewFindsNoFault() {
        TestWindow app;
        app.services().preferences.set(ui::twenty48::speedPreference, ui::twenty48::Speed::Fastest);
        app.startGame("2048", "goal=256", 5);
        for (const bool agree : {false, true}) {
            QVERIFY(!app.session().hasMoves() && !app.session().summary().assisted);
            app.answerNext(agree);
            app.press(Qt::Key_Space);
            app.waitForFocus();
        }
        VERIFY_SHOWS(app, "win", "You reached 256!");
        QCOMPARE(app.text("autoplay"), "Start");
        QVERIFY(!app.session().status(app.session().lastFrame() - 1).won);

        app.click("finishAtWin");
        QCOMPARE(app.session().outcome(), Outcome::Won);
        const int score = stateOf(app).score;
        app.press(Qt::CTRL | Qt::Key_E);
        VERIFY_SHOWS(app, "reviewRemark", "judgement");
        VERIFY_SHOWS(app, "reviewFigures", "Accuracy|100%");
        app.press(Qt::Key_End);
        QCOMPARE(app.text("replayScore"), QString("Score %1").arg(score));
        app.press(Qt::Key_F2);
        QVERIFY(app.find<ui::ReplayPage>()->replay().highlight().target.has_value());
    }
};

WINDOW_TEST_ENTRY(play_test, PlayTest)
#include "play_test.moc"
