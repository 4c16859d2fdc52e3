#include "core/services/training/drill_search.h"

#include "core/services/caches/engine_cache.h"

#include <QCborArray>
#include <QCborMap>
#include <QCborValue>

#include <deque>
#include <set>

namespace puzzlebox {

namespace {

QString drillFile(const EngineContext& context) {
    // The number rises when a game's drills change.
    return context.cacheFolder + "/drills-1.sqlite";
}

QByteArray packDrills(const std::vector<Drill>& drills) {
    QCborArray packed;
    for (const Drill& drill : drills) {
        packed.append(QCborArray{qint64{drill.id}, toQString(drill.idea),
                                 QCborMap::fromJsonObject(drill.puzzle)});
    }
    return QCborValue(packed).toCbor();
}

std::vector<Drill> unpackDrills(const QByteArray& bytes, const std::string& source) {
    std::vector<Drill> drills;
    for (const QCborValue drill : QCborValue::fromCbor(bytes).toArray()) {
        drills.push_back({drill[0].toInteger(), source, toUtf8(drill[1].toString()),
                          drill[2].toMap().toJsonObject()});
    }
    return drills;
}

/// A branch or pasted moves may be a friend's.
bool mayBeOwnPlay(Origin origin) {
    return origin != Origin::Received && origin != Origin::Branch && !isExercise(origin);
}

/// The search through the games of one kind.
class GameSearch {
public:
    GameSearch(const Game& game, std::vector<Summary> played, const EngineContext& context)
        : game_(&game),
          waiting_(std::move(played)),
          cached_(readCache(drillFile(context), game.info().id)) {
        std::erase_if(waiting_, [](const Summary& each) {
            return each.length == 0 || !mayBeOwnPlay(each.origin);
        });
    }

    bool isDone() const {
        return waiting_.empty() || untried_.size() >= TrainingLog::mostDueInADay;
    }

    /// Goes on as far as the cache reaches.
    void takeCached(const TrainingLog& log, std::vector<GameDrill>& found) {
        for (; !isDone(); waiting_.pop_back()) {
            const Summary& played = waiting_.back();
            const auto cached = cached_.find(played.id);
            if (cached == cached_.end() || cached->second.length != played.length) {
                return;
            }
            for (Drill& drill : unpackDrills(cached->second.bytes, played.id)) {
                if (!log.hasTried(drill.id) && untried_.insert(drill.id).second) {
                    found.push_back({game_, std::move(drill)});
                }
            }
        }
    }

    void reviewNext(Library& library, const EngineContext& context) {
        const Summary& played = waiting_.back();
        const auto session = library.load(played.id);
        const Result<std::vector<Drill>> drills = session && isOwnPlay((*session)->record())
                                                      ? drillsOf(*game_, **session, context)
                                                      : std::vector<Drill>();
        cached_[played.id] = {played.length, packDrills(drills.value_or(std::vector<Drill>()))};
        // A game that could not be read or reviewed is tried again next time.
        if (session && drills && !context.budget.cancelled()) {
            addToCache(drillFile(context), game_->info().id, {{played.id, cached_[played.id]}});
        }
    }

private:
    const Game* game_;
    /// The newest last.
    std::vector<Summary> waiting_;
    CachedByGame cached_;
    std::set<std::int64_t> untried_;
};

} // namespace

bool isOwnPlay(const Record& record) {
    return mayBeOwnPlay(record.origin) &&
           (record.origin != Origin::Pasted || !record.timingEstimated);
}

Result<std::vector<GameDrill>> findDrills(Library& library, const TrainingLog& log,
                                          const EngineContext& context,
                                          const DrillProgress& progress) {
    std::vector<GameDrill> found;
    std::deque<GameSearch> searches;
    for (const Game* game : library.catalog()) {
        if (game->teacher() != nullptr) {
            TRY_LET(played, library.finished(*game));
            searches.emplace_back(*game, std::move(played), context).takeCached(log, found);
        }
    }
    // In turns, so that a slow engine does not keep the other games waiting.
    std::optional<std::size_t> reported;
    for (; !searches.empty(); searches.pop_front()) {
        if (context.budget.cancelled()) {
            return failure(stoppedPhrase);
        }
        if (GameSearch& search = searches.front(); !search.isDone()) {
            if (progress && std::exchange(reported, found.size()) != found.size()) {
                progress(found);
            }
            search.reviewNext(library, context);
            search.takeCached(log, found);
            searches.push_back(std::move(search));
        }
    }
    return found;
}

} // namespace puzzlebox
