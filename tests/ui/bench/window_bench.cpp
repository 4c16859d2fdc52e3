// The window's benchmarks, behind docs/performance.md. It prints figures and judges none.

#include "app/benchmarks/benchmark.h"
#include "app/benchmarks/measuring.h"
#include "app/common/command_line.h"
#include "core/coaching/coach.h"
#include "core/formats/json.h"
#include "core/games/catalog.h"
#include "tests/ui/support/test_window.h"

#include <QProcess>
#include <QScreen>
#include <QScrollBar>
#include <QTableView>
#include <QThread>

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

void runEventLoop(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// From an input to the end of all that it sets off, painting and the copy to the screen included.
double timeToPaint(const std::function<void()>& input) {
    const Stopwatch stopwatch;
    input();
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents();
    return stopwatch.milliseconds();
}

/// From starting the program until the middle of the screen shows Home's cards.
QJsonObject launch() {
    const QTemporaryDir folder;
    QScreen* screen = QGuiApplication::primaryScreen();
    const auto showsCard = [screen] {
        const QImage strip =
            screen->grabWindow(0, screen->size().width() / 2, 0, 1, screen->size().height())
                .toImage();
        int white = 0;
        for (int y = 0; y < strip.height(); ++y) {
            white += strip.pixelColor(0, y) == ui::lightTheme().card ? 1 : 0;
        }
        return white > 100;
    };
    std::vector<double> times;
    for (int round = 0; round < 10; ++round) {
        QProcess program;
        const Stopwatch stopwatch;
        program.start(buildPath("bin/puzzlebox"), {"--data-dir", folder.path()});
        while (!showsCard() && stopwatch.milliseconds() < 10'000) {
            QThread::msleep(4);
        }
        times.push_back(stopwatch.milliseconds());
        program.kill();
        program.waitForFinished();
        runEventLoop(300);
    }
    return timingFigures(times);
}

QJsonObject idle() {
    const TestWindow app(TestWindow::Time::Real);
    const auto percentOfCore = [](int settling) {
        constexpr int span = 10'000;
        runEventLoop(settling);
        const CpuTimer timer;
        runEventLoop(span);
        return 100 * timer.milliseconds() / span;
    };
    QJsonObject figures{{"home_percent", percentOfCore(1000)}};
    app.startGame("minecube", "size=10x10x10", 1);
    app.controller().play({app.session().legalMoves().front()});
    figures["minecube_clock_running_percent"] = percentOfCore(3000);
    app.startGame("sliding", "", 1);
    app.controller().play({app.session().legalMoves().front()});
    figures["sliding_clock_running_percent"] = percentOfCore(11'000);
    return figures;
}

QJsonObject slide() {
    QJsonObject figures;
    for (const char* size : {"4x4", "10x10"}) {
        const TestWindow app(TestWindow::Time::Real);
        app.startGame("sliding", std::string("size=") + size, 1);
        const std::map<std::string, Qt::Key> keys{
            {"U", Qt::Key_Up}, {"D", Qt::Key_Down}, {"L", Qt::Key_Left}, {"R", Qt::Key_Right}};
        Rng rng(1);
        std::vector<double> times;
        while (times.size() < 500) {
            runEventLoop(40);
            const Qt::Key key = keys.at(rng.pick(app.session().legalMoves()));
            times.push_back(timeToPaint([&] { app.press(key); }));
        }
        figures[size] = timingFigures(times);
    }
    return figures;
}

/// Frames of the Floors view on an 8×8×8 map, while the wheel moves through its stack.
QJsonObject floors() {
    const TestWindow app(TestWindow::Time::Real);
    app.startGame("minecube", "size=8x8x8", 1);
    const QWidget* view = app.find("floors");
    std::vector<double> times;
    while (times.size() < 200) {
        if (times.size() % 4 == 0) {
            app.scroll(view, {400, 300}, times.size() % 32 < 16 ? 1 : -1);
        }
        runEventLoop(1);
        times.push_back(timeToPaint([&] { app.find("floors")->repaint(); }));
        QThread::msleep(20);
    }
    return timingFigures(times);
}

/// Moves in a 100×100 maze, close up and as a whole.
QJsonObject jump() {
    const TestWindow app(TestWindow::Time::Real);
    app.startGame("maze", "size=100x100", 1);
    Budget budget;
    const auto route =
        must(app.controller().game().coach()->solve(app.session(), {budget, {}})).moves.value();
    QJsonObject figures;
    auto move = route.begin();
    for (const char* view : {"close", "whole"}) {
        std::vector<double> times;
        for (; times.size() < std::min<std::size_t>(route.size() / 2, 100); ++move) {
            runEventLoop(300);
            times.push_back(timeToPaint([&] { app.controller().play({*move}); }));
        }
        figures[view] = timingFigures(times);
        app.press(Qt::Key_F);
    }
    return figures;
}

/// Orbits a 10×10×10 map that is half won, with analysis on.
QJsonObject cube() {
    const TestWindow app(TestWindow::Time::Real);
    app.startGame("minecube", "size=10x10x10 mines=20", 1);
    Budget budget;
    std::vector<std::string> route =
        must(app.controller().game().coach()->solve(app.session(), {budget, {}})).moves.value();
    route.resize(route.size() / 2);
    app.controller().play(route);
    app.press(Qt::Key_V);
    app.press(Qt::Key_T);
    runEventLoop(2000);
    const QWidget* viewport = app.find("viewport");
    QTest::mousePress(app.window().windowHandle(), Qt::LeftButton, {},
                      viewport->mapTo(&app.window(), QPoint(30, 300)));
    std::vector<double> times;
    for (int step = 1; step <= 200; ++step) {
        times.push_back(timeToPaint([&] { app.movePointer(viewport, {30 + 12.0 * step, 300}); }));
    }
    QJsonObject figures = timingFigures(times);
    figures["peak_mb"] = peakMegabytes();
    return figures;
}

QJsonObject history() {
    TestWindow app(TestWindow::Time::Real);
    Budget budget;
    must(fillLibrary(*must(Library::open(app.services().folder.library(), catalog())),
                     *must(findGame(catalog(), "sliding")), "size=3x3", 100'000, {budget, {}}));
    std::vector<double> openings;
    while (openings.size() < 5) {
        app.restart();
        // Home reads the library once it is painted; History is timed here with that reading.
        must(must(Library::open(app.services().folder.library(), catalog()))
                 ->nameGroup(*must(findGame(catalog(), "sliding")), 2,
                             std::to_string(openings.size())));
        app.go("settings");
        app.services().store.refresh();
        openings.push_back(timeToPaint([&] { app.go("history"); }));
    }
    QScrollBar* bar = app.find<QTableView>()->verticalScrollBar();
    Rng rng(1);
    std::vector<double> scrolls;
    while (scrolls.size() < 200) {
        scrolls.push_back(timeToPaint([&] { bar->setValue(rng.between(0, bar->maximum())); }));
    }
    return {{"open", timingFigures(openings)}, {"scroll", timingFigures(scrolls)}};
}

/// The first opening of Train after a start, in a library of 100,000.
QJsonObject train() {
    TestWindow app(TestWindow::Time::Real);
    Budget budget;
    must(fillLibrary(*must(Library::open(app.services().folder.library(), catalog())),
                     *must(findGame(catalog(), "sliding")), "size=3x3", 100'000, {budget, {}}));
    std::vector<double> openings;
    while (openings.size() < 5) {
        app.restart();
        openings.push_back(timeToPaint([&] { app.go("train"); }));
    }
    return timingFigures(openings);
}

/// The last move of a solve, with its result and the averages, in a library of 100,000.
QJsonObject finishSolve() {
    TestWindow app(TestWindow::Time::Real);
    Budget budget;
    const Game& game = *must(findGame(catalog(), "sliding"));
    must(fillLibrary(*must(Library::open(app.services().folder.library(), catalog())), game,
                     "size=3x3", 100'000, {budget, {}}));
    app.restart();
    std::vector<double> times;
    for (std::uint64_t seed = 5000; times.size() < 30; ++seed) {
        app.startGame("sliding", "size=3x3", seed);
        const auto moves = must(game.coach()->solve(app.session(), {budget, {}})).moves.value();
        app.controller().play({moves.begin(), moves.end() - 1});
        runEventLoop(300);
        times.push_back(timeToPaint([&] {
            app.controller().play({moves.back()});
            QCoreApplication::processEvents();
        }));
    }
    return timingFigures(times);
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const std::map<QString, QJsonObject (*)()> benchmarks{
        {"launch", launch},   {"idle", idle},     {"slide", slide},
        {"cube", cube},       {"floors", floors}, {"jump", jump},
        {"history", history}, {"train", train},   {"finish", finishSolve}};
    const auto found = benchmarks.find(QCoreApplication::arguments().value(1));
    if (found == benchmarks.end()) {
        printLine(
            "Usage: puzzlebox-window-bench launch|idle|slide|cube|floors|jump|history|train|finish");
        return BadUsage;
    }
    printLine(json::compact(found->second()));
    return Success;
}
