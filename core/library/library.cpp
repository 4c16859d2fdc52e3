#include "core/library/library.h"

#include "core/base/json.h"
#include "core/library/record_rows.h"
#include "core/library/schema.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace puzzlebox {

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
    if (record.finished) {
        return writeDurably(
            [&] { return writeRecordRows(database_, record, summary, packEvents(record.events)); });
    }
    summary.date = currentDate();
    return database_.write([&] { return writeRecordRows(database_, record, summary, {}); });
}

Result<bool> Library::lacks(const PackedGame& game) {
    TRY_LET(finished, database_.scalar("SELECT finished FROM games WHERE id = ? AND hidden = 0",
                                       {sqlText(game.record.id)}));
    if (!finished.isValid() || finished.toBool()) {
        return !finished.isValid();
    }
    // A game that went another way here is the player's own, and stays.
    Result<Record> begun = fetch(game.record.id);
    if (!begun || begun->puzzle != game.record.puzzle ||
        packEvents(begun->events).startsWith(game.events)) {
        return false;
    }
    // Merely looking at it adds a pause.
    while (!begun->events.empty() && begun->events.back().kind == Event::Kind::Pause) {
        begun->events.pop_back();
    }
    return game.events.startsWith(packEvents(begun->events));
}

Result<int> Library::merge(std::span<const PackedGame> games, std::span<const GroupName> names,
                           Budget& budget) {
    return merge(games.size(), [&](std::size_t index) { return games[index]; }, names, budget);
}

Result<int> Library::merge(std::size_t count,
                           const std::function<Result<PackedGame>(std::size_t)>& gameAt,
                           std::span<const GroupName> names, Budget& budget) {
    int added = 0;
    const auto add = [&](const PackedGame& game) -> Result<> {
        ++added;
        if (game.record.finished) {
            return writeRecordRows(database_, game.record, game.summary, game.events);
        }
        Record record = game.record;
        TRY_LET(events, unpackEvents(game.events));
        record.events = std::move(events);
        return writeRecordRows(database_, record, game.summary, {});
    };
    TRY(writeDurably([&]() -> Result<> {
        for (std::size_t index = 0; index < count; ++index) {
            TRY(advance(budget, index, count));
            TRY_LET(game, gameAt(index));
            TRY_LET(lacking, lacks(game));
            TRY(lacking ? add(game) : Result<>());
        }
        for (const GroupName& name : names) {
            TRY_LET(named, groupNames(*name.game));
            TRY(named.contains(name.group) ? Result<>()
                                           : nameGroup(*name.game, name.group, name.name));
        }
        return {};
    }));
    budget.setProgress(1);
    return added;
}

Result<Record> Library::fetch(std::string_view id) {
    TRY_LET(number, database_.scalar("SELECT number FROM games WHERE id = ? AND hidden <= 0",
                                     {sqlText(id)}));
    if (!number.isValid()) {
        return failure(PHRASE("library", "The library has no game with the id “%1”."), excerpt(id));
    }
    return readRecordRows(database_, number.toLongLong());
}

Result<std::unique_ptr<Session>> Library::load(std::string_view id) {
    TRY_LET(record, fetch(id));
    TRY_LET(game, findGame(catalog_, record.game));
    return game->load(std::move(record));
}

Result<std::vector<Summary>> Library::list(const Game& game, bool finished) {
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
    TRY(database_.run(R"(SELECT CAST(id AS BLOB), CAST(settings AS BLOB), summary
                         FROM games WHERE game = ? AND finished = ? AND hidden = 0
                         ORDER BY number)",
                      {sqlText(game.info().id), finished}, [&](const QSqlQuery& row) {
                          Summary& summary =
                              games.emplace_back(unpackSummary(row.value(2).toByteArray()));
                          summary.id = row.value(0).toByteArray().constData();
                          summary.settings = settingsAt(row.value(1).toByteArray());
                      }));

    for (Summary& summary : games) {
        mend(game, summary);
    }
    // Nearly always in order already; sorting in SQL would copy every row.
    if (!std::ranges::is_sorted(games, {}, &Summary::date)) {
        std::ranges::stable_sort(games, {}, &Summary::date);
    }
    return games;
}

void Library::mend(const Game& game, Summary& summary) {
    // The game has gained a figure since it was stored, or its summary is damaged.
    const std::size_t metricCount = game.info().metrics.size();
    if (summary.metrics.size() == metricCount) {
        return;
    }
    if (const auto session = load(summary.id)) {
        summary = (*session)->summary();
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
            mend(**game, attempt.summary);
            log.add(attempt);
        }
    }
    return log;
}

Result<bool> Library::hasPlayed(const Record& record) {
    // A daily puzzle may also have come in a code, which has no seed. Such games can be many, so
    // they are searched for nothing else.
    TRY_LET(found,
            database_.scalar("SELECT 1 FROM records WHERE seed IN (?, ?) AND puzzle = ? LIMIT 1",
                             {sqlText(record.seed),
                              sqlText(record.origin == Origin::Daily ? "" : record.seed),
                              json::compact(record.puzzle)}));
    return found.isValid();
}

Result<std::set<std::string>> Library::idsWithPuzzleOf(const Record& record) {
    std::set<std::string> ids;
    TRY(database_.run("SELECT id FROM records JOIN games USING (number) WHERE puzzle = ?",
                      {json::compact(record.puzzle)},
                      [&](const QSqlQuery& row) { ids.insert(textAt(row, 0)); }));
    return ids;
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
