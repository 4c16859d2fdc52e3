#include "core/games/twenty48/teacher/level_examiner.h"

#include "core/games/twenty48/coach/wording.h"
#include "core/games/twenty48/teacher/reasons.h"
#include "core/model/playthrough.h"

#include <QJsonArray>

#include <algorithm>

namespace puzzlebox::twenty48 {
namespace {

class LevelExaminer final : public Examiner {
public:
    LevelExaminer(const Twenty48::Puzzle& puzzle, const Level& level)
        : aim_(aimOf(puzzle, level)),
          twosPercent_(puzzle.twosPercent),
          task_(level.task),
          odds_(aim_, twosPercent_) {
        prepare(puzzle, Twenty48::start(puzzle));
    }

    Nudge task(const Session& session) const override;
    Verdict judge(const Session& session) const override;
    std::optional<Advice> hint(const Session& session) const override;

private:
    /// Searches every position that the player can reach, so that judging only looks them up.
    void prepare(const Twenty48::Puzzle& puzzle, const Twenty48::State& state);
    int movesLeft(const Twenty48::State& state) const {
        return std::max(aim_.moves - state.moves, 0);
    }
    /// Empty once the aim is reached, or out of reach.
    std::optional<Direction> rightMove(const Twenty48::State& state) const;

    Aim aim_;
    int twosPercent_;
    QJsonObject task_;
    mutable Odds odds_;
};

void LevelExaminer::prepare(const Twenty48::Puzzle& puzzle, const Twenty48::State& state) {
    if (state.board.bestRank() >= aim_.rank) {
        return;
    }
    for (const Direction move : directions) {
        if (odds_.ofMove(state.board, move, movesLeft(state)) == Odds::certain) {
            prepare(puzzle, Twenty48::apply(puzzle, state, move).value());
        }
    }
}

std::optional<Direction> LevelExaminer::rightMove(const Twenty48::State& state) const {
    if (state.board.bestRank() >= aim_.rank || state.board.isStuck()) {
        return std::nullopt;
    }
    const Direction best = odds_.bestMove(state.board, movesLeft(state));
    return odds_.ofMove(state.board, best, movesLeft(state)) > 0 ? std::optional(best)
                                                                 : std::nullopt;
}

Nudge LevelExaminer::task(const Session& session) const {
    const Twenty48::State& state = Playthrough<Twenty48>::of(session).state();
    const std::optional<Direction> right = rightMove(state);
    if (!right) {
        return {aimInWords(aim_, state.board, aim_.moves)};
    }
    Nudge asked = task_["guided"].toBool() ? pointerFor(aim_, state.board, *right) : Nudge();
    const QJsonValue note = task_["notes"][state.moves];
    asked.text = Message::joined({aimInWords(aim_, state.board, movesLeft(state)),
                                  note.isObject() ? levelText(note) : Message(), asked.text},
                                 "\n");
    return asked;
}

Verdict LevelExaminer::judge(const Session& session) const {
    const auto& game = Playthrough<Twenty48>::of(session);
    const Twenty48::State& before = game.state(game.lastFrame() - 1);
    const Direction played = game.state().lastMove;
    const std::optional<Direction> right = rightMove(before);
    if (!right) {
        return {Verdict::Kind::Failed,
                {PHRASE("2048", "Too few moves are left to make %1."), tileOf(aim_.rank)}};
    }
    const Odds::Chance chance = odds_.ofMove(before.board, played, movesLeft(before));
    if (chance < odds_.ofMove(before.board, *right, movesLeft(before))) {
        const Nudge why = objectionTo(aim_, {before.board, played, *right, chance}, twosPercent_);
        return {Verdict::Kind::Wrong, why.text, why.highlight};
    }
    if (game.state().board.bestRank() < aim_.rank) {
        return {};
    }
    return {Verdict::Kind::Solved,
            task_.contains("closing") ? levelText(task_["closing"]) : Message()};
}

std::optional<Advice> LevelExaminer::hint(const Session& session) const {
    const Twenty48::State& state = Playthrough<Twenty48>::of(session).state();
    const std::optional<Direction> right = rightMove(state);
    if (!right) {
        return std::nullopt;
    }
    // It has no target, for which the board would show the values of a whole game.
    const Nudge pointer = pointerFor(aim_, state.board, *right);
    return Advice{.headline = instructionFor(*right),
                  .reason = pointer.text,
                  .moves = {moveText<Twenty48>(*right)},
                  .highlight = pointer.highlight};
}

} // namespace

Aim aimOf(const Twenty48::Puzzle& puzzle, const Level& level) {
    return {.rank = puzzle.goalRank,
            .moves = level.task["moves"].toInt(),
            .inCorner = level.task["corner"].toBool()};
}

Result<std::unique_ptr<Examiner>> levelExaminer(const Twenty48::Puzzle& puzzle,
                                                const Level& level) {
    const Aim aim = aimOf(puzzle, level);
    // An imported record may name a level and hold any board, whose search could take hours.
    if (Twenty48::toJson(puzzle) != level.puzzle || aim.moves > Aim::mostMoves ||
        aim.rank > highestPackedRank) {
        return failure(PHRASE("2048", "This board is not the level’s own."));
    }
    return std::make_unique<LevelExaminer>(puzzle, level);
}

} // namespace puzzlebox::twenty48
