#include "core/library/library.h"
#include "core/library/tables/packed_game.h"

#include <QSqlQuery>
// What Train and Home read. None of it may wait for a long list of games.

namespace puzzlebox {

Result<std::vector<ExerciseAttempt>> Library::exercises() {
    std::vector<ExerciseAttempt> attempts;
    TRY(database_.run(R"(SELECT game, seed, source, puzzle_hash, summary, id, finished
           FROM games INDEXED BY exercises JOIN records USING (number)
           WHERE origin IN ('level', 'drill') AND hidden = 0 ORDER BY date)",
                      {}, [&](const QSqlQuery& row) {
                          attempts.push_back({textAt(row, 0), textAt(row, 1), textAt(row, 2),
                                              row.value(3).toLongLong(),
                                              unpackSummary(row.value(4).toByteArray())});
                          attempts.back().summary.id = textAt(row, 5);
                          attempts.back().summary.unfinished = !row.value(6).toBool();
                      }));
    for (ExerciseAttempt& attempt : attempts) {
        if (const Result<const Game*> game = findGame(catalog_, attempt.game)) {
            rebuildSummary(**game, attempt.summary);
        }
    }
    return attempts;
}

Result<std::map<QDate, int>> Library::gamesByDay(QDate first) {
    // Every time zone's days begin on a quarter of an hour.
    constexpr qint64 quarter = qint64{15} * 60 * 1000;
    std::map<QDate, int> days;
    TRY(database_.run(
        R"(SELECT min(date), count(*) FROM games
           WHERE date >= ? AND hidden = 0 AND origin <> ? GROUP BY date / ?)",
        {first.startOfDay().toMSecsSinceEpoch(), sqlText(originNames[Origin::Received]), quarter},
        [&](const QSqlQuery& row) {
            days[QDateTime::fromMSecsSinceEpoch(row.value(0).toLongLong()).date()] +=
                row.value(1).toInt();
        }));
    return days;
}

Result<bool> Library::hasResults() {
    TRY_LET(
        found,
        database_.scalar(
            "SELECT 1 FROM games WHERE finished AND hidden = 0 AND origin NOT IN ('level', 'drill', 'received') LIMIT 1"));
    return found.isValid();
}

} // namespace puzzlebox
