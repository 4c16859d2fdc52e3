#include "core/games/maze/teacher/teacher.h"

#include "core/games/maze/coach/reviewer.h"
#include "core/games/maze/teacher/fork_examiner.h"
#include "core/games/maze/teacher/level_examiner.h"

#include <algorithm>

namespace puzzlebox::maze {
namespace {

constexpr Choice lookingAhead{"ahead", PHRASE("maze", "Looking ahead")};
constexpr Choice workingBackwards{"backwards", PHRASE("maze", "Working backwards")};

bool hasQuickFork(const MazeSession& game) {
    return std::ranges::any_of(reviewOf(game).moments, [&](const KeyMoment& moment) {
        const std::optional<Maze> maze =
            moment.grade >= Grade::Inaccuracy ? mazeFromFork(game, moment) : std::nullopt;
        return maze && surveyFork(*maze).isQuick();
    });
}

} // namespace

const std::vector<Chapter>& MazeTeacher::chapters() const {
    static const std::vector<Chapter> all = readChapters(EchoMaze::info());
    return all;
}

std::span<const Choice> MazeTeacher::ideas() const {
    static constexpr std::array all{Choice{"jumps", PHRASE("maze", "Jumps")},
                                    lookingAhead,
                                    Choice{"bounce", PHRASE("maze", "Bouncing walls")},
                                    Choice{"sticky", PHRASE("maze", "Sticky walls")},
                                    Choice{"diode", PHRASE("maze", "Diodes")},
                                    workingBackwards,
                                    Choice{"portals", PHRASE("maze", "Portals")},
                                    Choice{"links", PHRASE("maze", "Links")}};
    return all;
}

Phrase MazeTeacher::drillTitle() const {
    return PHRASE("maze", "Which way at this fork?");
}

Result<std::unique_ptr<Examiner>> MazeTeacher::examiner(const Session& start, const Level* level,
                                                        const EngineContext& /*context*/) const {
    const Maze& maze = MazeSession::of(start).puzzle();
    if (level != nullptr && level->task.contains("steps")) {
        return std::make_unique<GuidedExaminer>(maze, *level);
    }
    if (level != nullptr) {
        return std::make_unique<FreeExaminer>(maze);
    }
    const ForkSurvey survey = surveyFork(maze);
    if (!survey.isFork()) {
        return failure(PHRASE(
            "maze", "This maze is no drill: its start needs both a right way and a wrong one."));
    }
    return std::make_unique<ForkExaminer>(maze, survey);
}

std::optional<DrillPuzzle> MazeTeacher::drillOf(const Session& game, const KeyMoment& moment,
                                                const EngineContext& /*context*/) const {
    const MazeSession& played = MazeSession::of(game);
    std::optional<Maze> maze = mazeFromFork(played, moment);
    if (maze && !surveyFork(*maze).isQuick()) {
        // The goal stays where the player saw it, unless the game would then make no drill.
        maze = hasQuickFork(played) ? std::nullopt : withNearerGoal(std::move(*maze));
    }
    if (!maze) {
        return std::nullopt;
    }
    const Choice& idea = surveyFork(*maze).isSeenAhead() ? lookingAhead : workingBackwards;
    return DrillPuzzle{EchoMaze::toJson(*maze), std::string(idea.key)};
}

} // namespace puzzlebox::maze
