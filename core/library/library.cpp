#include "core/library/library.h"

#include "core/formats/json.h"
#include "core/library/tables/record_rows.h"
#include "core/library/tables/schema.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace puzzlebox {

namespace {

/// Deleted attempts count too. Of two branches of one attempt, the one that ended first is first.
constexpr const char* laterAttemptQuery = R"(
    SELECT 1 FROM games own JOIN records ours USING (number)
    CROSS JOIN records theirs ON theirs.seed = ours.seed CROSS JOIN games other ON other.number = theirs.number
    WHERE own.id = ? AND other.game = own.game AND other.origin = own.origin
    AND (theirs.started, NOT other.finished, other.date * other.finished, other.id)
        < (ours.started, NOT own.finished, own.date * own.finished, own.id) LIMIT 1)";

} // namespace

Result<std::unique_ptr<Library>> Library::open(const QString& path, Catalog catalog,
                                               std::chrono::milliseconds patience) {
    // SQLite would take a file that a crash has emptied for a new one, and drop its log.
    if (const QFileInfo file(path); file.isFile() && file.size() == 0 &&
                                    !Backups(path).list().empty() &&
                                    !Backups(path).awaitsRecovery()) {
        return failure(damagedLibraryPhrase, QDir::toNativeSeparators(path));
    }
    if (path != Database::inMemory && !QFileInfo::exists(path) && !Backups(path).list().empty()) {
        TRY(Backups(path).awaitRecovery());
    }
    std::unique_ptr<Library> library(new Library(catalog));
    Database& database = library->database_;
    TRY(database.open(path));
    database.setPatience(patience);
    TRY(migrate(database, librarySchema(),
                [&] { return library->backups().make(database, Backup::Kind::Migration); }));
    TRY(database.run("PRAGMA synchronous = NORMAL"));
    TRY(database.run("PRAGMA foreign_keys = ON"));
    TRY(library->indexOldGames());
    return library;
}

Result<> Library::writeDurably(const std::function<Result<>()>& work) {
    TRY(database_.run("PRAGMA synchronous = FULL"));
    Result<> written = database_.write(work);
    TRY(database_.run("PRAGMA synchronous = NORMAL"));
    return written;
}

Result<> Library::save(const Session& session) {
    const Record& record = session.record();
    Summary summary = session.summary();
    summary.date = record.finished.value_or(currentDate());
    return database_.write([&]() -> Result<> {
        TRY(keepOtherForm(record));
        return writeRecordRows(database_, record, summary, session.puzzleHash(),
                               record.finished ? packEvents(record.events) : QByteArray());
    });
}

Result<Record> Library::fetch(std::string_view id) {
    TRY_LET(number, database_.scalar("SELECT number FROM games WHERE id = ? AND hidden <= 0",
                                     {sqlText(id)}));
    if (!number.isValid()) {
        return failure(PHRASE("library", "The library has no game with the id “%1”."), excerpt(id));
    }
    TRY_LET(record, readRecordRows(database_, number.toLongLong()));
    TRY_LET(later, isLaterAttempt(record));
    record.laterAttempt = later;
    return std::move(record);
}

Result<std::unique_ptr<Session>> Library::load(std::string_view id) {
    TRY_LET(record, fetch(id));
    TRY_LET(game, findGame(catalog_, record.game));
    return game->load(std::move(record));
}

Result<std::vector<Summary>> Library::list(const Game& game, bool finished) {
    const QString condition = "game = ? AND finished = ? AND hidden = 0";
    TRY_LET(games, summaries(game, condition, {sqlText(game.info().id), false}));
    if (finished) {
        std::erase_if(games, [](const Summary& each) { return each.outcome != Outcome::Won; });
        TRY_LET(ended, summaries(game, condition, {sqlText(game.info().id), true}));
        for (Summary& won : std::exchange(games, std::move(ended))) {
            games.insert(std::ranges::upper_bound(games, won.date, {}, &Summary::date),
                         std::move(won));
        }
    }
    return std::move(games);
}

