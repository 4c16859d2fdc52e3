#include "app/cli/library_benchmarks.h"

#include "core/games/catalog.h"
#include "core/library/data_folder.h"
#include "core/library/export.h"
#include "core/library/import.h"
#include "core/play/scoreboard.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <ctime>

namespace puzzlebox::cli {
namespace {

/// Random moves of every game, each committed to a scratch library as it is made.
Result<QJsonObject> timeSaving(const Workshop& workshop) {
    const QTemporaryDir folder;
    TRY_LET(library, Library::open(DataFolder(folder.path()).library(), catalog()));
    Rng rng(1);
    std::vector<double> times;
    for (Seed seed(1); times.size() < 5000; seed = seed.next()) {
        const Game& game = *rng.pick(catalog());
        TRY_LET(record, game.generate(Settings(game.info().settings), seed, workshop.budget));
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

/// Leaves out the waits for the disk and for other programs, except with MSVC's std::clock.
class CpuTimer {
public:
    double milliseconds() const {
        return std::round(1000.0 * static_cast<double>(std::clock() - start_) / CLOCKS_PER_SEC);
    }

private:
    std::clock_t start_ = std::clock();
};

/// Wins of about a hundred moves. The board is small, so that no large table hides the memory used.
Result<std::vector<PackedGame>> sampleSolves(const Game& game, const Workshop& workshop) {
    TRY_LET(settings, Settings::parse(game.info().settings, "size=3x3"));
    Rng rng(1);
    std::vector<PackedGame> solves;
    for (Seed seed(1); solves.size() < 1000; seed = seed.next()) {
        TRY_LET(record, game.generate(settings, seed, workshop.budget));
        TRY_LET(session, game.load(record));
        while (!session->isOver()) {
            std::vector moves{rng.pick(session->legalMoves())};
            if (session->lastFrame() >= 80) {
                TRY_LET(advice, game.coach()->advise(*session, workshop));
                moves = advice.moves;
            }
            TRY(playMoves(*session, moves, rng.between(50, 250)));
        }
        solves.emplace_back(*session);
    }
    return solves;
}

/// One unbroken sitting, so that every game has all its averages.
Result<> fillLibrary(Library& library, const Game& game, int count, const Workshop& workshop) {
    TRY_LET(solves, sampleSolves(game, workshop));
    Date date = 1'700'000'000'000;
    for (int stored = 0; stored < count; stored += static_cast<int>(solves.size())) {
        for (PackedGame& solve : solves) {
            solve.record.id = newRecordId();
            solve.record.started = date;
            date += solve.record.elapsed;
            solve.record.finished = solve.summary.date = date;
        }
        TRY(library.merge(solves, {}, workshop.budget));
    }
    return {};
}

/// Of the whole process so far. Null on systems that have no /proc.
QJsonValue peakMegabytes() {
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly)) {
        return {};
    }
    const QByteArrayList words = status.readAll().simplified().split(' ');
    return words.value(words.indexOf("VmHWM:") + 1).toInt() / 1024;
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

Result<QJsonObject> timeLargeLibrary(int count, const Workshop& workshop) {
    const QTemporaryDir folder;
    const QString exported = folder.filePath("export.json");
    TRY_LET(game, findGame(catalog(), "sliding"));
    TRY_LET(source, Library::open(folder.filePath("source.sqlite"), catalog()));
    TRY_LET(target, Library::open(folder.filePath("target.sqlite"), catalog()));
    TRY(fillLibrary(*source, *game, count, workshop));

    TRY_LET(listing, timeListing(source->path(), *game));
    QJsonObject figures{{"list_cpu_ms", listing}, {"list_peak_mb", peakMegabytes()}};

    const CpuTimer csv;
    TRY(exportCsv(*source, catalog(), folder.filePath("export.csv"), workshop.budget));
    figures["export_csv_cpu_ms"] = csv.milliseconds();
    const CpuTimer json;
    TRY(exportJson(*source, catalog(), exported, workshop.budget));
    figures["export_json_cpu_ms"] = json.milliseconds();
    figures["export_peak_mb"] = peakMegabytes();
    figures["file_mb"] = QFileInfo(exported).size() >> 20;

    const CpuTimer check;
    TRY_LET(plan, planImport(*target, exported, {}, workshop.budget));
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
