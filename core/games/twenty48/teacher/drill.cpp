#include "core/games/twenty48/teacher/drill.h"

#include "core/games/twenty48/coach/cause.h"
#include "core/games/twenty48/coach/coach.h"
#include "core/games/twenty48/coach/grading.h"
#include "core/games/twenty48/coach/wording.h"
#include "core/model/playthrough.h"

#include <algorithm>

namespace puzzlebox::twenty48 {
namespace {

bool isWrongAnswer(const Evaluation& evaluation, Direction move) {
    return qualityOf(evaluation, move) >= Quality::Inaccuracy;
}

/// Some move is wrong, and no right one loses the game with the tile that it brings.
bool makesDrill(const Twenty48::Puzzle& puzzle, const Evaluation& evaluation) {
    const std::vector<Direction> moves = puzzle.board.legalMoves();
    const auto isWrong = [&](Direction move) { return isWrongAnswer(evaluation, move); };
    const auto isPunished = [&](Direction move) {
        return !isWrong(move) &&
               Twenty48::apply(puzzle, Twenty48::start(puzzle), move).value().board.isStuck();
    };
    return puzzle.board.bestRank() < puzzle.goalRank && std::ranges::any_of(moves, isWrong) &&
           std::ranges::none_of(moves, isPunished);
}

class DrillExaminer final : public Examiner {
public:
    explicit DrillExaminer(const Evaluation& evaluation) : evaluation_(evaluation) {}

    Nudge task(const Session& /*session*/) const override {
        return {PHRASE("2048", "Find the best move. One that is nearly as good also counts.")};
    }

    Verdict judge(const Session& session) const override {
        const auto& game = Playthrough<Twenty48>::of(session);
        if (game.state().moves != 1) {
            return {Verdict::Kind::Failed, PHRASE("2048", "This drill takes one move.")};
        }
        const Direction played = game.state().lastMove;
        const Twenty48::Puzzle& puzzle = game.puzzle();
        const Direction best = *evaluation_.best();
        if (isWrongAnswer(evaluation_, played)) {
            const Cause cause = causeOf(puzzle.board, played, best, puzzle.twosPercent);
            return {Verdict::Kind::Wrong, lossOf(played, cause), {.evidence = cause.cells}};
        }
        const Message praise =
            qualityOf(evaluation_, played) == Quality::Best
                ? Message(PHRASE("2048", "%1 was the best move."), nameOf(played))
                : Message(PHRASE("2048", "%1 was good. %2 was slightly better."), nameOf(played),
                          nameOf(best));
        const Direction wrong = mostTemptingMistake(puzzle.board);
        return {Verdict::Kind::Solved,
                {PHRASE("2048", "%1 For comparison: %2"), praise,
                 lossOf(wrong, causeOf(puzzle.board, wrong, played, puzzle.twosPercent))}};
    }

private:
    Message lossOf(Direction move, const Cause& cause) const {
        return {PHRASE("2048", "%1 gave away %2 of the expected points. %3"), nameOf(move),
                formatValue(Unit::Share, lossShare(evaluation_, move)), cause.words};
    }

    /// The wrong answer that costs least. Every drill has one.
    Direction mostTemptingMistake(const Board& board) const {
        std::vector<Direction> moves = board.legalMoves();
        std::erase_if(moves, [this](Direction move) { return !isWrongAnswer(evaluation_, move); });
        return std::ranges::min(moves, {},
                                [this](Direction move) { return lossShare(evaluation_, move); });
    }

    Evaluation evaluation_;
};

} // namespace

std::optional<Twenty48::Puzzle> drillFrom(const Board& board, int twosPercent) {
    constexpr int seedsToTry = 500;
    Twenty48::Puzzle puzzle{.board = board, .twosPercent = twosPercent};
    // Out of one move's reach, so that the answer is not a win.
    puzzle.goalRank = std::clamp(board.bestRank() + 2, puzzle.goalRank, Board::topRank);
    const Evaluation evaluation = engineFor(puzzle).evaluate(board);
    for (; puzzle.spawnSeed < seedsToTry; ++puzzle.spawnSeed) {
        if (makesDrill(puzzle, evaluation)) {
            return puzzle;
        }
    }
    return std::nullopt;
}

Result<std::unique_ptr<Examiner>> drillExaminer(const Twenty48::Puzzle& puzzle) {
    const Evaluation evaluation = engineFor(puzzle).evaluate(puzzle.board);
    if (!makesDrill(puzzle, evaluation)) {
        return failure(PHRASE("2048", "This board has no move to find."));
    }
    return std::make_unique<DrillExaminer>(evaluation);
}

} // namespace puzzlebox::twenty48
