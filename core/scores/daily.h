#pragma once

#include "core/model/game.h"

#include <QDate>

#include <map>

/// One puzzle a game and a day, made from the date alone.
namespace puzzlebox {

/// Of every daily seed; the date follows, as in "daily 2026-12-25".
inline constexpr std::string_view dailySeedPrefix = "daily ";

Seed dailySeed(QDate day);
/// Invalid for any other seed.
QDate dayOfSeed(std::string_view seed);
/// Monday is 0. The puzzles grow harder with it.
inline int weekdayOf(QDate day) {
    return day.dayOfWeek() - 1;
}

/// A record for the first attempt at a day's puzzle.
Result<Record> dailyPuzzle(const Game& game, QDate day, Budget& budget);

/// The day's record if `shared` has the same puzzle, and otherwise `shared`.
Record dailyInPlaceOf(const Record& shared, const Game& game, QDate day, Budget& budget);

/// A game of the origin `Daily`.
struct DailyAttempt {
    std::string game;
    QDate day;
    Date started = 0;
    bool belated = false;
    Summary summary;

    /// Played to its end, won or not.
    bool isDone() const {
        return summary.outcome == Outcome::Won || summary.outcome == Outcome::Lost;
    }
};

/// The attempt that counts for each game and day: the first.
class DailyLog {
public:
    /// A later state of an attempt replaces the earlier.
    void add(const DailyAttempt& attempt);

    /// Null for a puzzle that was never opened.
    const DailyAttempt* attempt(std::string_view game, QDate day) const;
    /// Invalid for a game that is no attempt.
    QDate dayOf(std::string_view id) const;
    int doneOn(QDate day) const;
    /// Whether one of the day's puzzles was begun on that very day, and is done. Catching up later
    /// fills the calendar, but mends no streak.
    bool isKept(QDate day) const;
    /// The days kept in a row up to today, which does not break it until it is over.
    int streak(QDate today) const;
    int longestStreak() const;

private:
    int keptUpTo(QDate day) const;

    std::map<QDate, std::vector<DailyAttempt>> days_;
};

} // namespace puzzlebox
