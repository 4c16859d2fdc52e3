#include "core/services/caches/digest_cache.h"

#include "core/services/caches/engine_cache.h"

#include <QCborArray>
#include <QCborValue>

namespace puzzlebox {

namespace {

QString digestFile(const QString& folder) {
    // The number rises when an engine's figures change.
    return folder + "/digests-2.sqlite";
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
    for (const auto& [id, cached] : readCache(digestFile(folder), game)) {
        digests[id] = {cached.length, unpackDigest(cached.bytes)};
    }
    return digests;
}

void addDigests(const QString& folder, std::string_view game, const Digests& digests) {
    CachedByGame packed;
    for (const auto& [id, dated] : digests) {
        packed[id] = {dated.length, packDigest(dated.digest)};
    }
    addToCache(digestFile(folder), game, packed);
}

} // namespace puzzlebox
