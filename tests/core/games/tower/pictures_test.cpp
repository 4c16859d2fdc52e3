#include "core/formats/json.h"
#include "core/games/tower/generator/params_json.h"
#include "core/games/tower/images/embedding.h"
#include "core/games/tower/images/sheet.h"
#include "core/games/tower/mota/export.h"
#include "core/games/tower/world/tower_json.h"
#include "tests/core/games/tower/towers.h"

#include <QTemporaryDir>

namespace puzzlebox::tower {

using namespace testing;

class PicturesTest : public QObject {
    Q_OBJECT

    static QColor colourAt(int column, int row) { return {40 + 100 * column, 40 + 60 * row, 7}; }
    static QColor colourOf(const Picture& picture) { return imageOf(picture).pixelColor(16, 16); }

    /// The parameters and the warnings.
    std::pair<Params, QString> embed(const QByteArray& text) const {
        QJsonObject file = must(json::parse(text)).toObject();
        const std::vector<Message> warnings = embedPictures(file, folder_.path());
        return {must(paramsFrom(json::compact(file))), Message::joined(warnings).text()};
    }

    Params illustrated() const {
        return embed(R"({"mapCount": 1, "enemyCount": 2,
            "enemyTemplates": [{"hp": 400, "atk": 100, "def": 30, "Image": ["图.png", 1, 2]}],
            "items": {"key": [{"value": 70, "key": ["图.png", 0, 0], "door": ["图.png", 1, 0]}],
                "pickaxe": {"image": ["图.png", 0, 1]}, "greenKey": {"door": ["图.png", 0, 1]},
                "equips": [{"value": [{"field": "def", "value": 5}], "image": ["图.png", 0, 2]}],
                "redJewel": [{"value": [{"field": "atk", "value": 2}], "image": ["图.png", 1, 1]},
                             {"value": [{"field": "atk", "value": 3}]}]}})")
            .first;
    }

    QTemporaryDir folder_;

private slots:
    void initTestCase() {
        QImage sheet(64, 96, QImage::Format_RGB32);
        for (int y = 0; y < sheet.height(); ++y) {
            for (int x = 0; x < sheet.width(); ++x) {
                sheet.setPixelColor(x, y, colourAt(x / 32, y / 32));
            }
        }
        QVERIFY(sheet.save(folder_.filePath("图.png")));
    }

    void tilesReachTheTowerAndStayInItsJson() {
        const Params params = illustrated();
        QVERIFY(must(paramsFrom(json::compact(paramsJson(params)))) == params);
        const Tower built = must(towerFrom(params));
        const Tower tower = must(readTower(towerJson(built)));
        QVERIFY(tower == built);
        const auto colour = [&](Tile tile) { return colourOf(tower.pictureOf(tile, 0)); };
        QCOMPARE(colour(Tile::monster(0)), colourAt(1, 2));
        QCOMPARE(colour(Tile::pickup(Item::YellowKey)), colourAt(0, 0));
        QCOMPARE(colour(Tile::door(Item::YellowKey)), colourAt(1, 0));
        QCOMPARE(colour(Tile::door(Item::GreenKey)), colourAt(0, 1));
        QCOMPARE(colour(Tile::pickup(Item::Pickaxe)), colourAt(0, 1));
        QCOMPARE(colour(Tile::pickup(Item::Shield1)), colourAt(0, 2));
        QCOMPARE(colour(Tile::pickup(Item::RedGem)), colourAt(1, 1));
        QVERIFY(tower.pictureOf(Tile::pickup(Item::RedGem), 1).isEmpty());
        QVERIFY(tower.pictureOf(Tile::monster(1), 0).isEmpty());
    }

    void aWholeImageKeepsItsShape() {
        const QImage image = imageOf(
            embed(R"({"items": {"fly": {"image": "图.png"}}})").first.carriedPictures.back());
        QCOMPARE(image.pixelColor(1, 16).alpha(), 0);
        QCOMPARE(image.pixelColor(20, 29), colourAt(1, 2));
    }

