#include "core/services/caches/digest_store.h"

namespace puzzlebox {

const Digest* DigestStore::find(const Summary& game) const {
    return find(game.id, game.length);
}

const Digest* DigestStore::find(const std::string& id, int length) const {
    const auto found = known_.find(id);
    return found != known_.end() && found->second.length == length ? &found->second.digest
                                                                   : nullptr;
}

void DigestStore::request(const Game& game, std::span<const Summary> games) {
    cancel();
    if (game.coach() == nullptr || game.coach()->digestMetrics().empty()) {
        return;
    }
    game_ = &game;
    for (const Summary& each : games) {
        if (each.length > 0 && find(each) == nullptr) {
            wanted_.push_back({each.id, each.length});
        }
    }
    if (cacheRead_.contains(&game)) {
        workOn();
        return;
    }
    job_.start([folder = folder_,
                &game](Budget&, const auto&) { return readDigests(folder, game.info().id); },
               [this](Digests digests) {
                   cacheRead_.insert(game_);
                   take(std::move(digests));
               });
}

void DigestStore::cancel() {
    job_.cancel();
    wanted_.clear();
}

void DigestStore::take(Digests digests) {
    for (auto& [id, dated] : digests) {
        known_[id] = std::move(dated);
    }
    workOn();
    emit arrived();
}

void DigestStore::workOn() {
    // Loading holds the window, so a batch is small. A slow engine gets one game at a time.
    constexpr int movesInBatch = 2000;
    std::vector<std::shared_ptr<const Session>> batch;
    for (int moves = 0; !wanted_.empty() && moves < movesInBatch; wanted_.pop_back()) {
        const auto& [id, length] = wanted_.back();
        if (find(id, length) != nullptr) {
            continue;
        }
        moves += game_->info().speedSolved ? length + 20 : movesInBatch;
        if (auto session = store_.load(id)) {
            batch.push_back(std::move(*session));
        } else {
            moves = 0;
        }
    }
    if (batch.empty()) {
        return;
    }
    job_.start(
        [batch, folder = folder_, game = game_](Budget& budget, const auto&) {
            Digests digests;
            for (const auto& session : batch) {
                Result<Digest> digest = game->coach()->digest(*session, {budget, folder});
                if (digest && !budget.cancelled()) {
                    digests[session->record().id] = {session->status(session->lastFrame()).length,
                                                     std::move(*digest)};
                }
            }
            if (!budget.cancelled()) {
                addDigests(folder, game->info().id, digests);
            }
            return digests;
        },
        [this](Digests digests) { take(std::move(digests)); });
}

} // namespace puzzlebox
