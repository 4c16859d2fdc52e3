#include "core/games/twenty48/teacher/teacher.h"

#include "core/games/twenty48/board/notation.h"
#include "core/games/twenty48/coach/cause.h"
#include "core/games/twenty48/teacher/drill.h"
#include "core/games/twenty48/teacher/level_examiner.h"
#include "core/model/playthrough.h"

namespace puzzlebox::twenty48 {
namespace {

constexpr Choice mergeIdea{"merge", PHRASE("2048", "Merging")};
constexpr Choice cornerIdea{"corner", PHRASE("2048", "The corner")};
constexpr Choice chainIdea{"chain", PHRASE("2048", "The chain")};
constexpr Choice rescueIdea{"rescue", PHRASE("2048", "Rescuing a board")};

std::optional<Choice> ideaBehind(Cause::Kind cause) {
    using enum Cause::Kind;
    switch (cause) {
    case Merge:
        return mergeIdea;
    case Corner:
    case Forced:
        return cornerIdea;
    case Chain:
    case Order:
        return chainIdea;
    case Death:
    case Trap:
    case Room:
        return rescueIdea;
    case Unclear:
        break;
    }
    return std::nullopt;
}

} // namespace

const std::vector<Chapter>& Twenty48Teacher::chapters() const {
    static const std::vector<Chapter> all = readChapters(Twenty48::info());
    return all;
}

std::span<const Choice> Twenty48Teacher::ideas() const {
    static constexpr std::array all{mergeIdea, cornerIdea, chainIdea, rescueIdea};
    return all;
}

Phrase Twenty48Teacher::drillTitle() const {
    return PHRASE("2048", "Find the move");
}

Result<std::unique_ptr<Examiner>>
Twenty48Teacher::examiner(const Session& start, const Level* level,
                          const EngineContext& /*context*/) const {
    const Twenty48::Puzzle& puzzle = Playthrough<Twenty48>::of(start).puzzle();
    return level != nullptr ? levelExaminer(puzzle, *level) : drillExaminer(puzzle);
}

std::optional<DrillPuzzle> Twenty48Teacher::drillOf(const Session& game, const KeyMoment& moment,
                                                    const EngineContext& /*context*/) const {
    if (moment.grade < Grade::Mistake) {
        return std::nullopt;
    }
    const auto& played = Playthrough<Twenty48>::of(game);
    const Board& board = played.state(moment.from).board;
    const int twosPercent = played.puzzle().twosPercent;
    const Direction better = parseDirections(moment.better.front()).value().front();
    const std::optional<Choice> idea = ideaBehind(
        causeOf(board, played.state(moment.from + 1).lastMove, better, twosPercent).kind);
    if (!idea) {
        return std::nullopt;
    }
    const std::optional<Twenty48::Puzzle> puzzle = drillFrom(board, twosPercent);
    if (!puzzle) {
        return std::nullopt;
    }
    return DrillPuzzle{Twenty48::toJson(*puzzle), std::string(idea->key)};
}

} // namespace puzzlebox::twenty48
