#include "core/games/maze/print/booklet.h"
#include "core/games/maze/print/maze_painter.h"
#include "core/games/maze/print/picture.h"
#include "core/games/maze/print/plates.h"
#include "tests/core/games/maze/fixtures.h"

#include <QGuiApplication>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <set>

namespace puzzlebox::maze {

class PrintTest : public QObject {
    Q_OBJECT

    QByteArray pdfOf(const Booklet& booklet) {
        Budget budget;
        const int pages = must(saveBooklet(booklet, folder_.filePath("书.pdf"), budget));
        const QByteArray pdf = testing::contentsOf(folder_.filePath("书.pdf"));
        return pagesIn(pdf) == pages ? pdf : QByteArray();
    }

    static qsizetype pagesIn(const QByteArray& pdf) { return pdf.count("/Type /Page\n"); }

    /// What `paint` draws around a point.
    static QByteArray pixelsOf(const std::function<void(QPainter&, QPointF)>& paint) {
        QImage image(64, 64, QImage::Format_Grayscale8);
        image.fill(Qt::white);
        QPainter painter(&image);
        paint(painter, {32, 32});
        return {reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes()};
    }

    QTemporaryDir folder_;

private slots:
    void theFiveDimensionalPresetFitsTwoPages() {
        for (const Paper paper : {Paper::A4, Paper::Letter}) {
            const QByteArray pdf = pdfOf({{{must(generatedMaze("5d", 1)), "1"}}, paper});
            QCOMPARE(pagesIn(pdf), 1 + 2);
            QVERIFY(pdf.contains(paper == Paper::A4 ? "/MediaBox [0 0 842" : "/MediaBox [0 0 792"));
            QVERIFY(!pdf.contains("/Subtype /Image"));
        }
    }

    void aSeedIsOneLineOfPlainText() {
        const Maze maze = must(generatedMaze("easy", 1));
        // The drawing commands, without the date and the id of the file.
        const auto streamsOf = [&](const std::string& seed) {
            const QByteArray pdf = pdfOf({{{maze, seed}}});
            return pdf.first(pdf.lastIndexOf("endstream")).sliced(pdf.indexOf("/Type /Catalog"));
        };
        QCOMPARE(streamsOf("a\n\n\tb"), streamsOf("a b"));
        QVERIFY(streamsOf("<b>a b</b>") != streamsOf("a b"));
        QVERIFY(streamsOf("a &b") != streamsOf("a b"));
        const QByteArray pdf = pdfOf({{{maze, ") >> /JavaScript (\\ endobj"}}});
        QCOMPARE(pagesIn(pdf), 2);
        QVERIFY(!pdf.contains("JavaScript"));
    }

    void smallPuzzlesSharePagesAndSolutionsStartANewOne() {
        Booklet booklet{std::vector(3, Booklet::Entry{must(generatedMaze("easy", 1))})};
        QCOMPARE(pagesIn(pdfOf(booklet)), 1 + 2);
        booklet.solutions = true;
        QCOMPARE(pagesIn(pdfOf(booklet)), 1 + 2 + 2);
    }

    void platesHoldEveryCellOnce() {
        const QSizeF room(1600, 2100);
        for (const std::vector<int>& size : {std::vector{100, 100},
                                             {500, 2, 2},
                                             {10, 10, 4, 2, 2},
                                             {3, 3, 1, 1, 200},
                                             {8, 8, 9, 7, 2},
                                             {45, 45, 2}}) {
            const Plates plates = cutIntoPlates(Shape(size), room);
            const Atlas& atlas = plates.atlas;
            std::vector<int> times(atlas.shape().cellCount());
            for (const Plate& plate : plates.pages) {
                QVERIFY(plate.area.width() <= room.width() && plate.area.height() <= room.height());
                for (const Patch& patch : plate.patches) {
                    QVERIFY(plate.area.contains(atlas.rectOf(patch)));
                    std::ranges::for_each(atlas.cellsOf(patch), [&](Cell cell) { ++times[cell]; });
                }
            }
            QCOMPARE(std::ranges::count(times, 1), atlas.shape().cellCount());
        }
    }

