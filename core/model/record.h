#pragma once

#include "core/base/names.h"
#include "core/base/result.h"
#include "core/model/metrics.h"

#include <QJsonObject>

#include <optional>
#include <string>
#include <vector>

namespace puzzlebox {

/// Milliseconds since 1970 UTC. Dates are only shown; no game is timed by them.
using Date = std::int64_t;

/// `Shared` is the player's own try at a puzzle from a code; `Received` is the game that came in
/// one.
enum class Origin { Fresh, Retry, Pasted, Daily, Shared, Imported, Branch, Received, Level, Drill };
inline constexpr Names<Origin, 10> originNames{{"fresh", "retry", "pasted", "daily", "shared",
                                                "imported", "branch", "received", "level",
                                                "drill"}};

inline bool isExercise(Origin origin) {
    return origin == Origin::Level || origin == Origin::Drill;
}

struct Event {
    /// `Run` is a move that came from the same click as the one before, and is undone with it.
    /// `Annotation` is a pencil mark: it is recorded, but undo skips it. `Hint` is any help, a
    /// solution or a replay included, and `Seen` means only that the puzzle was attempted in
    /// another game. In an exercise, `Miss` is a wrong move that was turned down, and `Solved` and
    /// `Failed` end it before its rules would.
    enum class Kind {
        Move,
        Run,
        Undo,
        Redo,
        Hint,
        Analysis,
        Pause,
        GiveUp,
        Annotation,
        Seen,
        Miss,
        Solved,
        Failed
    };
    /// A century.
    static constexpr Millis latestTime = Millis{100} * 365 * 24 * 3600 * 1000;
    /// In bytes.
    static constexpr std::size_t longestText = 1000;

    Kind kind = Kind::Move;
    /// Since the puzzle was shown, without the time spent paused.
    Millis time = 0;
    /// The move or the annotation: one word, in the game's notation.
    std::string move;

    bool isMove() const { return kind == Kind::Move || kind == Kind::Run; }
    bool hasText() const { return isMove() || kind == Kind::Annotation; }
    bool operator==(const Event&) const = default;
};

/// The stored form: "960 move R", "1200 pause".
std::string eventText(const Event& event);
Result<Event> parseEvent(std::string_view text);

/// All that there is to know about one game. Every position and figure is derived from it.
struct Record {
    /// In one game of a file.
    static constexpr int mostEvents = 1'000'000;

    std::string id;
    std::string game;
    int rulesVersion = 1;
    /// As Settings::text() gives it.
    std::string settings;
    /// Empty for a puzzle that was not generated here.
    std::string seed;
    /// The puzzle itself, so that generators may change without breaking a stored game.
    QJsonObject puzzle;
    Date started = 0;
    std::optional<Date> finished;
    Origin origin = Origin::Fresh;
    int group = 1;
    /// A key of GameInfo::inputModes, or empty.
    std::string input;
    bool timingEstimated = false;
    /// How long the puzzle has been shown; never before the last event.
    Millis elapsed = 0;
    std::vector<Event> events;
    /// A daily puzzle that was begun after its day. `started` cannot tell, in another time zone.
    bool belated = false;
    /// Another attempt at this daily was begun earlier. The library works it out on reading.
    bool laterAttempt = false;
    /// For a drill, the id of the game in which the mistake was made.
    std::string source;

    bool operator==(const Record&) const = default;
};

std::string newRecordId();
Date currentDate();
/// ISO 8601 in UTC, with milliseconds.
QString isoDate(Date date);

} // namespace puzzlebox
