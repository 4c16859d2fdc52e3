#include "core/services/training/training.h"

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
    return log().due(found_, today(), std::bind_front(&GameStore::load, &store_), refused_);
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
    startFrom(std::move(round), 0);
}

void Training::practiseNext() {
    startFrom(round_, place_ + 1);
}

void Training::practiseAgain() {
    startFrom(round_, place_);
}

void Training::playAgain(const Game& game, const Session& played) {
    const Record& record = played.record();
    if (const Level* level = levelOf(game, record)) {
        launcher_.startLevel(game, *level);
    } else if (record.origin == Origin::Drill && record.seed.starts_with(drillSeedPrefix)) {
        practise({{&game,
                   {played.puzzleHash(), record.source, record.seed.substr(drillSeedPrefix.size()),
                    record.puzzle}}});
    } else {
        launcher_.start(retryOf(record));
    }
}

void Training::startFrom(std::vector<GameDrill> round, std::size_t place) {
    if (place >= round.size()) {
        return;
    }
    launcher_.startDrill(*round[place].game, round[place].drill,
                         [this, round, place](const Result<>& started) {
                             if (started) {
                                 round_ = round;
                                 place_ = place;
                             } else {
                                 // An imported drill may be one that no engine can judge. It must
                                 // not hold up the others.
                                 refused_.insert(round[place].drill.id);
                                 startFrom(round, place + 1);
                                 emit launcher_.failed(started.error());
                             }
                             emit changed();
                         });
}

} // namespace puzzlebox
