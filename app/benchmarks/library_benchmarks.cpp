#include "app/benchmarks/library_benchmarks.h"

#include "app/benchmarks/measuring.h"
#include "core/games/catalog.h"
#include "core/library/data_folder.h"
#include "core/library/exchange/export.h"
#include "core/library/exchange/import.h"
#include "core/scores/scoreboard.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace puzzlebox::cli {
namespace {

/// Random moves of every game, each committed to a scratch library as it is made.
Result<QJsonObject> timeSaving(const EngineContext& context) {
    const QTemporaryDir folder;
    TRY_LET(library, Library::open(DataFolder(folder.path()).library(), catalog()));
    Rng rng(1);
    std::vector<double> times;
    for (Seed seed(1); times.size() < 5000; seed = seed.next()) {
        const Game& game = *rng.pick(catalog());
        TRY_LET(record, game.generate(Settings(game.info().settings), seed, context.budget));
        TRY_LET(session, game.load(record));
        while (session->lastFrame() < 200 && !session->legalMoves().empty()) {
            TRY(playMoves(*session, {rng.pick(session->legalMoves())}));
            const Stopwatch stopwatch;
            TRY(library->save(*session));
            times.push_back(stopwatch.milliseconds());
        }
    }
    return timingFigures(times);
}

/// What History does before it paints, on a connection that has read nothing yet.
Result<double> timeListing(const QString& path, const Game& game) {
    std::vector<double> times;
    for (int round = 0; round < 5; ++round) {
        const CpuTimer timer;
        TRY_LET(library, Library::open(path, catalog()));
        TRY_LET(games, library->finished(game));
        const Scoreboard scores(game.info(), games);
        times.push_back(timer.milliseconds());
    }
    return timingFigures(times)["median_ms"].toDouble();
}

Result<QJsonObject> timeLargeLibrary(int count, const EngineContext& context) {
    const QTemporaryDir folder;
    const QString exported = folder.filePath("export.json");
    TRY_LET(game, findGame(catalog(), "sliding"));
    TRY_LET(source, Library::open(folder.filePath("source.sqlite"), catalog()));
    TRY_LET(target, Library::open(folder.filePath("target.sqlite"), catalog()));
    // The board is small, so that no large table hides the memory used.
    TRY(fillLibrary(*source, *game, "size=3x3", count, context));

    TRY_LET(listing, timeListing(source->path(), *game));
    QJsonObject figures{{"list_cpu_ms", listing}, {"list_peak_mb", peakMegabytes()}};

    const CpuTimer csv;
    TRY(exportCsv(*source, catalog(), folder.filePath("export.csv"), context.budget));
    figures["export_csv_cpu_ms"] = csv.milliseconds();
    const CpuTimer json;
    TRY(exportJson(*source, catalog(), exported, context.budget));
    figures["export_json_cpu_ms"] = json.milliseconds();
    figures["export_peak_mb"] = peakMegabytes();
    figures["file_mb"] = QFileInfo(exported).size() >> 20;

    const CpuTimer check;
    TRY_LET(plan, planImport(*target, exported, {}, context.budget));
    figures["import_check_cpu_ms"] = check.milliseconds();
    const CpuTimer merge;
    TRY_LET(tally, applyImport(*target, plan));
    figures["import_merge_cpu_ms"] = merge.milliseconds();
    figures["import_peak_mb"] = peakMegabytes();
    figures["games"] = tally.added;
    return figures;
}

} // namespace

std::vector<Benchmark> libraryBenchmarks() {
    return {{"library-save", timeSaving},
            {"library-10k", std::bind_front(timeLargeLibrary, 10'000)},
            {"library-100k", std::bind_front(timeLargeLibrary, 100'000)}};
}

} // namespace puzzlebox::cli
