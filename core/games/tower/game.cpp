#include "core/games/tower/game.h"

#include "core/games/tower/coach/coach.h"
#include "core/games/tower/export_command.h"
#include "core/games/tower/generator/params_json.h"
#include "core/games/tower/images/embedding.h"
#include "core/games/tower/rules/rules.h"
#include "core/games/tower/teacher/teacher.h"
#include "core/model/game_of.h"

namespace puzzlebox::tower {

namespace {

std::vector<Message> prepareParams(QJsonObject& parameters, const QString& folder) {
    std::vector<Message> warnings = embedPictures(parameters, folder);
    std::ranges::move(adaptParams(parameters), std::back_inserter(warnings));
    return warnings;
}

} // namespace

const Game& game() {
    static const TowerCoach coach;
    static const TowerTeacher teacher;
    static const GameOf<MagicTower> entry(&coach, &teacher, nullptr, {exportCommand()},
                                          prepareParams);
    return entry;
}

} // namespace puzzlebox::tower
