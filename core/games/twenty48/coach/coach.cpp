#include "core/games/twenty48/coach/coach.h"

#include "core/games/twenty48/board/notation.h"
#include "core/games/twenty48/coach/reviewer.h"
#include "core/games/twenty48/coach/wording.h"
#include "core/games/twenty48/weights/shipped.h"

#include <numeric>

namespace puzzlebox::twenty48 {
namespace {

/// The four directions, the best first and two to a line.
Message valuesInWords(const Evaluation& evaluation) {
    std::array ranked = directions;
    std::ranges::stable_sort(ranked, std::greater(),
                             [&](Direction move) { return evaluation[move]; });
    std::vector<Message> parts;
    for (const Direction move : ranked) {
        const std::optional<int> value = evaluation[move];
        parts.push_back(value ? Message::joined({nameOf(move), Message(*value)}, " ")
                              : Message(PHRASE("2048", "%1 is blocked"), nameOf(move)));
    }
    return Message::joined({PHRASE("2048", "Points that the engine still expects:"),
                            Message::joined({parts[0], parts[1]}),
                            Message::joined({parts[2], parts[3]})},
                           "\n");
}

/// For a progress bar: the tiles add up to the goal just before it is reached.
float shareOfGoal(const Board& board, int goalRank) {
    const int sum =
        std::transform_reduce(board.ranks.begin(), board.ranks.end(), 0, std::plus(), tileOf);
    return std::min(static_cast<float>(sum) / static_cast<float>(tileOf(goalRank)), 1.0F);
}

} // namespace

Search engineFor(const Twenty48::Puzzle& puzzle) {
    return {shippedNetwork(), puzzle.twosPercent};
}

Result<Advice> Twenty48Coach::advise(const Session& session,
                                     const EngineContext& /*context*/) const {
    const auto& game = Playthrough<Twenty48>::of(session);
    const Evaluation evaluation = engineFor(game.puzzle()).evaluate(game.state().board);
    const std::optional<Direction> best = evaluation.best();
    if (!best) {
        return failure(PHRASE("2048", "No move is left."));
    }
    return Advice{.headline = instructionFor(*best),
                  .reason = valuesInWords(evaluation),
                  .moves = {moveText<Twenty48>(*best)},
                  .highlight = {.target = std::to_underlying(*best)},
                  .certainty = Certainty::Approximate};
}

Result<Review> Twenty48Coach::review(const Session& session, const EngineContext& context,
                                     const ReviewProgress& progress) const {
    const auto& game = Playthrough<Twenty48>::of(session);
    Search search = engineFor(game.puzzle());
    return reviewOf(game, search, context.budget, progress);
}

void Twenty48Coach::prepare(const Session& session, const EngineContext& /*context*/) const {
    engineFor(Playthrough<Twenty48>::of(session).puzzle());
}

Result<Solution> Twenty48Coach::solve(const Session& session, const EngineContext& context) const {
    const Twenty48::Puzzle& puzzle = Playthrough<Twenty48>::of(session).puzzle();
    Search search = engineFor(puzzle);
    Twenty48::State state = Twenty48::start(puzzle);
    std::vector<Direction> moves;
    while (state.board.bestRank() < puzzle.goalRank && !state.board.isStuck()) {
        const Evaluation evaluation = search.evaluate(state.board);
        if (!context.budget.spend(evaluation.leaves)) {
            return failure(stoppedPhrase);
        }
        moves.push_back(*evaluation.best());
        state = Twenty48::apply(puzzle, state, moves.back()).value();
        context.budget.setProgress(shareOfGoal(state.board, puzzle.goalRank));
    }
    return Solution{.moves = moveTexts<Twenty48>(moves),
                    .details = {{"won", Twenty48::status(puzzle, state).won},
                                {"best_tile", tileOf(state.board.bestRank())},
                                {"score", state.score}}};
}

std::span<const Metric> Twenty48Coach::digestMetrics() const {
    return {&accuracyMetric, 1};
}

Result<Digest> Twenty48Coach::digest(const Session& session, const EngineContext& context) const {
    const auto& game = Playthrough<Twenty48>::of(session);
    Search search = engineFor(game.puzzle());
    TRY_LET(accuracy, accuracyOf(game, search, context.budget));
    return Digest{.values = {accuracy}};
}

Result<QJsonObject> Twenty48Coach::analyze(const QJsonObject& position,
                                           const EngineContext& /*context*/) const {
    TRY_LET(puzzle, visiblePart(position));
    const Evaluation evaluation = engineFor(puzzle).evaluate(puzzle.board);
    QJsonObject options;
    for (const Direction move : puzzle.board.legalMoves()) {
        const Slide slid = slide(puzzle.board, move);
        options[toQString(directionLetters[move])] =
            QJsonObject{{"after", toQString(boardText(slid.after))},
                        {"gained", slid.gained},
                        {"value", *evaluation[move]}};
    }
    const std::optional<Direction> best = evaluation.best();
    return QJsonObject{
        {"best", best ? QJsonValue(toQString(directionLetters[*best])) : QJsonValue()},
        {"board", toQString(boardText(puzzle.board))},
        {"options", options},
        {"depth", evaluation.depth}};
}

} // namespace puzzlebox::twenty48
