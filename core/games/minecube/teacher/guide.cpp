#include "core/games/minecube/teacher/guide.h"

#include "core/games/minecube/aids/clicks.h"
#include "core/games/minecube/aids/reckoning.h"
#include "core/games/minecube/coach/position_analysis.h"
#include "core/games/minecube/coach/proof_words.h"
#include "core/games/minecube/coach/spotlight.h"

#include <algorithm>
#include <tuple>

namespace puzzlebox::minecube {
namespace {

/// What one number says as it stands: that a cell is safe, or that all its cells are mines.
struct PlainStep {
    Cell number = 0;
    int value = 0;
    std::optional<Cell> safe;
    std::vector<Cell> mines;
};

/// Steps that rest on a wrong flag are left out.
std::vector<PlainStep> plainSteps(const Sight& sight) {
    Deducer deducer(sight.knowledge(Sight::Flags::Ignored));
    deducer.applyAll();
    const auto isMine = [&](Cell cell) { return deducer.cells()[cell] == Known::Mine; };
    const std::vector<bool> openable = openableCells(sight);
    std::vector<PlainStep> steps;
    for (Cell number = 0; number < sight.grid().cellCount(); ++number) {
        std::optional<Reckoning> rest = reckon(sight, number);
        if (rest && rest->isSatisfied()) {
            for (const Cell cell : sight.grid().around(number)) {
                if (openable[cell] && deducer.cells()[cell] == Known::Safe) {
                    steps.push_back({number, rest->value, cell});
                }
            }
        } else if (rest && rest->needed == std::ssize(rest->unknown) &&
                   std::ranges::all_of(rest->unknown, isMine)) {
            steps.push_back({number, rest->value, std::nullopt, std::move(rest->unknown)});
        }
    }
    return steps;
}

/// Safe cells come first, and of those the ones that lead to the exit.
std::optional<PlainStep> nextPlainStep(const Sight& sight) {
    const Grid& grid = sight.grid();
    const std::vector<PlainStep> steps = plainSteps(sight);
    const auto best = std::ranges::min_element(steps, {}, [&](const PlainStep& step) {
        const Cell cell = step.safe.value_or(step.number);
        return std::tuple(!step.safe, step.mines.size(),
                          grid.manhattan(cell, sight.exit().value_or(cell)),
                          grid.manhattan(cell, sight.player()), step.value);
    });
    return best != steps.end() ? std::optional(*best) : std::nullopt;
}

Message stepInFull(const PlainStep& step) {
    if (!step.safe) {
        return {
            COUNTED_PHRASE(
                "minecube",
                "The lit %1 lacks %n mine(s), and has no more cells left than that. Put a flag where you see a cross."),
            step.mines.size(), step.value};
    }
    if (step.value == 0) {
        return PHRASE(
            "minecube",
            "The lit 0 has no mine around it. Step onto the cell with the green outline.");
    }
    return {
        PHRASE(
            "minecube",
            "The lit %1 already touches %2, so its other cells are safe. Step onto the one with the green outline."),
        step.value, minesText(step.value)};
}

Message stepAsQuestion(const PlainStep& step) {
    return {step.safe
                ? PHRASE("minecube", "Look at the lit %1. Which cell does it show to be safe?")
                : PHRASE("minecube", "Look at the lit %1. Where must you put a flag?"),
            step.value};
}

/// For a position that no number decides alone.
std::optional<Nudge> harderStep(const Sight& sight) {
    // No count of layouts is wanted: it would give no numbers to point at.
    Budget none(0);
    const std::optional<Suggestion> next = PositionAnalysis(sight, none).suggest();
    if (!next || next->basis != Suggestion::Basis::Rules) {
        return std::nullopt;
    }
    const Proof& proof = next->proof;
    if (!proof.full || proof.totalFirst) {
        return Nudge{
            {PHRASE("minecube", "Mines left: %1. Where can they be, given the lit numbers?"),
             sight.minesLeft()},
            {.evidence = proof.clues}};
    }
    if (!proof.forcing) {
        return Nudge{PHRASE("minecube", "Compare the lit numbers."), {.evidence = proof.clues}};
    }
    const std::vector<Cell> pair = letteredCells(proof);
    return Nudge{
        PHRASE("minecube", "Compare the numbers A and B. They both count the cells marked AB."),
        {.evidence = pair, .lettered = pair}};
}

} // namespace

Nudge guideFor(const Sight& sight, Guidance guidance) {
    const Message goal =
        PHRASE("minecube", "Reach the exit, stepping only on cells that are proven safe.");
    if (guidance == Guidance::None) {
        return {goal};
    }
    if (const std::optional<Cell> exit = sight.exit(); exit && movesToOpen(sight, *exit)) {
        return {PHRASE("minecube", "The exit never holds a mine. Walk onto it."), {.target = exit}};
    }
    const std::optional<PlainStep> step = nextPlainStep(sight);
    if (!step) {
        return harderStep(sight).value_or(Nudge{goal});
    }
    if (guidance == Guidance::Numbers) {
        return {stepAsQuestion(*step), {.evidence = {step->number}}};
    }
    return {stepInFull(*step),
            {.target = step->safe, .evidence = {step->number}, .dangers = step->mines}};
}

} // namespace puzzlebox::minecube
