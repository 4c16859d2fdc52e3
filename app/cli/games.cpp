#include "app/cli/command.h"
#include "core/games/catalog.h"

#include <QJsonArray>

namespace puzzlebox::cli {
namespace {

QJsonObject settingJson(const Setting& row) {
    constexpr Names<Setting::Kind, 5> kindNames{{"number", "percent", "switch", "choice", "size"}};
    QJsonObject object{{"name", toQString(row.key)},
                       {"label", Message(row.label).text()},
                       {"type", toQString(kindNames[row.kind])},
                       {"default", toQString(row.fallback)}};
    if (row.kind == Setting::Kind::Choice) {
        QJsonArray choices;
        for (const Choice& choice : row.choices) {
            choices.append(toQString(choice.key));
        }
        object["choices"] = choices;
    } else if (row.kind != Setting::Kind::Switch) {
        object["min"] = row.low;
        object["max"] = row.high;
    }
    return object;
}

Result<> listGames(Invocation& /*invocation*/) {
    for (const Game* game : catalog()) {
        const GameInfo& info = game->info();
        QJsonArray presets;
        for (const Preset& preset : info.settings.presets) {
            presets.append(toQString(preset.key));
        }
        QJsonArray settings;
        for (const Setting& row : info.settings.rows) {
            settings.append(settingJson(row));
        }
        print({{"game", toQString(info.id)},
               {"title", Message(info.title).text()},
               {"presets", presets},
               {"settings", settings}});
    }
    return {};
}

} // namespace

Command gamesCommand() {
    return {.name = "games",
            .summary = PHRASE("cli", "Lists each game with its presets and settings."),
            .run = listGames};
}

} // namespace puzzlebox::cli
