#include "core/services/caches/engine_cache.h"

#include "core/library/tables/database.h"

#include <QFile>
#include <QSqlQuery>

namespace puzzlebox {

namespace {

void useCache(const QString& path, const std::function<Result<>(Database&)>& work) {
    const auto attempt = [&]() -> Result<> {
        Database cache;
        TRY(cache.open(path));
        TRY(cache.run("PRAGMA synchronous = OFF"));
        TRY(cache.run(
            "CREATE TABLE IF NOT EXISTS results (game, id, length, bytes, PRIMARY KEY (game, id)) WITHOUT ROWID"));
        return work(cache);
    };
    if (const Result<> done = attempt(); !done && done.error().phrase() == damagedLibraryPhrase) {
        QFile::remove(path);
    }
}

} // namespace

CachedByGame readCache(const QString& path, std::string_view game) {
    CachedByGame results;
    useCache(path, [&](Database& cache) {
        return cache.run("SELECT id, length, bytes FROM results WHERE game = ?", {sqlText(game)},
                         [&](const QSqlQuery& row) {
                             results[textAt(row, 0)] = {row.value(1).toInt(),
                                                        row.value(2).toByteArray()};
                         });
    });
    return results;
}

void addToCache(const QString& path, std::string_view game, const CachedByGame& results) {
    useCache(path, [&](Database& cache) {
        return cache.write([&]() -> Result<> {
            for (const auto& [id, cached] : results) {
                TRY(cache.run("REPLACE INTO results VALUES (?, ?, ?, ?)",
                              {sqlText(game), sqlText(id), cached.length, cached.bytes}));
            }
            return {};
        });
    });
}

} // namespace puzzlebox
