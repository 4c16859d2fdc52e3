// What keeps a library from losing games: deletions that can be undone, and the daily round.
// Each query repeats `hidden <> 0`, since SQLite uses a partial index only on its very words.

#include "core/library/library.h"
#include "core/library/tables/record_rows.h"

namespace puzzlebox {
namespace {

constexpr int unreadableMark = -1;

} // namespace

Result<> Library::remove(const std::vector<std::string>& ids) {
    TRY(ids.size() > 1 ? backups().make(database_, Backup::Kind::Deletion) : Result<>());
    return writeDurably([&]() -> Result<> {
        TRY_LET(last, lastDeletion());
        // Its date tells a deletion from every other, whatever the clock does.
        const qint64 date = std::max(currentDate(), last.date + 1);
        for (const std::string& id : ids) {
            TRY(database_.run("UPDATE games SET hidden = ? WHERE id = ? AND hidden = 0",
                              {date, sqlText(id)}));
        }
        return {};
    });
}

Result<Deletion> Library::lastDeletion() {
    Deletion last;
    TRY(database_.run(R"(SELECT hidden, count(*) FROM games WHERE hidden <> 0 AND hidden > 0
                         GROUP BY hidden ORDER BY hidden DESC LIMIT 1)",
                      {}, [&](const QSqlQuery& row) {
                          last = {row.value(0).toLongLong(), row.value(1).toInt()};
                      }));
    return last;
}

Result<> Library::undo(const Deletion& deletion) {
    return writeDurably([&] {
        return database_.run("UPDATE games SET hidden = 0 WHERE hidden <> 0 AND hidden = ?",
                             {qint64{deletion.date}});
    });
}

Result<> Library::quarantine(std::string_view id) {
    return database_.run("UPDATE games SET hidden = ? WHERE id = ? AND hidden = 0",
                         {unreadableMark, sqlText(id)});
}

Result<> Library::readmitReadable() {
    std::vector<std::string> ids;
    TRY(database_.run("SELECT id FROM games WHERE hidden <> 0 AND hidden = ?", {unreadableMark},
                      [&](const QSqlQuery& row) { ids.push_back(textAt(row, 0)); }));
    for (const std::string& id : ids) {
        if (load(id)) {
            TRY(database_.run("UPDATE games SET hidden = 0 WHERE id = ?", {sqlText(id)}));
        }
    }
    return {};
}

Result<> Library::upkeep(const QDateTime& now) {
    TRY(database_.checkIntegrity());
    TRY(readmitReadable());
    TRY_LET(anyGame, database_.scalar("SELECT 1 FROM games LIMIT 1"));
    // A new library that awaits its games must not push out the copies that have them.
    if (!anyGame.isValid() || backups().hasDaily(now.date()) || backups().awaitsRecovery()) {
        return {};
    }
    TRY(backups().make(database_, Backup::Kind::Daily, now));
    return database_.run("DELETE FROM games WHERE hidden <> 0 AND hidden BETWEEN 1 AND ?",
                         {now.addDays(-Deletion::daysKept).toMSecsSinceEpoch()});
}

Result<> Library::indexOldGames() {
    std::vector<std::pair<qint64, Date>> rows;
    TRY(database_.run("SELECT number, date FROM games WHERE puzzle_hash IS NULL", {},
                      [&](const QSqlQuery& row) {
                          rows.emplace_back(row.value(0).toLongLong(), row.value(1).toLongLong());
                      }));
    const auto loadRow = [this](qint64 number) -> Result<std::unique_ptr<Session>> {
        TRY_LET(record, readRecordRows(database_, number));
        TRY_LET(game, findGame(catalog_, record.game));
        return game->load(std::move(record));
    };
    return rows.empty() ? Result<>() : database_.write([&]() -> Result<> {
        TRY(database_.run("UPDATE games SET puzzle_hash = 0 WHERE puzzle_hash IS NULL"));
        for (const auto& [number, date] : rows) {
            if (const auto session = loadRow(number)) {
                Summary summary = (*session)->summary();
                summary.date = date;
                TRY(database_.run(
                    "UPDATE games SET puzzle_hash = ?, summary = ? WHERE number = ?",
                    {qint64{(*session)->puzzleHash()}, packSummary(summary), number}));
            }
        }
        return {};
    });
}

Result<> Library::emptyLog() {
    bool blocked = false;
    TRY(database_.run("PRAGMA wal_checkpoint(TRUNCATE)", {},
                      [&](const QSqlQuery& row) { blocked = row.value(0).toBool(); }));
    return blocked ? failure(busyLibraryPhrase, path()) : Result<>();
}

} // namespace puzzlebox
