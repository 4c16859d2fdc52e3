#pragma once

#include "core/library/library.h"
#include "core/model/exercise_attempt.h"

namespace puzzlebox {

/// Games that could not be saved yet, each in its latest state.
class SaveQueue {
public:
    bool isEmpty() const { return games_.empty(); }
    int size() const { return static_cast<int>(games_.size()); }

    void hold(const Session& session);

    /// Null if it holds no such game.
    std::unique_ptr<Session> copyOf(const std::string& id) const;
    /// Lets go of each game once it is saved, and stops at the first that is not.
    Result<> saveTo(Library& library);
    /// Writes them all as an export, and keeps them.
    Result<> exportTo(const QString& path, Catalog catalog) const;

    /// Each makes what the library has read agree with these games.
    void amend(std::vector<Summary>& list,
               const std::function<bool(const Session&)>& belongs) const;
    void amend(DailyLog& log) const;
    void amend(std::vector<ExerciseAttempt>& attempts) const;

private:
    struct Held {
        std::unique_ptr<Session> session;
        Date lastPlayed = 0;
    };

    std::map<std::string, Held> games_;
};

} // namespace puzzlebox
