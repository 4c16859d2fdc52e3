#include "core/games/minecube/teacher/teacher.h"

#include "core/games/minecube/teacher/drill.h"
#include "core/games/minecube/teacher/ideas.h"
#include "core/games/minecube/teacher/level_examiner.h"
#include "core/model/playthrough.h"

namespace puzzlebox::minecube {

const std::vector<Chapter>& MinecubeTeacher::chapters() const {
    static const std::vector<Chapter> read = readChapters(Minecube::info());
    return read;
}

std::span<const Choice> MinecubeTeacher::ideas() const {
    return ideaChoices;
}

Phrase MinecubeTeacher::drillTitle() const {
    return PHRASE("minecube", "Find the safe cell");
}

Result<std::unique_ptr<Examiner>> MinecubeTeacher::examiner(const Session& start,
                                                            const Level* level,
                                                            const EngineContext& context) const {
    if (level != nullptr) {
        return std::make_unique<LevelExaminer>(level->task);
    }
    return drillExaminer(Playthrough<Minecube>::of(start).puzzle(), context.budget);
}

std::optional<DrillPuzzle> MinecubeTeacher::drillOf(const Session& game, const KeyMoment& moment,
                                                    const EngineContext& context) const {
    if (!moment.highlight.played) {
        return std::nullopt;
    }
    const auto& played = Playthrough<Minecube>::of(game);
    return drillAt(played.puzzle(), played.state(moment.from), *moment.highlight.played,
                   context.budget);
}

} // namespace puzzlebox::minecube
