#include "app/cli/command.h"
#include "core/formats/json.h"
#include "core/formats/text.h"

#include <QFileInfo>

namespace puzzlebox::cli {
namespace {

Result<Settings> settingsFrom(const Game& game, const CommandLine& line) {
    const std::string preset = line.has("preset") ? toUtf8(line.value("preset")) : "normal";
    TRY_LET(settings, Settings(game.info().settings).withPreset(preset));
    for (const QString& assignment : line.values("set")) {
        TRY(settings.assign(toUtf8(assignment)));
    }
    return settings;
}

Result<int> countFrom(const CommandLine& line) {
    const std::string text = line.has("count") ? toUtf8(line.value("count")) : "1";
    const std::optional<int> count = parseNumber<int>(trimmed(halfWidth(text)));
    if (!count || *count < 1) {
        return failure(PHRASE("cli", "The count cannot be “%1”: use a whole number from 1 up."),
                       excerpt(text));
    }
    return *count;
}

Result<QJsonObject> parametersFrom(const Game& game, const QString& path) {
    TRY_LET(parameters, json::readObjectFile(path));
    if (const Embedder embed = game.embedder()) {
        for (const Message& warning : embed(parameters, QFileInfo(path).path())) {
            printError(warning);
        }
    }
    return parameters;
}

Result<> generatePuzzles(Invocation& invocation) {
    const CommandLine& line = invocation.line();
    TRY_LET(game, invocation.game());
    TRY_LET(settings, settingsFrom(*game, line));
    TRY_LET(count, countFrom(line));
    TRY_LET(parameters,
            line.has("params") ? parametersFrom(*game, line.value("params")) : QJsonObject());
    TRY_LET(seed, line.has("seed") ? Seed::parse(toUtf8(line.value("seed"))) : Seed::random());
    for (int made = 0; made < count; ++made, seed = seed.next()) {
        const Stopwatch stopwatch;
        Budget budget;
        const QDate day = line.has("preset") || line.has("set") ? QDate() : dayOfSeed(seed.text());
        TRY_LET(record, line.has("params") ? game->generate(parameters, settings, seed, budget)
                        : day.isValid()    ? game->generateDaily(weekdayOf(day), seed, budget)
                                           : game->generate(settings, seed, budget));
        QJsonObject puzzle = puzzleJson(*game, record.puzzle);
        puzzle["settings"] = toQString(record.settings);
        puzzle["seed"] = toQString(record.seed);
        puzzle["ms"] = stopwatch.milliseconds();
        print(puzzle);
    }
    return {};
}

} // namespace

Command generateCommand() {
    return {
        .name = "generate",
        .operands = "GAME",
        .summary = PHRASE("cli", "Prints new puzzles."),
        .options = {{"preset", "P", PHRASE("cli", "The preset to start from.")},
                    {"set", "KEY=VALUE", PHRASE("cli", "Changes one setting; may be repeated.")},
                    {"params", "FILE",
                     PHRASE("cli",
                            "A JSON file of generator parameters, which override the settings.")},
                    {"seed", "S", PHRASE("cli", "A number or words; random if left out.")},
                    {"count", "N",
                     PHRASE("cli", "How many puzzles, from seeds S, S+1 and so on.")}},
        .run = generatePuzzles};
}

} // namespace puzzlebox::cli
