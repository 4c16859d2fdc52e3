#include "core/library/schema.h"

#include <QDir>

#include <array>

namespace puzzlebox {
namespace {

constexpr int schemaVersion = 1;
/// "PzBx"
constexpr int applicationId = 0x507a4278;

// `games` is narrow, so that History reads a long list quickly. `summary` can be rebuilt from the
// other columns and the record.
constexpr std::array tables{
    R"(CREATE TABLE games (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        game TEXT NOT NULL,
        settings TEXT NOT NULL,
        origin TEXT NOT NULL,
        group_number INTEGER NOT NULL,
        finished INTEGER NOT NULL,
        date INTEGER NOT NULL,
        elapsed INTEGER NOT NULL,
        summary BLOB NOT NULL))",       "CREATE INDEX games_by_game ON games (game, finished)",
    R"(CREATE TABLE records (
        number INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        rules_version INTEGER NOT NULL,
        seed TEXT NOT NULL,
        started INTEGER NOT NULL,
        input TEXT NOT NULL,
        timing_estimated INTEGER NOT NULL,
        puzzle BLOB NOT NULL,
        events BLOB))",     "CREATE INDEX records_by_seed ON records (seed)",
    R"(CREATE TABLE live_events (
        number INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        position INTEGER NOT NULL,
        event TEXT NOT NULL,
        PRIMARY KEY (number, position)) WITHOUT ROWID)",
    R"(CREATE TABLE group_names (
        game TEXT NOT NULL,
        group_number INTEGER NOT NULL,
        name TEXT NOT NULL,
        PRIMARY KEY (game, group_number)) WITHOUT ROWID)"};

Result<bool> isNew(Database& database) {
    TRY_LET(owner, database.scalar("PRAGMA application_id"));
    TRY_LET(version, database.scalar("PRAGMA user_version"));
    TRY_LET(objects, database.scalar("SELECT count(*) FROM sqlite_master"));
    const QString shown = QDir::toNativeSeparators(database.path());
    if (objects.toInt() > 0 && owner.toInt() != applicationId) {
        return failure(
            PHRASE("library", "“%1” belongs to another program, and was left untouched."), shown);
    }
    if (version.toInt() > schemaVersion) {
        return failure(
            PHRASE("library",
                   "“%1” was written by a newer version of Puzzlebox, and was left untouched."),
            shown);
    }
    return objects.toInt() == 0;
}

Result<> createTables(Database& database) {
    // Another process may have created them while this one waited for the lock.
    TRY_LET(stillNew, isNew(database));
    if (stillNew) {
        for (const char* table : tables) {
            TRY(database.run(table));
        }
        TRY(database.run(QString("PRAGMA application_id = %1").arg(applicationId)));
        TRY(database.run(QString("PRAGMA user_version = %1").arg(schemaVersion)));
    }
    return {};
}

} // namespace

Result<> prepareSchema(Database& database) {
    bool empty = false;
    TRY(database.read([&]() -> Result<> {
        TRY_LET(found, isNew(database));
        empty = found;
        return {};
    }));
    TRY(database.run("PRAGMA journal_mode = WAL"));
    TRY(database.run("PRAGMA synchronous = NORMAL"));
    TRY(database.run("PRAGMA foreign_keys = ON"));
    return empty ? database.write([&] { return createTables(database); }) : Result<>();
}

} // namespace puzzlebox
