#include "core/formats/json.h"
#include "core/games/tower/mota/export.h"
#include "tests/core/games/tower/towers.h"

#include <QTemporaryDir>

namespace puzzlebox::tower {

using namespace testing;

class TowerExportTest : public QObject {
    Q_OBJECT

    static Tower twoFloors(const char* top = "03 Gr dn") {
        return sketch({{"dn Ky Dy 00 ++", "up"}, {top}});
    }

    /// What follows the assignment on a script's first line.
    static QJsonValue script(const MotaProject& project, const QString& name) {
        const QByteArray text = project["project/" + name + ".js"];
        return must(json::parse(text.mid(text.indexOf('\n'))));
    }

private slots:
    void floorsUseTheEnginesTiles() {
        const MotaProject project = must(motaProject(twoFloors()));
        const QJsonValue first = script(project, "floors/F1");
        QCOMPARE(first["map"][1].toArray(),
                 (QJsonArray{2, 88, 21, 81, 201, 1, 2, 2, 2, 2, 2, 2, 2}));
        QCOMPARE(first["changeFloor"].toObject().keys(), QStringList{"1,2"});
        QCOMPARE(first["events"]["6,1"]["canBreak"], QJsonValue(false));
        QVERIFY(first["events"]["5,1"].isUndefined());
        QCOMPARE(script(project, "floors/F2")["afterBattle"]["1,1"][0]["type"].toString(), "win");
        QCOMPARE(script(project, "data")["firstData"]["levelUp"][1]["need"].toString(), "2");
        QCOMPARE(script(project, "enemys").toObject().size(), 4);
    }

    void theReplayBelongsToTheTower() {
        Tower tower = twoFloors();
        tower.par = must(parseRoute("R D F2 PL C"));
        const MotaProject project = must(motaProject(tower));
        const QJsonValue replay = must(json::parse(project["route.h5route"]));
        QCOMPARE(replay["route"].toString(), "RDFF2:tL:I47:I50:");
        QCOMPARE(replay["name"], script(project, "data")["firstData"]["name"]);
        QVERIFY(replay["name"] !=
                script(must(motaProject(twoFloors())), "data")["firstData"]["name"]);
    }

    void aReplayCannotBeTakenForCompressedText() {
        Tower tower = twoFloors();
        for (const char* moves : {"L L L U R R U U U", "R R"}) {
            tower.par = must(parseRoute(moves));
            const QJsonValue replay = must(json::parse(must(motaProject(tower))["route.h5route"]));
            QCOMPARE(replay["route"].toString(), "U0000000" + QString(moves).remove(' '));
        }
    }

    void itemsAreWrittenOnlyIfTheStockOnesWillNotDo() {
        const MotaProject stock = must(motaProject(twoFloors()));
        QVERIFY(!stock.contains("project/items.js"));
        QCOMPARE(script(stock, "data")["values"]["redGem"].toInt(), 2);
        const MotaProject own = must(motaProject(twoFloors("03 Pr dn")));
        QVERIFY(
            script(own, "items")["redPotion"]["itemEffect"].toString().contains("hp += [50,70]["));
    }

    void namesStayText() {
        Tower tower = twoFloors();
        tower.monsters[0].name = "\"$${1+1}\\d 史";
        QCOMPARE(script(must(motaProject(tower)), "enemys")["greenSlime"]["name"].toString(),
                 "\"$＄{1+1}＼d 史");
    }

    void namesCannotEndAScriptOrAddMarkup() {
        Tower tower = twoFloors();
        tower.monsters[0].name = "</script>\u2028\u2029\t[a]\b\f\r\n\x1b";
        const MotaProject project = must(motaProject(tower));
        QCOMPARE(script(project, "enemys")["greenSlime"]["name"].toString(),
                 "＜/script>   [a]     ");
        for (const QByteArray& file : project) {
            QVERIFY(!file.contains("</") && !file.contains("\u2028"));
        }
    }

    void atMostTwentyFourTypesFit() {
        Tower tower = twoFloors();
        tower.monsters.resize(24);
        QCOMPARE(script(must(motaProject(tower)), "enemys").toObject().size(), 24);
        tower.monsters.resize(25);
        VERIFY_FAILS_WITH(motaProject(tower), "25 monster types");
    }

    void onlyDifferentFilesAreInTheWay() {
        const QTemporaryDir root;
        const QString folder = root.filePath("张三 é/tower");
        const MotaProject project = must(motaProject(twoFloors()));
        QVERIFY(filesInTheWay(project, folder).isEmpty());
        must(writeProject(project, folder));
        QVERIFY(filesInTheWay(project, folder).isEmpty());
        writeFile(folder + "/route.h5route", "mine");
        QCOMPARE(filesInTheWay(project, folder), QStringList{"route.h5route"});
        VERIFY_FAILS_WITH(writeProject(project, folder + "/route.h5route"), "cannot be written");
    }
};

} // namespace puzzlebox::tower

TEST_ENTRY(export_test, puzzlebox::tower::TowerExportTest)
#include "export_test.moc"
