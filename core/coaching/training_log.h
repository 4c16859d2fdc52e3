#pragma once

#include "core/coaching/teacher.h"
#include "core/model/exercise_attempt.h"

#include <QDate>

#include <map>
#include <set>

namespace puzzlebox {

struct GameDrill {
    const Game* game = nullptr;
    Drill drill;
};

struct FirstTries {
    int right = 0;
    int tried = 0;
};

/// Stars and the schedule of drills. Both are worked out from the attempts and never stored, so
/// they survive export, import and merging.
class TrainingLog {
public:
    static constexpr int mostDueInADay = 10;
    /// Days until a drill comes back, by how many times in a row it was right at the first try.
    /// After the last, one more makes it learned.
    static constexpr std::array intervals{1, 3, 7, 21};
    /// For `firstTries`.
    static constexpr int recentDays = 30;

    using Loader = std::function<Result<std::unique_ptr<Session>>(const std::string& id)>;

    TrainingLog() = default;
    /// `attempts` are oldest first.
    TrainingLog(Catalog games, std::span<const ExerciseAttempt> attempts);

    int stars(const Level& level) const;
    int stars(const Game& game) const;
    /// The first without a star after the one that was last finished, or else before it. Null once
    /// all have one.
    const Level* nextLevel(const Game& game) const;
    /// The game whose level was last played; null before the first.
    const Game* gameOfLastLevel() const { return gameOfLastLevel_; }

    bool hasTried(std::int64_t drill) const { return standings_.contains(drill); }
    /// The drills that have come back, the longest waiting first, and then the untried of `found`,
    /// a game at a time. Those that were done today count toward the day's limit.
    std::vector<GameDrill> due(std::span<const GameDrill> found, QDate today, const Loader& load,
                               const std::set<std::int64_t>& leftOut = {}) const;
    /// Invalid for a drill that is learned, or was never tried.
    QDate dueDay(std::int64_t drill) const {
        return hasTried(drill) ? standings_.at(drill).due : QDate();
    }
    /// The next day on which one comes back; invalid if none will.
    QDate nextDue(QDate today) const;

    /// Of an idea's levels, and of the attempts at its drills that were no immediate retry.
    FirstTries firstTries(const Game& game, std::string_view idea, QDate today) const;

private:
    struct Standing {
        /// Without its puzzle, which `lastAttempt` has.
        GameDrill drill;
        std::string lastAttempt;
        QDate lastTried;
        Date lastTriedAt = 0;
        /// When the attempt was made that set `due`.
        Date scheduledAt = 0;
        QDate due;
        int rightInARow = 0;

        bool isLearned() const { return rightInARow == std::ssize(intervals); }
    };
    struct Try {
        const Game* game = nullptr;
        std::string idea;
        QDate day;
        bool right = false;
    };

    void addLevel(const Game& game, const ExerciseAttempt& attempt, QDate day);
    void addDrill(const Game& game, const ExerciseAttempt& attempt, QDate day);

    std::map<const Level*, int> stars_;
    std::map<const Game*, const Level*> lastFinished_;
    const Game* gameOfLastLevel_ = nullptr;
    std::map<std::int64_t, Standing> standings_;
    std::vector<Try> tries_;
};

/// In the order of the chapters.
std::vector<const Level*> levelsOf(const Game& game);
/// Its chapter and its place there, as in "2-5".
std::string numberOf(const Game& game, const Level& level);
/// Whether it is in the first chapter.
bool isTutorial(const Game& game, const Level& level);

} // namespace puzzlebox
