#include "core/games/tower/export_command.h"

#include "core/games/tower/mota/export.h"
#include "core/games/tower/rules/rules.h"
#include "core/model/playthrough.h"

#include <QDir>
#include <QJsonArray>

namespace puzzlebox::tower {
namespace {

Result<QJsonObject> exportTower(const CommandInput& input) {
    std::optional<Tower> tower;
    TRY(input.eachPuzzle([&](const Session& session, const InputItem& /*item*/) -> Result<> {
        if (tower) {
            return failure(PHRASE("tower", "A folder holds one tower, and this is a second."));
        }
        tower = Playthrough<MagicTower>::of(session).puzzle();
        return {};
    }));
    const QString folder = input.option("out").value();
    if (!tower || folder.isEmpty()) {
        return failure(PHRASE("tower", "Give one tower, and a folder for --out."));
    }
    TRY_LET(project, motaProject(*tower));
    if (const QStringList inTheWay = filesInTheWay(project, folder);
        !inTheWay.isEmpty() && !input.option("force")) {
        return failure(
            PHRASE(
                "tower",
                "Nothing was written, because these files would be replaced: %1. Choose another folder, or add --force."),
            inTheWay.join(", "));
    }
    TRY(writeProject(project, folder));
    return QJsonObject{{"out", QDir::toNativeSeparators(folder)},
                       {"files", QJsonArray::fromStringList(project.keys())},
                       {"hp", qint64{tower->parHp}}};
}

} // namespace

GameCommand exportCommand() {
    return {.name = "export-tower",
            .summary = PHRASE(
                "tower", "Writes a tower as a mota-js project, with its par route as a replay."),
            .options = {{"out", "DIR", PHRASE("tower", "The folder to write to.")},
                        {"force", "", PHRASE("tower", "Replaces files that are already there.")}},
            .required = {"out"},
            .run = exportTower};
}

} // namespace puzzlebox::tower