    void aPictureThatCannotBeReadIsNamedAndLeftOut() {
        writeFile(folder_.filePath("text.png"), "no picture");
        writeFile(folder_.filePath("cut.png"), contentsOf(folder_.filePath("图.png")).left(70));
        QImage vast(4200, 4200, QImage::Format_Mono);
        vast.fill(0);
        QVERIFY(vast.save(folder_.filePath("vast.png")));
        for (const auto& [picture, cause] : {std::pair(R"(["gone.png", 0, 0])", "There is no file"),
                                             {R"(".")", "is a folder"},
                                             {R"("text.png")", "is not a PNG"},
                                             {R"("cut.png")", "is damaged"},
                                             {R"("vast.png")", "too large"},
                                             {R"(["图.png", 2, 0])", "has 2×3 tiles"},
                                             {R"(["图.png", 0, -1])", "“y” must be"},
                                             {R"(["图.png"])", "[file, x, y]"},
                                             {"7", "[file, x, y]"}}) {
            const auto [params, warning] =
                embed(QByteArray(R"({"items": {"fly": {"image": )") + picture + "}}}");
            QVERIFY2(warning.startsWith("items.fly.image") && warning.contains(cause),
                     qUtf8Printable(warning));
            QVERIFY(params == paramsOf("short"));
        }
    }

    void damagedPixelsAreRefused() {
        VERIFY_FAILS_WITH(paramsFrom(R"({"items": {"fly": {"image": {"pixels": "AAAA"}}}})"),
                          "In items.fly: A picture is damaged");
        QJsonObject object = sketchJson({{"dn 03"}});
        object["images"] = QJsonObject{{"red_door", QJsonObject{{"pixels", QString(5464, '?')}}}};
        VERIFY_FAILS_WITH(readTower(object), "In red_door: A picture is damaged");
    }

    void notesCarryAPictureInStrips() {
        const Tower tower = sketch({{"dn 03"}});
        const Picture picture = fitted(must(readSheet(folder_.filePath("图.png"))));
        const std::vector<std::string> strips = Notes::picturing(2, picture);
        Notes notes;
        must(notes.add(tower, strips[0]));
        VERIFY_FAILS_WITH(notes.add(tower, strips[2]), "missing or damaged");
        QVERIFY(notes.appliedTo(tower) == tower);
        for (const std::string& strip : strips) {
            QVERIFY(strip.size() <= Event::longestText);
            must(notes.add(tower, strip));
        }
        const Tower pictured = notes.appliedTo(tower);
        QVERIFY(pictured.monsters[2].picture == picture);
        must(notes.add(tower, Notes::picturing(2, {}).front()));
        QVERIFY(notes.appliedTo(pictured) == tower);
        QVERIFY(!notes.add(tower, Notes::picturing(4, picture).front()));
    }

    void anExportHoldsThePictures() {
        const Tower tower = must(towerFrom(illustrated()));
        const MotaProject project = must(motaProject(tower));
        const auto script = [&](const QString& name) {
            const QByteArray text = project["project/" + name + ".js"];
            return must(json::parse(text.mid(text.indexOf('\n'))));
        };
        const auto colour = [&](const QJsonValue& entry) {
            const QImage frames =
                QImage::fromData(project["project/images/" + entry["bigImage"].toString()]);
            const bool loaded =
                script("data")["main"]["images"].toArray().contains(entry["bigImage"]);
            return loaded && frames.size() == QSize(128, 32) ? frames.pixelColor(16, 16) : QColor();
        };
        const int door = tower.floors[0].find(Tile::door(Item::YellowKey)).value();
        const QString at = QString("%1,%2").arg(columnOf(door)).arg(rowOf(door));
        QCOMPARE(colour(script("floors/F1")["events"][at]), colourAt(1, 0));
        const QJsonObject monsters = script("enemys").toObject();
        QCOMPARE(std::ranges::count(monsters.keys(), colourAt(1, 2),
                                    [&](const QString& id) { return colour(monsters[id]); }),
                 1);
        must(writeProject(project, folder_.filePath("export")));
        QVERIFY(QFile::exists(folder_.filePath("export/project/images")));
    }
};

} // namespace puzzlebox::tower

TEST_ENTRY(pictures_test, puzzlebox::tower::PicturesTest)
#include "pictures_test.moc"
