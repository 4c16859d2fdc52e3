#include "core/services/training.h"

namespace puzzlebox {

Training::Training(GameStore& store, GameLauncher& launcher, QString cacheFolder)
    : store_(store), launcher_(launcher), folder_(std::move(cacheFolder)) {
    connect(&store, &GameStore::changed, this, [this] {
        log_.reset();
        stale_ = true;
        search();
        emit changed();
    });
    connect(&store, &GameStore::removed, this, [this](const std::vector<std::string>& ids) {
        std::erase_if(found_, [&](const GameDrill& each) {
            return std::ranges::count(ids, each.drill.source) > 0;
        });
    });
}

const TrainingLog& Training::log() {
    if (!log_) {
        log_.emplace(store_.catalog(), store_.exercises());
    }
    return *log_;
}

std::vector<GameDrill> Training::due() {
    return log().due(found_, today(), [this](const std::string& id) {
        const auto attempt = store_.load(id);
        return attempt ? (*attempt)->record().puzzle : QJsonObject();
    });
}

void Training::setWatched(const QObject* page, bool watched) {
    if (watched) {
        watchers_.insert(page);
    } else {
        watchers_.erase(page);
    }
    if (watchers_.empty() || !isSearching()) {
        search();
    }
}

void Training::search() {
    search_.cancel();
    if (watchers_.empty() || !stale_) {
        return;
    }
    search_.start(
        [path = store_.lendPath(GameStore::Access::Read), games = store_.catalog(), known = log(),
         folder = folder_](Budget& budget, const auto& publish) {
            // The store reports a library that cannot be read.
            const auto library = Library::open(*path, games);
            const std::vector<GameDrill> none;
            return library ? findDrills(**library, known, {budget, folder}, publish).value_or(none)
                           : none;
        },
        [this](std::vector<GameDrill> found) {
            found_ = std::move(found);
            stale_ = isSearching();
            emit changed();
        });
}

void Training::practise(std::vector<GameDrill> round) {
    if (!round.empty()) {
        round_ = std::move(round);
        place_ = 0;
        practiseAgain();
    }
}

void Training::practiseNext() {
    ++place_;
    practiseAgain();
}

void Training::practiseAgain() {
    launcher_.startDrill(*round_[place_].game, round_[place_].drill);
}

} // namespace puzzlebox
