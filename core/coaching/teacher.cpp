#include "core/coaching/teacher.h"

namespace puzzlebox {

const Level* findLevel(const Teacher& teacher, std::string_view id) {
    for (const Chapter& chapter : teacher.chapters()) {
        if (const auto found = std::ranges::find(chapter.levels, id, &Level::id);
            found != chapter.levels.end()) {
            return &*found;
        }
    }
    return nullptr;
}

std::vector<Drill> drillsOf(const Game& game, const Session& played, const Review& review,
                            const EngineContext& context) {
    std::vector<KeyMoment> mistakes = review.moments;
    std::erase_if(mistakes,
                  [](const KeyMoment& moment) { return moment.grade < Grade::Inaccuracy; });
    std::ranges::stable_sort(mistakes, std::greater(), [](const KeyMoment& moment) {
        return std::pair(moment.grade, moment.cost);
    });

    std::vector<Drill> drills;
    for (const KeyMoment& moment : mistakes) {
        if (drills.size() == Drill::mostOfOneGame || context.budget.exhausted()) {
            break;
        }
        const std::optional<DrillPuzzle> made = game.teacher()->drillOf(played, moment, context);
        if (const Result<Record> record =
                made ? game.adopt({.object = made->puzzle}) : failure(stoppedPhrase)) {
            const std::int64_t id = game.load(*record).value()->puzzleHash();
            if (std::ranges::count(drills, id, &Drill::id) == 0) {
                drills.push_back({id, played.record().id, made->idea, record->puzzle});
            }
        }
    }
    return drills;
}

Result<std::vector<Drill>> drillsOf(const Game& game, const Session& played,
                                    const EngineContext& context) {
    TRY_LET(review, game.coach()->review(played, context, {}));
    return drillsOf(game, played, review, context);
}

const Level* levelOf(const Game& game, const Record& record) {
    const bool isLevel = record.origin == Origin::Level &&
                         record.seed.starts_with(levelSeedPrefix) && game.teacher() != nullptr;
    return isLevel ? findLevel(*game.teacher(), record.seed.substr(levelSeedPrefix.size()))
                   : nullptr;
}

Message exerciseTitle(const Game& game, Origin origin, const std::string& seed) {
    if (const Level* level = levelOf(game, {.seed = seed, .origin = origin})) {
        return level->title;
    }
    return origin == Origin::Drill && game.teacher() != nullptr ? game.teacher()->drillTitle()
                                                                : Phrase{};
}

Result<Record> attemptAt(const Game& game, const Level& level) {
    TRY_LET(record, game.adopt({.object = level.puzzle}));
    record.origin = Origin::Level;
    record.seed = std::string(levelSeedPrefix) + level.id;
    return record;
}

Result<Record> attemptAt(const Game& game, const Drill& drill) {
    TRY_LET(record, game.adopt({.object = drill.puzzle}));
    record.origin = Origin::Drill;
    record.seed = std::string(drillSeedPrefix) + drill.idea;
    record.source = drill.source;
    return record;
}

} // namespace puzzlebox
