#include "app/cli/command.h"
#include "core/scores/scoreboard.h"

#include <QJsonArray>

#include <algorithm>

namespace puzzlebox::cli {
namespace {

struct HistoryLine {
    const GameInfo* info;
    Summary game;
    Averages averages;
};

QJsonObject lineJson(const HistoryLine& line) {
    const Summary& game = line.game;
    QJsonObject object{{"id", toQString(game.id)},
                       {"game", toQString(line.info->id)},
                       {"finished", isoDate(game.date)},
                       {"status", toQString(outcomeNames[game.outcome])},
                       {"settings", toQString(game.settings)},
                       {"group", game.group},
                       {"origin", toQString(originNames[game.origin])},
                       {"counts", counts(game)}};
    for (std::size_t index = 0; index < game.metrics.size(); ++index) {
        object[toQString(line.info->metrics[index].key)] =
            figureJson(line.info->metrics[index], game.metrics[index]);
    }
    object["time_ms"] = qint64{game.time};
    object["length"] = game.length;
    QJsonArray unfinished;
    for (std::size_t index = 0; index < averageSizes.size(); ++index) {
        const QString key = QString("ao%1_ms").arg(averageSizes[index]);
        object[key] = figureJson(averageTime(*line.info, line.averages[index]));
        if (line.averages[index] == didNotFinish) {
            unfinished.append(key);
        }
    }
    object["dnf_averages"] = unfinished;
    return object;
}

Result<> listHistory(Invocation& invocation) {
    TRY_LET(games, invocation.chosenGames());
    TRY_LET(library, invocation.openLibrary());
    std::vector<HistoryLine> lines;
    for (const Game* game : games) {
        TRY_LET(finished, library->finished(*game));
        const Scoreboard scores(game->info(), finished);
        for (std::size_t index = 0; index < finished.size(); ++index) {
            if (finished[index].outcome != Outcome::Abandoned || invocation.line().has("all")) {
                lines.push_back(
                    {&game->info(), std::move(finished[index]), scores.row(index).averages});
            }
        }
    }
    std::ranges::stable_sort(lines, {}, [](const HistoryLine& line) { return line.game.date; });
    for (const HistoryLine& line : lines) {
        print(lineJson(line));
    }
    return {};
}

} // namespace

Command historyCommand() {
    return {.name = "history",
            .summary = PHRASE("cli", "Lists the finished games, oldest first."),
            .options = {{"game", "GAME", PHRASE("cli", "Only this game.")},
                        {"all", "", PHRASE("cli", "Abandoned games too.")}},
            .run = listHistory};
}

} // namespace puzzlebox::cli
