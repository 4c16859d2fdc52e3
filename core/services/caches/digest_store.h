#pragma once

#include "core/services/caches/digest_cache.h"
#include "core/services/job.h"
#include "core/services/storage/game_store.h"

namespace puzzlebox {

/// The figures of finished games that take an engine, such as phases. They are worked out in the
/// background, the newest first, and cached.
class DigestStore : public QObject {
    Q_OBJECT

public:
    DigestStore(GameStore& store, QString cacheFolder)
        : store_(store), folder_(std::move(cacheFolder)) {}

    /// Null until it has arrived.
    const Digest* find(const Summary& game) const;
    /// Takes the place of the last request. `games` are oldest first.
    void request(const Game& game, std::span<const Summary> games);
    void cancel();
    bool isWorking() const { return job_.isRunning(); }

signals:
    void arrived();

private:
    struct Wanted {
        std::string id;
        int length = 0;
    };

    const Digest* find(const std::string& id, int length) const;
    void take(Digests digests);
    void workOn();

    GameStore& store_;
    QString folder_;
    Digests known_;
    std::set<const Game*> cacheRead_;
    const Game* game_ = nullptr;
    std::vector<Wanted> wanted_;
    Job<Digests> job_;
};

} // namespace puzzlebox
