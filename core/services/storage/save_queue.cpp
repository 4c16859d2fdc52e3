#include "core/services/storage/save_queue.h"

#include "core/library/exchange/export.h"

#include <algorithm>

namespace puzzlebox {

void SaveQueue::hold(const Session& session) {
    games_[session.record().id] = {session.clone(),
                                   session.record().finished.value_or(currentDate())};
}

std::unique_ptr<Session> SaveQueue::copyOf(const std::string& id) const {
    return games_.contains(id) ? games_.at(id).session->clone() : nullptr;
}

Result<> SaveQueue::saveTo(Library& library) {
    for (; !games_.empty(); games_.erase(games_.begin())) {
        TRY(library.save(*games_.begin()->second.session));
    }
    return {};
}

Result<> SaveQueue::exportTo(const QString& path, Catalog catalog) const {
    TRY_LET(scratch, Library::open(Database::inMemory, catalog));
    for (const auto& [id, held] : games_) {
        TRY(scratch->save(*held.session));
    }
    Budget budget;
    TRY(exportJson(*scratch, catalog, path, budget));
    return {};
}

void SaveQueue::amend(std::vector<Summary>& list,
                      const std::function<bool(const Session&)>& belongs) const {
    if (games_.empty()) {
        return;
    }
    std::erase_if(list, [this](const Summary& stored) { return games_.contains(stored.id); });
    for (const auto& [id, held] : games_) {
        if (belongs(*held.session)) {
            list.emplace_back(held.session->summary()).date = held.lastPlayed;
        }
    }
    std::ranges::stable_sort(list, {}, &Summary::date);
}

void SaveQueue::amend(DailyLog& log) const {
    for (const auto& [id, held] : games_) {
        if (const Record& record = held.session->record(); record.origin == Origin::Daily) {
            log.add({record.game, dayOfSeed(record.seed), record.started, record.belated,
                     held.session->summary()});
        }
    }
}

void SaveQueue::amend(std::vector<ExerciseAttempt>& attempts) const {
    std::erase_if(attempts, [this](const ExerciseAttempt& stored) {
        return games_.contains(stored.summary.id);
    });
    for (const auto& [id, held] : games_) {
        if (const Record& record = held.session->record(); isExercise(record.origin)) {
            attempts.push_back({record.game, record.seed, record.source, held.session->puzzleHash(),
                                held.session->summary()});
            attempts.back().summary.date = held.lastPlayed;
        }
    }
    std::ranges::stable_sort(attempts, {},
                             [](const ExerciseAttempt& attempt) { return attempt.summary.date; });
}

} // namespace puzzlebox
