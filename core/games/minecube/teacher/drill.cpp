#include "core/games/minecube/teacher/drill.h"

#include "core/games/minecube/aids/clicks.h"
#include "core/games/minecube/aids/reckoning.h"
#include "core/games/minecube/coach/hint.h"
#include "core/games/minecube/coach/spotlight.h"
#include "core/games/minecube/rules/cascade.h"
#include "core/games/minecube/teacher/ideas.h"
#include "core/games/minecube/teacher/objection.h"

#include <algorithm>

namespace puzzlebox::minecube {
namespace {

/// Of a proof that is found within a minute: two numbers together, and two single ones before.
constexpr int mostDrillEffort = 9;
/// With more numbers than this to read, the task shows where to look.
constexpr int mostNumbersUnaided = 10;
constexpr std::uint64_t nodesPerDrill = defaultOddsBudget / 10;

struct Answer {
    Cell cell = 0;
    Proof proof;
};

/// The cell with the simplest proof, of those that one click opens.
std::optional<Answer> easiestAnswer(const Sight& sight) {
    constexpr std::size_t mostProofs = 48;
    Prover prover(sight.knowledge(Sight::Flags::Ignored));
    const std::vector<bool> openable = openableCells(sight);
    std::vector<Cell> cells;
    for (Cell cell = 0; cell < sight.grid().cellCount(); ++cell) {
        if (openable[cell] && prover.cells()[cell] == Known::Safe) {
            cells.push_back(cell);
        }
    }
    std::ranges::stable_sort(
        cells, {}, [&](Cell cell) { return sight.grid().manhattan(sight.player(), cell); });
    cells.resize(std::min(cells.size(), mostProofs));
    std::optional<Answer> easiest;
    for (const Cell cell : cells) {
        if (Proof proof = prover.proofOfSafe(cell);
            !easiest || proof.effort < easiest->proof.effort) {
            easiest = Answer{cell, std::move(proof)};
        }
    }
    return easiest;
}

/// Empty unless the count is exact, since a right answer could otherwise be turned down.
std::optional<std::vector<Known>> allThatFollows(const Sight& sight, Budget& budget) {
    Knowledge knowledge = sight.knowledge(Sight::Flags::Ignored);
    Deducer deducer(knowledge);
    deducer.applyAll();
    knowledge.cells = deducer.cells();
    Budget share(nodesPerDrill, budget);
    // The numbers come from a real map, so they cannot contradict each other.
    Odds odds = computeOdds(knowledge, share).value();
    return odds.certainty == Certainty::Proven ? std::optional(std::move(odds.proven))
                                               : std::nullopt;
}

Nudge drillTask(const Sight& sight, const Answer& answer) {
    int numbers = 0;
    for (Cell cell = 0; cell < sight.grid().cellCount(); ++cell) {
        const std::optional<Reckoning> rest = reckon(sight, cell);
        numbers += rest && !rest->isFinished() ? 1 : 0;
    }
    if (numbers <= mostNumbersUnaided || answer.proof.clues.empty()) {
        return {PHRASE("minecube", "Step onto any new cell that is proven safe.")};
    }
    return {
        PHRASE(
            "minecube",
            "Step onto any new cell that is proven safe. The numbers in the dotted outlines are enough to find one."),
        {.area = surroundingsOf(sight.grid(), answer.proof.clues)}};
}

class DrillExaminer final : public Examiner {
public:
    DrillExaminer(const Sight& sight, Answer answer, std::vector<Known> proven)
        : answer_(std::move(answer)),
          task_(drillTask(sight, answer_)),
          proven_(std::move(proven)) {}

    Nudge task(const Session& /*session*/) const override { return task_; }

    Verdict judge(const Session& session) const override {
        const Claim claim = lastClaimOf(session);
        if (!claim.isStep || claim.content == Known::Nothing) {
            return {};
        }
        if (proven_[claim.cell] != Known::Safe) {
            return objectionTo(claim, proven_);
        }
        return {Verdict::Kind::Solved, PHRASE("minecube", "Right: no mine can be there.")};
    }

