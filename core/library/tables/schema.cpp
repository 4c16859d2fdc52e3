#include "core/library/tables/schema.h"

namespace puzzlebox {
namespace {

/// `games` is narrow, so that History reads a long list quickly. `summary` can be rebuilt from the
/// other columns and the record.
SchemaStep firstTables() {
    return {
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
        PRIMARY KEY (game, group_number)) WITHOUT ROWID)",
    };
}

/// `hidden` is 0 for a game that is shown, the date of its deletion for one that can still be
/// brought back, and -1 for one that is set aside as unreadable.
SchemaStep deletionsAndDailies() {
    return {"ALTER TABLE games ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0",
            "CREATE INDEX hidden_games ON games (hidden) WHERE hidden <> 0",
            "ALTER TABLE records ADD COLUMN belated INTEGER NOT NULL DEFAULT 0"};
}

/// `puzzle_hash` is null until a game has been through its rules again. `revealed` holds the
/// puzzles whose solution or replay was shown. `shelf` holds those that the player made.
SchemaStep hashesAndShelf() {
    return {"ALTER TABLE games ADD COLUMN puzzle_hash INTEGER",
            "CREATE INDEX games_by_puzzle ON games (puzzle_hash)",
            "CREATE TABLE revealed (puzzle_hash INTEGER PRIMARY KEY)",
            R"(CREATE TABLE shelf (
            id TEXT PRIMARY KEY,
            game TEXT NOT NULL,
            changed INTEGER NOT NULL,
            puzzle BLOB NOT NULL))"};
}

/// `source` is the game that a drill came from.
SchemaStep levelsAndDrills() {
    return {"ALTER TABLE records ADD COLUMN source TEXT NOT NULL DEFAULT ''",
            "CREATE INDEX exercises ON games (date) WHERE origin IN ('level', 'drill')"};
}

} // namespace

std::span<const SchemaStep> librarySchema() {
    static const std::vector migrations{firstTables(), deletionsAndDailies(), hashesAndShelf(),
                                        levelsAndDrills()};
    return migrations;
}

} // namespace puzzlebox