Result<std::vector<Summary>> Library::summaries(const Game& game, const QString& condition,
                                                const QVariantList& values) {
    // Stored settings may predate a row of the table, and must still match today's.
    std::map<QByteArray, std::string> currentSettings;
    const auto settingsAt = [&](const QByteArray& stored) -> const std::string& {
        const auto [entry, isNew] = currentSettings.try_emplace(stored);
        if (isNew) {
            const Result<Settings> parsed = Settings::parse(game.info().settings, stored.data());
            entry->second = parsed ? parsed->text() : stored.data();
        }
        return entry->second;
    };

    std::vector<Summary> games;
    // Text is read as bytes, which spares each string a trip through UTF-16.
    TRY(database_.run(
        "SELECT CAST(id AS BLOB), CAST(settings AS BLOB), summary, finished FROM games WHERE " +
            condition + " ORDER BY number",
        values, [&](const QSqlQuery& row) {
            Summary& summary = games.emplace_back(unpackSummary(row.value(2).toByteArray()));
            summary.id = row.value(0).toByteArray().constData();
            summary.settings = settingsAt(row.value(1).toByteArray());
            summary.unfinished = !row.value(3).toBool();
        }));

    for (Summary& summary : games) {
        rebuildSummary(game, summary);
        if (summary.origin == Origin::Daily) {
            TRY_LET(later, database_.scalar(laterAttemptQuery, {sqlText(summary.id)}));
            summary.laterAttempt = later.isValid();
        }
    }
    // Nearly always in order already; sorting in SQL would copy every row.
    if (!std::ranges::is_sorted(games, {}, &Summary::date)) {
        std::ranges::stable_sort(games, {}, &Summary::date);
    }
    return games;
}

void Library::rebuildSummary(const Game& game, Summary& summary) {
    // The game has gained a figure since it was stored, or its summary is damaged.
    const std::size_t metricCount = game.info().metrics.size();
    if (summary.metrics.size() == metricCount) {
        return;
    }
    if (const auto session = load(summary.id)) {
        const Date date = std::exchange(summary, (*session)->summary()).date;
        summary.date = summary.unfinished ? date : summary.date;
    } else {
        summary.metrics.assign(metricCount, noValue);
    }
}

Result<DailyLog> Library::dailies() {
    std::vector<DailyAttempt> attempts;
    // As a range, so that the index of seeds finds them among all other games.
    TRY(database_.run(
        R"(SELECT game, seed, started, summary, id, belated
                         FROM records JOIN games USING (number)
                         WHERE seed BETWEEN ? AND ? AND origin = ? AND hidden = 0)",
        {sqlText(dailySeedPrefix), sqlText(dailySeedPrefix) + '~',
         sqlText(originNames[Origin::Daily])},
        [&](const QSqlQuery& row) {
            attempts.push_back({textAt(row, 0), dayOfSeed(textAt(row, 1)),
                                row.value(2).toLongLong(), row.value(5).toBool(),
                                unpackSummary(row.value(3).toByteArray())});
            attempts.back().summary.id = textAt(row, 4);
        }));
    DailyLog log;
    for (DailyAttempt& attempt : attempts) {
        if (const Result<const Game*> game = findGame(catalog_, attempt.game)) {
            rebuildSummary(**game, attempt.summary);
            TRY_LET(later, database_.scalar(laterAttemptQuery, {sqlText(attempt.summary.id)}));
            attempt.summary.laterAttempt = later.isValid();
            log.add(attempt);
        }
    }
    return log;
}

Result<std::vector<Summary>> Library::gamesOfPuzzle(const Game& game, std::int64_t hash,
                                                    bool withDeleted) {
    return summaries(game, "puzzle_hash = ? AND (? OR hidden = 0)", {qint64{hash}, withDeleted});
}

Result<> Library::noteRevealed(std::int64_t hash) {
    return database_.run("INSERT OR IGNORE INTO revealed VALUES (?)", {qint64{hash}});
}

Result<bool> Library::isRevealed(std::int64_t hash) {
    TRY_LET(found,
            database_.scalar("SELECT 1 FROM revealed WHERE puzzle_hash = ?", {qint64{hash}}));
    return found.isValid();
}

Result<bool> Library::isLaterAttempt(const Record& record) {
    if (record.origin != Origin::Daily) {
        return false;
    }
    TRY_LET(later, database_.scalar(laterAttemptQuery, {sqlText(record.id)}));
    return later.isValid();
}

Result<std::int64_t> Library::revision() {
    TRY_LET(version, database_.scalar("PRAGMA data_version"));
    return version.toLongLong();
}

Result<std::map<int, std::string>> Library::groupNames(const Game& game) {
    std::map<int, std::string> names;
    TRY(database_.run("SELECT group_number, name FROM group_names WHERE game = ? AND name <> ''",
                      {sqlText(game.info().id)},
                      [&](const QSqlQuery& row) { names[row.value(0).toInt()] = textAt(row, 1); }));
    return names;
}

Result<> Library::nameGroup(const Game& game, int group, std::string_view name) {
    return database_.run("INSERT OR REPLACE INTO group_names VALUES (?, ?, ?)",
                         {sqlText(game.info().id), group, sqlText(name)});
}

} // namespace puzzlebox
