#include "tests/support/libraries.h"

#include <QFile>

namespace puzzlebox::testing {

Records fillAtRandom(Library& library, int count, std::uint64_t seed) {
    // Generating is slow, so the games of a kind share one puzzle.
    static std::map<const Game*, Record> puzzles;
    Rng rng(seed);
    Records records;
    for (int index = 0; index < count; ++index) {
        const Game& game = *library.catalog()[index % library.catalog().size()];
        if (const SettingsTable& table = game.info().settings; !puzzles.contains(&game)) {
            puzzles[&game] =
                newGame(game, Settings(table).withPreset(table.presets.front()), 1)->record();
        }
        Record record = puzzles.at(&game);
        record.id = std::to_string(seed) + '-' + std::to_string(index);
        const std::unique_ptr<Session> session = must(game.load(record));
        playAtRandom(*session, rng, 1 + rng.below(40));
        if (session->isOver() || rng.below(10) > 0) {
            finish(*session, record.started + index);
        }
        must(library.save(*session));
        records[record.id] = session->record();
    }
    return records;
}

Records recordsIn(Library& library) {
    Records records;
    for (const Game* game : library.catalog()) {
        for (const auto list : {&Library::finished, &Library::unfinished}) {
            for (const Summary& summary : must((library.*list)(*game))) {
                records[summary.id] = must(library.load(summary.id))->record();
            }
        }
    }
    return records;
}

void runSql(const QString& path, const QStringList& statements) {
    Database database;
    must(database.open(path));
    for (const QString& statement : statements) {
        must(database.run(statement));
    }
}

void makeFirstVersion(const QString& path) {
    runSql(path, {"DROP INDEX exercises", "ALTER TABLE records DROP COLUMN source",
                  "DROP TABLE shelf", "DROP TABLE revealed", "DROP INDEX games_by_puzzle",
                  "ALTER TABLE games DROP COLUMN puzzle_hash", "DROP INDEX hidden_games",
                  "ALTER TABLE games DROP COLUMN hidden", "ALTER TABLE records DROP COLUMN belated",
                  "PRAGMA user_version = 1"});
}

bool isIntact(const QString& path) {
    Database database;
    return database.open(path) && database.checkIntegrity() &&
           !must(database.scalar("PRAGMA foreign_key_check")).isValid();
}

void overwrite(const QString& path, qint64 offset, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite) || !file.seek(offset) ||
        file.write(bytes) != bytes.size()) {
        qFatal("Cannot write to %s", qUtf8Printable(path));
    }
}

} // namespace puzzlebox::testing
