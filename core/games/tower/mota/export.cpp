#include "core/games/tower/mota/export.h"

#include "core/base/rng.h"
#include "core/formats/text_file.h"
#include "core/games/tower/mota/scripts.h"
#include "core/games/tower/world/tower_json.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>

namespace puzzlebox::tower {
namespace {

QByteArray scriptFile(const QString& variable, const QJsonObject& value) {
    return variable.toUtf8() + " =\n" + QJsonDocument(value).toJson();
}

} // namespace

Result<MotaProject> motaProject(const Tower& tower) {
    TRY_LET(cast, castMonsters(tower));
    // The engine matches saves and replays to a tower by this name.
    const QString name =
        "puzzlebox" + QString::number(stableHash(json::compact(towerJson(tower)).constData()), 36);
    const QJsonObject replay{{"name", name},
                             {"version", "1"},
                             {"hard", ""},
                             {"seed", 1},
                             {"route", replayText(tower.par)}};
    MotaProject project;
    const QMap<QString, QByteArray> images = imageFiles(tower);
    for (const auto& [file, contents] : images.asKeyValueRange()) {
        project["project/images/" + file] = contents;
    }
    project["route.h5route"] = json::compact(replay);
    project["project/data.js"] = scriptFile("var data_a1e2fb4a_e986_4524_b0da_9b7ba7c0874d",
                                            dataScript(tower, name, images.keys()));
    project["project/enemys.js"] =
        scriptFile("var enemys_fcae963b_31c9_42b4_b48c_bb48d09f3f80", monstersScript(tower, cast));
    if (!fitsStockItems(tower)) {
        project["project/items.js"] =
            scriptFile("var items_296f5d02_12fd_4166_a7c1_b5e830c9ee3a", itemsScript(tower));
    }
    for (int floor = 0; floor < tower.floorCount(); ++floor) {
        project["project/floors/" + floorId(floor) + ".js"] =
            scriptFile("main.floors." + floorId(floor), floorScript(tower, floor, cast));
    }
    return project;
}

QStringList filesInTheWay(const MotaProject& project, const QString& folder) {
    QStringList paths;
    for (const auto& [path, contents] : project.asKeyValueRange()) {
        QFile file(QDir(folder).filePath(path));
        if (file.exists() &&
            (!file.open(QIODevice::ReadOnly) || file.read(contents.size() + 1) != contents)) {
            paths.append(QDir::toNativeSeparators(path));
        }
    }
    return paths;
}

Result<> writeProject(const MotaProject& project, const QString& folder) {
    for (const QString& path : project.keys()) {
        if (!QDir().mkpath(QFileInfo(QDir(folder), path).path())) {
            return unwritable(
                folder,
                PHRASE("tower", "a file is in the way of its folders, or permission is missing"));
        }
    }
    for (const auto& [path, contents] : project.asKeyValueRange()) {
        TRY(saveFile(QDir(folder).filePath(path), contents));
    }
    return {};
}

} // namespace puzzlebox::tower
