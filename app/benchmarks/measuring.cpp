#include "app/benchmarks/measuring.h"

#include "core/coaching/coach.h"

#include <QFile>

namespace puzzlebox {
namespace {

/// Wins of about a hundred moves.
Result<std::vector<PackedGame>> sampleSolves(const Game& game, const Settings& settings,
                                             const EngineContext& context) {

    Rng rng(1);
    std::vector<PackedGame> solves;
    for (Seed seed(1); solves.size() < 1000; seed = seed.next()) {
        TRY_LET(record, game.generate(settings, seed, context.budget));
        TRY_LET(session, game.load(record));
        while (!session->isOver()) {
            std::vector moves{rng.pick(session->legalMoves())};
            if (session->lastFrame() >= 80) {
                TRY_LET(advice, game.coach()->advise(*session, context));
                moves = advice.moves;
            }
            TRY(playMoves(*session, moves, rng.between(50, 250)));
        }
        solves.emplace_back(*session);
    }
    return solves;
}

} // namespace

Result<> fillLibrary(Library& library, const Game& game, std::string_view assignments, int count,
                     const EngineContext& context) {
    TRY_LET(settings, Settings::parse(game.info().settings, assignments));
    TRY_LET(solves, sampleSolves(game, settings, context));
    Date date = 1'700'000'000'000;
    for (int stored = 0; stored < count; stored += static_cast<int>(solves.size())) {
        for (PackedGame& solve : solves) {
            solve.record.id = newRecordId();
            solve.record.started = date;
            date += solve.record.elapsed;
            solve.record.finished = solve.summary.date = date;
        }
        TRY(library.merge(solves, {}, context.budget));
    }
    return {};
}

QJsonValue peakMegabytes() {
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly)) {
        return {};
    }
    const QByteArrayList words = status.readAll().simplified().split(' ');
    return words.value(words.indexOf("VmHWM:") + 1).toInt() / 1024;
}

} // namespace puzzlebox