    void theAtlasFindsEachCell() {
        const Shape shape(std::array{3, 2, 2, 2, 3});
        for (const Atlas& atlas : {Atlas(shape), Atlas(shape, {900, 600}), Atlas(shape, {900, 250}),
                                   Atlas(shape, {90, 900}), Atlas(shape, {600, 600}, 5)}) {
            for (Cell cell = 0; cell < shape.cellCount(); ++cell) {
                QCOMPARE(atlas.cellAt(atlas.centre(cell)), cell);
                QVERIFY(atlas.bounds().contains(atlas.cellRect(cell)));
                for (const Way side : sides) {
                    const std::optional<Cell> next = atlas.neighbour(cell, side);
                    QVERIFY(!next || atlas.neighbour(*next, opposite(side)) == cell);
                }
            }
            QVERIFY(!atlas.cellAt({1, 1}));
        }
    }

    void boardsWrapToTheirRoom() {
        const auto cellIn = [](const Atlas& atlas, QSizeF room) {
            const QSizeF size = atlas.bounds().size();
            return size.scaled(room, Qt::KeepAspectRatio).width() / size.width() * Atlas::cellSide;
        };
        const Shape small(std::array{4, 4, 2, 2, 2});
        const QSizeF window(900, 500);
        const Atlas wide(small, window);
        QVERIFY(wide.keepsLayers() && wide.layerRules().size() == 1);
        QVERIFY(cellIn(wide, window) > 1.8 * cellIn(Atlas(small), window));

        const Shape row(std::array{8, 8, 6});
        const QSizeF page(1840, 2480);
        const Atlas tall(row, page);
        QVERIFY(!tall.keepsLayers() && tall.layerRules().empty());
        QVERIFY(cellIn(tall, page) > 2.4 * cellIn(Atlas(row), page));
        QVERIFY(Atlas(row, QSizeF()).bounds().isValid());
    }

    void everySymbolDiffersWithoutColour() {
        std::multiset<QByteArray> pictures{pixelsOf([](QPainter&, QPointF) {})};
        for (int portal = 0; portal < portalPatterns; ++portal) {
            pictures.insert(pixelsOf([&](QPainter& painter, QPointF at) {
                paintPortal(painter, at, portal, Inks::black());
            }));
        }
        for (const Way way : ways) {
            pictures.insert(pixelsOf([&](QPainter& painter, QPointF at) {
                paintLink(painter, at, way, Inks::black());
            }));
        }
        for (const Wall wall : wallKinds) {
            pictures.insert(pixelsOf([&](QPainter& painter, QPointF at) {
                paintWall(painter, at, Way::Right, wall, Inks::black());
            }));
            if (wall != Wall::Bounce) {
                pictures.insert(pixelsOf([&](QPainter& painter, QPointF at) {
                    paintWall(painter, at + QPointF(Atlas::cellSide, 0), Way::Left, wall,
                              Inks::black());
                }));
            }
        }
        QCOMPARE(std::set(pictures.begin(), pictures.end()).size(), pictures.size());
    }

    void picturesCanBeReadBack() {
        const Maze maze = must(generatedMaze("4d", 1));
        const auto saved = [&](const QString& name, bool withSolution) {
            must(savePicture(maze, withSolution, pictureFormatOf(name).value(),
                             folder_.filePath(name)));
            return testing::contentsOf(folder_.filePath(name));
        };
        const QImage puzzle = QImage::fromData(saved("a.PNG", false));
        QVERIFY(puzzle.width() > 1000);
        QVERIFY(QImage::fromData(saved("a.png", true)) != puzzle);

        QXmlStreamReader svg(saved("a.svg", true));
        int texts = 0;
        while (!svg.atEnd()) {
            texts +=
                svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text" ? 1 : 0;
        }
        QVERIFY(!svg.hasError() && texts > maze.cellCount());

        QVERIFY(!saved("a.json", false).contains("moves"));
        const QJsonObject object = must(json::parse(saved("a.json", true))).toObject();
        MazeSession session({}, must(readMaze(object)));
        must(playMoves(session, must(game().splitMoves(toUtf8(object["moves"].toString())))));
        QCOMPARE(session.outcome(), Outcome::Won);
    }

    void aFailedBookletLeavesTheOldFile() {
        const Booklet booklet{{{must(generatedMaze("easy", 1))}}};
        const QString path = folder_.filePath("old.pdf");
        testing::writeFile(path, "old");
        Budget budget;
        VERIFY_FAILS_WITH(saveBooklet(booklet, folder_.filePath("none/a.pdf"), budget),
                          "folder does not exist");
        budget.cancel();
        VERIFY_FAILS_WITH(saveBooklet(booklet, path, budget), "cancelled");
        QCOMPARE(testing::contentsOf(path), "old");
    }
};

} // namespace puzzlebox::maze

TEST_ENTRY_WITH(QGuiApplication, print_test, puzzlebox::maze::PrintTest)
#include "print_test.moc"