    /// The coach wants a cell that helps on the way to the exit, and might guess for one.
    std::optional<Advice> hint(const Session& session) const override {
        const auto& game = Playthrough<Minecube>::of(session);
        if (game.isOver()) {
            return std::nullopt;
        }
        const Sight sight(game.puzzle(), game.state());
        const Routes routes(sight.grid(), sight.player(), [&](Cell cell) {
            return cell == answer_.cell || sight.look(cell) == Look::Explored;
        });
        if (!routes.reaches(answer_.cell) || !sight.isUnexplored(answer_.cell)) {
            return std::nullopt;
        }
        return adviceFor(sight, {Suggestion::Basis::Rules, routes.to(answer_.cell), answer_.proof},
                         Certainty::Proven);
    }

private:
    Answer answer_;
    Nudge task_;
    /// No move but the last uncovers anything, so it holds throughout.
    std::vector<Known> proven_;
};

/// The position as a puzzle. It drops the marks, which may be wrong. It shows a hidden exit, since
/// the distances that the player saw on the way cannot be kept.
Puzzle puzzleAt(const Puzzle& puzzle, const State& state) {
    const Modifiers& shown = puzzle.modifiers;
    Puzzle drill{.map = {puzzle.map.grid, state.player, puzzle.map.exit, puzzle.map.terrain},
                 .modifiers = {.exitNumber = shown.exitNumber && !shown.hiddenExit,
                               .sixCount = shown.sixCount}};
    for (Cell cell = 0; cell < puzzle.map.grid.cellCount(); ++cell) {
        if (state.notes[cell] == Note::Explored) {
            drill.map.opened.push_back(cell);
        } else if (state.notes[cell] == Note::Exploded) {
            drill.map.knownMines.push_back(cell);
        }
    }
    return drill;
}

Puzzle withZerosOpened(const Puzzle& puzzle) {
    State state = Minecube::start(puzzle);
    cascade(puzzle, state);
    return puzzleAt(puzzle, state);
}

/// Uncovers mines that the answer rests on, a layer at a time, until its proof is short. They were
/// proven, so the same cells are safe as before. `played` stays hidden.
std::optional<Answer> shortenProof(Puzzle& drill, Cell played) {
    while (true) {
        const State state = Minecube::start(drill);
        std::optional<Answer> answer = easiestAnswer({drill, state});
        if (!answer || answer->proof.effort <= mostDrillEffort) {
            return answer;
        }
        std::vector<Cell>& mines = answer->proof.minesFirst;
        std::erase(mines, played);
        if (mines.empty()) {
            return std::nullopt;
        }
        drill.map.knownMines.insert(drill.map.knownMines.end(), mines.begin(), mines.end());
        std::ranges::sort(drill.map.knownMines);
    }
}

std::optional<DrillPuzzle> asDrill(Puzzle drill, Cell played, Budget& budget) {
    const std::optional<Answer> answer = shortenProof(drill, played);
    const State state = Minecube::start(drill);
    const Sight sight(drill, state);
    if (!answer || movesToOpen(sight, drill.map.exit)) {
        return std::nullopt;
    }
    const std::optional<std::vector<Known>> proven = allThatFollows(sight, budget);
    if (!proven || (*proven)[played] == Known::Safe) {
        return std::nullopt;
    }
    const Choice& idea = ideaChoices[static_cast<int>(ideaBehind(sight, answer->cell))];
    return DrillPuzzle{Minecube::toJson(drill), std::string(idea.key)};
}

} // namespace

std::optional<DrillPuzzle> drillAt(const Puzzle& puzzle, const State& state, Cell played,
                                   Budget& budget) {
    const Puzzle asItWas = puzzleAt(puzzle, state);
    // A cell beside a 0 is too easy an answer. But opening those may leave no drill, or prove the
    // player's own move, and then the 0 is what they overlooked.
    const Puzzle cascaded = withZerosOpened(asItWas);
    std::optional<DrillPuzzle> drill = asDrill(cascaded, played, budget);
    return drill || cascaded.map == asItWas.map ? drill : asDrill(asItWas, played, budget);
}

Result<std::unique_ptr<Examiner>> drillExaminer(const Puzzle& puzzle, Budget& budget) {
    const State state = Minecube::start(puzzle);
    const Sight sight(puzzle, state);
    std::optional<Answer> answer = easiestAnswer(sight);
    if (!answer) {
        return failure(
            PHRASE("minecube",
                   "This position is no drill: the rules of reasoning prove no new cell safe."));
    }
    std::optional<std::vector<Known>> proven = allThatFollows(sight, budget);
    if (!proven) {
        return failure(
            PHRASE("minecube", "This position is no drill: it has too many layouts to count."));
    }
    return std::make_unique<DrillExaminer>(sight, std::move(*answer), std::move(*proven));
}

} // namespace puzzlebox::minecube
