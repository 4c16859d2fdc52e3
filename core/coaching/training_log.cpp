#include "core/coaching/training_log.h"

#include <QDateTime>

#include <set>

namespace puzzlebox {

namespace {

constexpr Millis hour = Millis{3600} * 1000;
/// For so long after an attempt the answer is remembered, and another tells nothing.
constexpr Millis freshInMind = 4 * hour;

/// From the end of one day to the start of the one that is `days` later, over a change of clocks.
constexpr Millis shortestWait(int days) {
    return (24 * (days - 1) - 1) * hour;
}

/// One of each game in turn, and no position twice.
std::vector<GameDrill> takingTurns(std::span<const GameDrill> drills) {
    std::vector<std::pair<int, GameDrill>> ranked;
    std::map<const Game*, int> counts;
    std::set<std::int64_t> positions;
    for (const GameDrill& each : drills) {
        if (positions.insert(each.drill.id).second) {
            ranked.emplace_back(counts[each.game]++, each);
        }
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<int, GameDrill>::first);
    std::vector<GameDrill> inTurn;
    std::ranges::transform(ranked, std::back_inserter(inTurn), &std::pair<int, GameDrill>::second);
    return inTurn;
}

} // namespace

std::vector<const Level*> levelsOf(const Game& game) {
    std::vector<const Level*> levels;
    for (const Chapter& chapter : game.teacher()->chapters()) {
        std::ranges::transform(chapter.levels, std::back_inserter(levels),
                               [](const Level& level) { return &level; });
    }
    return levels;
}

std::string numberOf(const Game& game, const Level& level) {
    const std::vector<Chapter>& chapters = game.teacher()->chapters();
    for (std::size_t chapter = 0; chapter < chapters.size(); ++chapter) {
        const std::vector<Level>& levels = chapters[chapter].levels;
        if (const auto found = std::ranges::find(levels, level.id, &Level::id);
            found != levels.end()) {
            return std::to_string(chapter + 1) + '-' + std::to_string(found - levels.begin() + 1);
        }
    }
    return {};
}

TrainingLog::TrainingLog(Catalog games, std::span<const ExerciseAttempt> attempts) {
    for (const ExerciseAttempt& attempt : attempts) {
        const Game* game = findGame(games, attempt.game).value_or(nullptr);
        if (game == nullptr || game->teacher() == nullptr ||
            attempt.summary.outcome == Outcome::Playing) {
            continue;
        }
        const QDate day = QDateTime::fromMSecsSinceEpoch(attempt.summary.date).date();
        if (attempt.seed.starts_with(levelSeedPrefix)) {
            addLevel(*game, attempt, day);
        } else if (attempt.seed.starts_with(drillSeedPrefix)) {
            addDrill(*game, attempt, day);
        }
    }
}

void TrainingLog::addLevel(const Game& game, const ExerciseAttempt& attempt, QDate day) {
    const Level* level = findLevel(*game.teacher(), attempt.seed.substr(levelSeedPrefix.size()));
    if (level == nullptr) {
        return;
    }
    const int earned = starsOf(game.info(), level->stars, attempt.summary);
    if (!stars_.contains(level)) {
        tries_.push_back({&game, level->idea, day, earned == mostStars});
    }
    stars_[level] = std::max(stars_[level], earned);
    gameOfLastLevel_ = &game;
    if (earned > 0) {
        lastFinished_[&game] = level;
    }
}

// Whether an attempt counts is told by the time between attempts, which is the same in every time
// zone. Only the day on which a drill is due is local.
void TrainingLog::addDrill(const Game& game, const ExerciseAttempt& attempt, QDate day) {
    const Summary& played = attempt.summary;
    Standing& standing = standings_[attempt.puzzleHash];
    const bool isFirst = !std::exchange(standing.lastTried, day).isValid();
    const Millis sinceLast = played.date - std::exchange(standing.lastTriedAt, played.date);
    if (standing.due.isValid()) {
        standing.due = std::max(standing.due, day.addDays(1));
    }
    if (!isFirst && sinceLast < freshInMind) {
        return;
    }
    const bool right = played.outcome == Outcome::Won && played.misses == 0 && !played.helped;
    standing.drill = {
        &game, {attempt.puzzleHash, attempt.source, attempt.seed.substr(drillSeedPrefix.size())}};
    standing.lastAttempt = played.id;
    tries_.push_back({&game, standing.drill.drill.idea, day, right});
    if (!right) {
        standing.rightInARow = 0;
    } else if (standing.isLearned() ||
               (!isFirst && played.date - standing.scheduledAt <
                                shortestWait(intervals[standing.rightInARow]))) {
        // Practice ahead of time is no proof of having kept it.
        return;
    } else {
        ++standing.rightInARow;
    }
    standing.scheduledAt = played.date;
    standing.due = standing.isLearned() ? QDate() : day.addDays(intervals[standing.rightInARow]);
}

int TrainingLog::stars(const Level& level) const {
    return stars_.contains(&level) ? stars_.at(&level) : 0;
}

int TrainingLog::stars(const Game& game) const {
    int sum = 0;
    for (const Level* level : levelsOf(game)) {
        sum += stars(*level);
    }
    return sum;
}

const Level* TrainingLog::nextLevel(const Game& game) const {
    std::vector<const Level*> levels = levelsOf(game);
    if (lastFinished_.contains(&game)) {
        std::ranges::rotate(levels, std::ranges::find(levels, lastFinished_.at(&game)));
    }
    const auto open =
        std::ranges::find(levels, 0, [&](const Level* level) { return stars(*level); });
    return open != levels.end() ? *open : nullptr;
}

std::vector<GameDrill> TrainingLog::due(std::span<const GameDrill> found, QDate today,
                                        const Loader& load,
                                        const std::set<std::int64_t>& leftOut) const {
    int room = mostDueInADay;
    std::vector<const Standing*> back;
    for (const auto& [id, standing] : standings_) {
        if (standing.lastTried == today) {
            --room;
        } else if (!standing.isLearned() && standing.due <= today && !leftOut.contains(id)) {
            back.push_back(&standing);
        }
    }
    std::ranges::stable_sort(back, {}, &Standing::due);

    std::vector<GameDrill> drills;
    for (auto standing = back.begin(); standing != back.end() && std::ssize(drills) < room;
         ++standing) {
        if (const auto attempt = load((*standing)->lastAttempt)) {
            drills.push_back((*standing)->drill);
            drills.back().drill.puzzle = (*attempt)->record().puzzle;
        }
    }
    std::vector<GameDrill> untried(found.begin(), found.end());
    std::erase_if(untried, [&](const GameDrill& each) {
        return hasTried(each.drill.id) || leftOut.contains(each.drill.id);
    });
    for (const GameDrill& each : takingTurns(untried)) {
        if (std::ssize(drills) < room) {
            drills.push_back(each);
        }
    }
    return drills;
}

QDate TrainingLog::nextDue(QDate today) const {
    QDate next;
    for (const auto& [id, standing] : standings_) {
        if (!standing.isLearned() && (!next.isValid() || standing.due < next)) {
            next = std::max(standing.due, today.addDays(1));
        }
    }
    return next;
}

FirstTries TrainingLog::firstTries(const Game& game, std::string_view idea, QDate today) const {
    FirstTries tally;
    for (const Try& each : tries_) {
        if (each.game == &game && each.idea == idea && each.day.daysTo(today) < recentDays) {
            ++tally.tried;
            tally.right += each.right ? 1 : 0;
        }
    }
    return tally;
}

bool isTutorial(const Game& game, const Level& level) {
    return std::ranges::count(game.teacher()->chapters().front().levels, level.id, &Level::id) > 0;
}

} // namespace puzzlebox
