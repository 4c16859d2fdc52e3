// CMake runs this at each of the scale factors 1, 1.25, 1.5 and 2.

#include "core/model/playthrough.h"
#include "tests/ui/support/plain_puzzles.h"
#include "tests/ui/support/tour.h"
#include "ui/actions/commands.h"
#include "ui/games/catalog.h"
#include "ui/games/maze/maze_board.h"
#include "ui/games/minecube/board/layer_map.h"
#include "ui/games/minecube/board/minecube_board.h"
#include "ui/games/sliding/sliding_board.h"
#include "ui/games/tower/board/tower_board.h"
#include "ui/games/twenty48/tile_board.h"

#include <QClipboard>

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

void openPuzzle(const TestWindow& app, const char* game, const QString& puzzle = {}) {
    app.go(game);
    QGuiApplication::clipboard()->setText(puzzle.isEmpty() ? plainPuzzle(game) : puzzle);
    app.press(ui::command::paste.key);
    QCoreApplication::processEvents();
}

QColor colourAt(QWidget* widget, QPointF point) {
    const QImage picture = widget->grab().toImage();
    return picture.pixelColor((point * picture.devicePixelRatio()).toPoint());
}

/// Just inside each corner.
std::array<QPointF, 4> cornersOf(const QRectF& square, double inset = 2) {
    const QRectF inner = square - (QMarginsF() + inset);
    return {inner.topLeft(), inner.topRight(), inner.bottomLeft(), inner.bottomRight()};
}

/// How many hard edges fall between each two neighbouring columns, for the columns that repeat
/// every `period`. A picture that was enlarged has next to none in some of them: they are either
/// copies, or smeared.
int fewestHardEdges(const QImage& picture, int period) {
    const QImage grey = picture.convertToFormat(QImage::Format_Grayscale8);
    std::vector<int> counts(period);
    for (int y = 0; y < grey.height(); ++y) {
        const uchar* line = grey.constScanLine(y);
        for (int x = 1; x < grey.width(); ++x) {
            counts[x % period] += std::abs(line[x] - line[x - 1]) > 110 ? 1 : 0;
        }
    }
    return std::ranges::min(counts);
}

} // namespace

class PointerTest : public QObject {
    Q_OBJECT

    std::string lastMove() const {
        return app_->session().hasMoves()
                   ? app_->session().movesTo(app_->session().lastFrame()).back()
                   : "";
    }

    std::unique_ptr<TestWindow> app_;

private slots:
    void initTestCase() {
        app_ = std::make_unique<TestWindow>();
        preferSmallPuzzles(*app_);
        app_->services().preferences.set(ui::preference::reducedMotion, true);
        app_->window().resize(ui::MainWindow::smallestSize);
        QTRY_COMPARE(app_->window().size(), ui::MainWindow::smallestSize);
        QCOMPARE(app_->window().devicePixelRatio(),
                 qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble());
    }

    void cleanupTestCase() { app_.reset(); }

