#include "core/library/tables/record_rows.h"

#include "core/formats/json.h"
#include "core/library/tables/packed_game.h"

#include <QSqlRecord>

namespace puzzlebox {
namespace {

Result<> writeLiveEvents(Database& database, const QVariant& number,
                         const std::vector<Event>& events) {
    int stored = 0;
    bool continued = true;
    TRY(database.run(
        "SELECT position, event FROM live_events WHERE number = ? ORDER BY position DESC LIMIT 1",
        {number}, [&](const QSqlQuery& row) {
            stored = row.value(0).toInt() + 1;
            continued = stored > 0 && stored <= std::ssize(events) &&
                        textAt(row, 1) == eventText(events[stored - 1]);
        }));
    // Another form of this game has been stored meanwhile, and the two must not be spliced.
    TRY(continued ? Result<>()
                  : database.run("DELETE FROM live_events WHERE number = ?", {number}));
    for (int position = continued ? stored : 0; position < std::ssize(events); ++position) {
        TRY(database.run("INSERT INTO live_events VALUES (?, ?, ?)",
                         {number, position, sqlText(eventText(events[position]))}));
    }
    return {};
}

} // namespace

Result<Record> readRecordRows(Database& database, qint64 number) {
    Record record;
    QByteArray puzzle;
    QByteArray events;
    const auto readGame = [&](const QSqlQuery& row) {
        // A backup is read without being migrated, and may be older than the last column.
        const bool hasSource = row.record().count() > 17;
        record = {.id = textAt(row, 0),
                  .game = textAt(row, 1),
                  .rulesVersion = row.value(9).toInt(),
                  .settings = textAt(row, 2),
                  .seed = textAt(row, 10),
                  .started = row.value(11).toLongLong(),
                  .finished = row.value(3).toBool() ? std::optional<Date>(row.value(4).toLongLong())
                                                    : std::nullopt,
                  .origin = originNames.find(textAt(row, 5)).value_or(Origin::Pasted),
                  .group = row.value(6).toInt(),
                  .input = textAt(row, 12),
                  .timingEstimated = row.value(13).toBool(),
                  .elapsed = row.value(7).toLongLong(),
                  .belated = row.value(16).toBool(),
                  .source = hasSource ? textAt(row, 17) : ""};
        puzzle = row.value(14).toByteArray();
        events = row.value(15).toByteArray();
    };
    TRY(database.read([&]() -> Result<> {
        TRY(database.run(
            R"(SELECT id, game, settings, finished, date, origin, group_number, elapsed, records.*
               FROM games JOIN records USING (number) WHERE number = ?)",
            {number}, readGame));
        if (record.finished) {
            return {};
        }
        return database.run(
            "SELECT event FROM live_events WHERE number = ? ORDER BY position", {number},
            [&](const QSqlQuery& row) { events.append(row.value(0).toByteArray()).append('\n'); });
    }));
    TRY_LET(parsedPuzzle, json::parse(puzzle));
    TRY_LET(parsedEvents, unpackEvents(events));
    record.puzzle = parsedPuzzle.toObject();
    record.events = std::move(parsedEvents);
    return record;
}

Result<> writeRecordRows(Database& database, const Record& record, const Summary& summary,
                         std::int64_t puzzleHash, const QByteArray& events) {
    // A game that comes again takes the place of its deleted or unreadable self.
    TRY(database.run("DELETE FROM games WHERE id = ? AND hidden <> 0", {sqlText(record.id)}));
    TRY_LET(
        number,
        database.scalar(
            R"(INSERT INTO games (id, game, settings, origin, group_number, finished, date, elapsed,
                                  summary, puzzle_hash)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
               ON CONFLICT (id) DO UPDATE SET (group_number, finished, date, elapsed, summary) =
                   (excluded.group_number, excluded.finished, excluded.date, excluded.elapsed,
                    excluded.summary)
                   WHERE NOT finished
               RETURNING number)",
            {sqlText(record.id), sqlText(record.game), sqlText(record.settings),
             sqlText(originNames[record.origin]), record.group, record.finished.has_value(),
             qint64{summary.date}, qint64{record.elapsed}, packSummary(summary),
             qint64{puzzleHash}}));
    if (!number.isValid()) {
        return {};
    }
    TRY(database.run(
        R"(INSERT INTO records (number, rules_version, seed, started, input, timing_estimated, puzzle,
                                events, belated, source)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
           ON CONFLICT (number) DO UPDATE SET (input, events) = (excluded.input, excluded.events)
               WHERE input <> excluded.input OR excluded.events IS NOT NULL)",
        {number, record.rulesVersion, sqlText(record.seed), qint64{record.started},
         sqlText(record.input), record.timingEstimated, json::compact(record.puzzle),
         record.finished ? QVariant(events) : QVariant(), record.belated, sqlText(record.source)}));
    return record.finished ? database.run("DELETE FROM live_events WHERE number = ?", {number})
                           : writeLiveEvents(database, number, record.events);
}

} // namespace puzzlebox
