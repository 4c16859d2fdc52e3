#include "core/services/digest_cache.h"

#include "core/library/tables/database.h"

#include <QCborArray>
#include <QCborValue>
#include <QFile>
#include <QSqlQuery>

namespace puzzlebox {

namespace {

void useCache(const QString& folder, const std::function<Result<>(Database&)>& work) {
    // The number rises when an engine's figures change.
    const QString path = folder + "/digests-1.sqlite";
    const auto attempt = [&]() -> Result<> {
        Database cache;
        TRY(cache.open(path));
        TRY(cache.run("PRAGMA synchronous = OFF"));
        TRY(cache.run(
            "CREATE TABLE IF NOT EXISTS digests (game, id, length, digest, PRIMARY KEY (game, id)) WITHOUT ROWID"));
        return work(cache);
    };
    if (const Result<> done = attempt(); !done && done.error().phrase() == damagedLibraryPhrase) {
        QFile::remove(path);
    }
}

QByteArray packDigest(const Digest& digest) {
    QCborArray values;
    for (const double value : digest.values) {
        values.append(value);
    }
    QCborArray phases;
    for (const auto& [key, time, pause, moves, shortest] : digest.phases) {
        phases.append(QCborArray{toQString(key), qint64{time}, qint64{pause}, moves, shortest});
    }
    return QCborValue(QCborArray{values, phases}).toCbor();
}

Digest unpackDigest(const QByteArray& bytes) {
    const QCborValue packed = QCborValue::fromCbor(bytes);
    Digest digest;
    for (const QCborValue value : packed[0].toArray()) {
        digest.values.push_back(value.toDouble(noValue));
    }
    for (const QCborValue phase : packed[1].toArray()) {
        digest.phases.push_back({toUtf8(phase[0].toString()), phase[1].toInteger(),
                                 phase[2].toInteger(), static_cast<int>(phase[3].toInteger()),
                                 static_cast<int>(phase[4].toInteger())});
    }
    return digest;
}

} // namespace

Digests readDigests(const QString& folder, std::string_view game) {
    Digests digests;
    useCache(folder, [&](Database& cache) {
        return cache.run("SELECT id, length, digest FROM digests WHERE game = ?", {sqlText(game)},
                         [&](const QSqlQuery& row) {
                             digests[textAt(row, 0)] = {row.value(1).toInt(),
                                                        unpackDigest(row.value(2).toByteArray())};
                         });
    });
    return digests;
}

void addDigests(const QString& folder, std::string_view game, const Digests& digests) {
    useCache(folder, [&](Database& cache) {
        return cache.write([&]() -> Result<> {
            for (const auto& [id, dated] : digests) {
                TRY(cache.run(
                    "REPLACE INTO digests VALUES (?, ?, ?, ?)",
                    {sqlText(game), sqlText(id), dated.length, packDigest(dated.digest)}));
            }
            return {};
        });
    });
}

} // namespace puzzlebox