    void everyBoardIsSharp() {
        const double scale = app_->window().devicePixelRatio();
        if (scale == 1) {
            QSKIP("Nothing is enlarged at this scale.");
        }
        const int period = scale == 1.25 ? 5 : scale == 1.5 ? 3 : 2;
        for (const ui::GameUi* entry : ui::uiCatalog()) {
            const std::string game(entry->game.info().id);
            openPuzzle(*app_, game.c_str());
            QWidget* view =
                app_->find("viewport") != nullptr ? app_->find("viewport") : app_->find("board");
            const QImage shown = view->grab().toImage();
            const QImage small =
                shown.scaled(view->size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            for (const Qt::TransformationMode mode :
                 {Qt::FastTransformation, Qt::SmoothTransformation}) {
                const int own = fewestHardEdges(shown, period);
                const int enlarged = fewestHardEdges(
                    small.scaled(shown.size(), Qt::IgnoreAspectRatio, mode), period);
                QVERIFY2(
                    own > 2 * enlarged + 10,
                    qPrintable(
                        QString("%1: %2 against %3").arg(toQString(game)).arg(own).arg(enlarged)));
            }
        }
    }

    void aTileIsHitInEachCorner() {
        for (int corner = 0; corner < 4; ++corner) {
            openPuzzle(*app_, "sliding", "1 2 3/4 0 5/7 8 6");
            auto* board = app_->find<ui::sliding::SlidingBoard>();
            const QRectF square = board->grid().squareAt({2, 1});
            QCOMPARE(colourAt(board, cornersOf(square, 16)[corner]).rgb(),
                     board->appearance().tiles[board->tiles().layerOf(5)].rgb());
            app_->click(board, cornersOf(square)[corner]);
            QCOMPARE(lastMove(), "L");
        }
    }

    void aMazeCellIsHitInEachCorner() {
        for (int corner = 0; corner < 4; ++corner) {
            openPuzzle(*app_, "maze");
            auto* board = app_->find<ui::maze::MazeBoard>();
            QRectF square(0, 0, 1, 1);
            square.setSize(square.size() * (board->centreOf(1) - board->centreOf(0)).x());
            square.moveCenter(board->centreOf(2));
            app_->click(board, cornersOf(square)[corner]);
            QCOMPARE(lastMove(), "R");
            QCOMPARE(
                colourAt(board, square.center() - QPointF(square.width(), square.width()) / 4.5)
                    .rgb(),
                ui::theme().accent.rgb());
        }
    }

    void aTowerCellIsHitInEachCorner() {
        for (int corner = 0; corner < 4; ++corner) {
            openPuzzle(*app_, "tower");
            auto* board = app_->find<ui::tower::TowerBoard>();
            const int key = tower::cellAt(5, 10);
            app_->click(board, cornersOf(board->grid().box(key))[corner]);
            QCOMPARE(Playthrough<tower::MagicTower>::of(app_->session()).state().place, key);
        }
    }

    void aSwipeGoesItsWay() {
        for (const auto& [way, move] :
             {std::pair(QPointF(32, 9), "R"), std::pair(QPointF(-9, -32), "U")}) {
            openPuzzle(*app_, "2048");
            const QWidget* board = app_->find("board");
            const QPointF middle = board->rect().center();
            app_->drag(board, middle, middle + way / 2);
            QCOMPARE(lastMove(), "");
            app_->drag(board, middle, middle + way);
            QCOMPARE(lastMove(), move);
        }
    }

    void aCubeIsHitWhereItIsDrawn() {
        openPuzzle(*app_, "minecube");
        app_->choose("viewMode", "Orbit");
        auto* viewport = app_->find<ui::minecube::Viewport>();
        const QVector3D exit(3, 2, 0);
        const QPointF point = viewport->lens().project(exit).value() +
                              QPointF(viewport->lens().scaleAt(exit) * 0.19, 0);
        const int hue = colourAt(viewport, point).hue();
        QVERIFY2(hue > 130 && hue < 180, qPrintable(QString::number(hue)));
        app_->click(viewport, point);
        VERIFY_SHOWS(*app_, "selected", "(3, 2, 0) · Exit");

        app_->choose("viewMode", "Flat");
        const auto* layers = app_->find<ui::minecube::LayerMap>("layers");
        for (const QPointF corner : cornersOf(layers->squareOf(6))) {
            app_->press(Qt::Key_G);
            app_->click(layers, corner, Qt::LeftButton, Qt::ShiftModifier);
            QCOMPARE(app_->find<ui::minecube::MinecubeBoard>()->scene().cursor(), 6);
        }
        app_->choose("viewMode", "Orbit");
    }

    void theCameraFollowsOnlyTheDistanceDragged() {
        openPuzzle(*app_, "minecube");
        app_->choose("viewMode", "Orbit");
        auto* viewport = app_->find<ui::minecube::Viewport>();
        const QPoint pointer = QCursor::pos();
        for (const QPointF from : {QPointF(100, 120), QPointF(400, 300)}) {
            viewport->resetCamera();
            app_->drag(viewport, from, from + QPointF(60, 20));
            QVERIFY(std::abs(viewport->gaze().yaw - (ui::minecube::orbitGaze.yaw - 21)) < 0.5);
            QVERIFY(std::abs(viewport->gaze().pitch - (ui::minecube::orbitGaze.pitch - 7)) < 0.5);
        }
        QCOMPARE(QCursor::pos(), pointer);
    }

    void noCubeLiesUnderTheControlsFromAnySide() {
        app_->startGame("minecube", "size=8x3x5", 1);
        app_->choose("viewMode", "Orbit");
        auto* viewport = app_->find<ui::minecube::Viewport>();
        for (int turn = 0; turn < 12; ++turn) {
            app_->drag(viewport, {200, 200}, {280, turn < 6 ? 225.0 : 150.0});
            for (int bits = 0; bits < 8; ++bits) {
                const QVector3D corner =
                    QVector3D(7.5, 2.5, 4.5) *
                        ui::minecube::pointOf({bits & 1, bits >> 1 & 1, bits >> 2}) -
                    QVector3D(0.25, 0.25, 0.25);
                QVERIFY(QRectF(viewport->contentsRect())
                            .contains(viewport->lens().project(corner).value()));
            }
        }
        QVERIFY(viewport->mapTo(&app_->page(), viewport->contentsRect().bottomLeft()).y() <
                app_->find("minecube/forward")->mapTo(&app_->page(), QPoint()).y());
    }
};

WINDOW_TEST_ENTRY(pointer_test, PointerTest)
#include "pointer_test.moc"
