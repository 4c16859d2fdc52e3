#include "core/scores/daily.h"

#include <algorithm>

namespace puzzlebox {

Seed dailySeed(QDate day) {
    return Seed::parse(std::string(dailySeedPrefix) + toUtf8(day.toString(Qt::ISODate))).value();
}

QDate dayOfSeed(std::string_view seed) {
    return seed.starts_with(dailySeedPrefix)
               ? QDate::fromString(toQString(seed.substr(dailySeedPrefix.size())), Qt::ISODate)
               : QDate();
}

Result<Record> dailyPuzzle(const Game& game, QDate day, Budget& budget) {
    TRY_LET(record, game.generateDaily(weekdayOf(day), dailySeed(day), budget));
    record.belated = day != QDate::currentDate();
    return record;
}

Record dailyInPlaceOf(const Record& shared, const Game& game, QDate day, Budget& budget) {
    if (shared.settings != game.dailySettings(weekdayOf(day)).text()) {
        return shared;
    }
    const Result<Record> daily = dailyPuzzle(game, day, budget);
    return daily && game.load(*daily).value()->puzzleHash() ==
                        game.load(shared).value()->puzzleHash()
               ? *daily
               : shared;
}

void DailyLog::add(const DailyAttempt& attempt) {
    if (!attempt.day.isValid()) {
        return;
    }
    std::vector<DailyAttempt>& ofDay = days_[attempt.day];
    const auto known = std::ranges::find(ofDay, attempt.game, &DailyAttempt::game);
    if (known == ofDay.end()) {
        ofDay.push_back(attempt);
    } else if (known->summary.id == attempt.summary.id ||
               std::pair(attempt.started, attempt.summary.laterAttempt) <
                   std::pair(known->started, known->summary.laterAttempt)) {
        *known = attempt;
    }
}

const DailyAttempt* DailyLog::attempt(std::string_view game, QDate day) const {
    const auto ofDay = days_.find(day);
    if (ofDay == days_.end()) {
        return nullptr;
    }
    const auto found = std::ranges::find(ofDay->second, game, &DailyAttempt::game);
    return found == ofDay->second.end() ? nullptr : &*found;
}

QDate DailyLog::dayOf(std::string_view id) const {
    for (const auto& [day, attempts] : days_) {
        if (std::ranges::any_of(attempts,
                                [id](const DailyAttempt& each) { return each.summary.id == id; })) {
            return day;
        }
    }
    return {};
}

int DailyLog::doneOn(QDate day) const {
    return days_.contains(day)
               ? static_cast<int>(std::ranges::count_if(days_.at(day), &DailyAttempt::isDone))
               : 0;
}

bool DailyLog::isKept(QDate day) const {
    return days_.contains(day) && std::ranges::any_of(days_.at(day), [](const DailyAttempt& each) {
               return each.isDone() && !each.belated;
           });
}

int DailyLog::keptUpTo(QDate day) const {
    int length = 0;
    while (isKept(day.addDays(-length))) {
        ++length;
    }
    return length;
}

int DailyLog::streak(QDate today) const {
    return keptUpTo(isKept(today) ? today : today.addDays(-1));
}

int DailyLog::longestStreak() const {
    int longest = 0;
    for (const auto& [day, attempts] : days_) {
        if (!isKept(day.addDays(1))) {
            longest = std::max(longest, keptUpTo(day));
        }
    }
    return longest;
}

} // namespace puzzlebox
