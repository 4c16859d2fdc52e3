#include "core/games/maze/print/symbols.h"
#include "tests/ui/support/tour.h"
#include "ui/games/minecube/scene/face.h"
#include "ui/games/tower/board/sprites.h"
#include "ui/replay/grades.h"
#include "ui/theme/icons.h"

#include <QPainter>

#include <numeric>
#include <set>

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

constexpr int sampleSide = 48;
constexpr QRectF sampleBox(4, 4, 40, 40);

/// Where a picture has an edge in grey. A change of colour alone moves none.
std::vector<bool> edgesOf(const std::function<void(QPainter&)>& paint) {
    QImage picture(sampleSide, sampleSide, QImage::Format_RGB32);
    picture.fill(ui::theme().card);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter);
    painter.end();
    std::vector<bool> edges(std::size_t{sampleSide} * sampleSide);
    for (int y = 1; y < sampleSide; ++y) {
        for (int x = 1; x < sampleSide; ++x) {
            const int grey = qGray(picture.pixel(x, y));
            edges[y * sampleSide + x] = std::abs(grey - qGray(picture.pixel(x - 1, y))) +
                                            std::abs(grey - qGray(picture.pixel(x, y - 1))) >
                                        48;
        }
    }
    return edges;
}

/// The pairs among `count` pictures whose edges are all but the same.
QString lookAlikes(int count, const std::function<void(QPainter&, int)>& paint) {
    std::vector<std::vector<bool>> all;
    QStringList pairs;
    for (int index = 0; index < count; ++index) {
        std::vector<bool> own = edgesOf([&](QPainter& painter) { paint(painter, index); });
        for (int other = 0; other < index; ++other) {
            if (std::inner_product(own.begin(), own.end(), all[other].begin(), 0, std::plus(),
                                   std::not_equal_to()) < 24) {
                pairs << QString("%1 and %2").arg(other).arg(index);
            }
        }
        all.push_back(std::move(own));
    }
    return pairs.join(", ");
}

} // namespace

class ColourTest : public QObject {
    Q_OBJECT

private slots:
    // First, because the system's palette is read only before the first window.
    void noColourOfTheSystemShowsThrough() {
        constexpr QRgb foreign = 0xffff00ff;
        QPalette system;
        for (int role = 0; role < QPalette::NColorRoles; ++role) {
            system.setColor(static_cast<QPalette::ColorRole>(role), foreign);
        }
        QApplication::setPalette(system);
        TestWindow app;
        app.window().resize(ui::MainWindow::smallestSize);
        std::set<QString> faults;
        int looks = 0;
        tour(app, [&](QWidget& window) {
            const QImage picture = window.grab().toImage().convertToFormat(QImage::Format_RGB32);
            const std::span pixels(reinterpret_cast<const QRgb*>(picture.constBits()),
                                   picture.sizeInBytes() / sizeof(QRgb));
            if (const auto at = std::ranges::find(pixels, foreign) - pixels.begin();
                at < std::ssize(pixels)) {
                const QWidget* widget = window.childAt(static_cast<int>(at % picture.width()),
                                                       static_cast<int>(at / picture.width()));
                faults.insert(nameOf(widget != nullptr ? *widget : window));
            }
            ++looks;
        });
        QCOMPARE(QStringList(faults.begin(), faults.end()).join('\n'), "");
        QVERIFY(looks > 30);
    }

    void theCheckTakesAnotherColourForTheSameShape() {
        ui::useTheme(ui::ThemeChoice::Light);
        QCOMPARE(lookAlikes(2,
                            [](QPainter& painter, int index) {
                                painter.fillRect(sampleBox, index == 0 ? Qt::red : Qt::darkGreen);
                            }),
                 "0 and 1");
    }

    void piecesDifferInShape_data() {
        QTest::addColumn<bool>("dark");
        QTest::newRow("light") << false;
        QTest::newRow("dark") << true;
    }

    void piecesDifferInShape() {
        QFETCH(bool, dark);
        ui::useTheme(dark ? ui::ThemeChoice::Dark : ui::ThemeChoice::Light);
        QCOMPARE(lookAlikes(tower::itemCount + tower::keyCount,
                            [](QPainter& painter, int index) {
                                const tower::Item item = tower::itemAt(index % tower::itemCount);
                                ui::tower::paintTile(painter, {},
                                                     index < tower::itemCount
                                                         ? tower::Tile::pickup(item)
                                                         : tower::Tile::door(item),
                                                     sampleBox);
                            }),
                 "");

        const maze::Inks& inks = dark ? maze::Inks::dark() : maze::Inks::light();
        QCOMPARE(lookAlikes(maze::portalPatterns,
                            [&](QPainter& painter, int index) {
                                maze::paintPortal(painter, sampleBox.center(), index, inks);
                            }),
                 "");
        QCOMPARE(lookAlikes(std::ssize(maze::wallKinds),
                            [&](QPainter& painter, int index) {
                                maze::paintWall(painter, {4, 24}, maze::Way::Right,
                                                maze::wallKinds[index], inks);
                            }),
                 "");
        QCOMPARE(lookAlikes(5,
                            [](QPainter& painter, int index) {
                                const auto grade = static_cast<Grade>(index);
                                ui::paintIcon(painter, ui::iconOf(grade), sampleBox,
                                              ui::theme()[ui::toneOf(grade)]);
                            }),
                 "");

        using ui::minecube::Face;
        std::vector<Face> faces{{.counted = true}, {.risk = 0.5}};
        for (int index = 0; index <= static_cast<int>(Face::Kind::WrongFlag); ++index) {
            Face& face = faces.emplace_back(static_cast<Face::Kind>(index));
            face.clue =
                face.kind == Face::Kind::Explored ? std::optional(minecube::Clue{}) : std::nullopt;
        }
        QCOMPARE(lookAlikes(static_cast<int>(faces.size()),
                            [&](QPainter& painter, int index) {
                                ui::minecube::paintSquare(painter, sampleBox, faces[index]);
                            }),
                 "");
    }
};

WINDOW_TEST_ENTRY(colour_test, ColourTest)
#include "colour_test.moc"
