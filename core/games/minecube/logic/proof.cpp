#include "core/games/minecube/logic/proof.h"

#include <algorithm>
#include <cassert>

namespace puzzlebox::minecube {

Prover::Prover(const Knowledge& knowledge)
    : grid_(knowledge.grid),
      mineTotal_(knowledge.mineTotal),
      patches_(grid_),
      deducer_(knowledge),
      turns_(grid_.cellCount()),
      simplest_(grid_.cellCount()) {
    deducer_.applyAll();
    int turn = 0;
    for (const Cell cell : deducer_.decided()) {
        turns_[cell] = ++turn;
    }
}

Known Prover::knownBefore(Cell cell, Cell target) const {
    return turns_[cell] < turns_[target] ? cells()[cell] : Known::Nothing;
}

Patch Prover::ownCells(int number, int other) const {
    const Number& own = deducer_.numbers()[number];
    if (other < 0) {
        return other == Step::total ? 0 : own.scope;
    }
    const Number& second = deducer_.numbers()[other];
    return own.scope & ~recentred(second.scope, second.at, own.at);
}

std::optional<Prover::Argument> Prover::tryStep(Step step, Cell target) const {
    const std::vector<Number>& numbers = deducer_.numbers();
    Argument argument{.step = step};
    bool decidesTarget = false;
    int lacking = 0;
    const auto restOn = [&](Cell cell) {
        if (turns_[cell] > 0) {
            argument.premises.push_back(cell);
        }
    };
    const auto visitForcing = [&](Cell cell, int /*bit*/) {
        decidesTarget |= cell == target;
        const Known known = knownBefore(cell, target);
        if (known == Known::Safe) {
            restOn(cell);
        } else if (known != Known::Rock) {
            --argument.forcedMines;
        }
    };
    const auto visitFull = [&](Cell cell, int /*bit*/) {
        decidesTarget |= cell == target;
        if (knownBefore(cell, target) == Known::Mine) {
            restOn(cell);
            --lacking;
        }
    };

    std::vector<Cell> countedByForcing;
    if (step.forcing != Step::none) {
        const Number& forcing = numbers[step.forcing];
        argument.forcedMines = forcing.value;
        patches_.forEach(forcing.cell, ownCells(step.forcing, step.full), visitForcing);
        if (step.full == Step::total) {
            patches_.forEach(forcing.cell, forcing.scope,
                             [&](Cell cell, int) { countedByForcing.push_back(cell); });
        }
    }
    if (step.full == Step::total) {
        lacking = mineTotal_;
        for (Cell cell = 0; cell < grid_.cellCount(); ++cell) {
            if (!std::ranges::binary_search(countedByForcing, cell)) {
                visitFull(cell, 0);
            }
        }
    } else if (step.full != Step::none) {
        lacking = numbers[step.full].value;
        patches_.forEach(numbers[step.full].cell, ownCells(step.full, step.forcing), visitFull);
    }
    return decidesTarget && argument.forcedMines == lacking ? std::optional(std::move(argument))
                                                            : std::nullopt;
}

std::vector<Prover::Argument> Prover::argumentsFor(Cell target) const {
    const std::vector<Number>& numbers = deducer_.numbers();
    const int count = static_cast<int>(numbers.size());
    const bool isSafe = cells()[target] == Known::Safe;
    std::vector<Argument> arguments;
    const auto consider = [&](int counting, int other) {
        const Step step = isSafe ? Step{other, counting} : Step{counting, other};
        if (std::optional<Argument> argument = tryStep(step, target)) {
            arguments.push_back(std::move(*argument));
        }
    };
    for (int number = 0; number < count; ++number) {
        if (grid_.chebyshev(numbers[number].cell, target) > 1) {
            continue;
        }
        consider(number, Step::none);
        for (int other = 0; other < count; ++other) {
            if (other != number && canOverlap(numbers[number].at, numbers[other].at)) {
                consider(number, other);
            }
        }
    }
    // The total helps only if one number, or none, accounts for all the mines that are not found.
    const auto unfound = mineTotal_ - std::ranges::count(cells(), Known::Mine);
    for (int other = Step::none; isSafe && other < count; ++other) {
        if (unfound <= (other == Step::none ? 0 : numbers[other].value)) {
            consider(Step::total, other);
        }
    }
    return arguments;
}

int Prover::effortOf(Step step) const {
    if (step.full == Step::total) {
        return step.forcing == Step::none ? 4 : 6;
    }
    if (step.forcing != Step::none) {
        return step.full == Step::none ? 2 : 5;
    }
    return deducer_.numbers()[step.full].value == 0 ? 1 : 2;
}

const Prover::Argument& Prover::simplestFor(Cell target) {
    std::optional<Argument>& simplest = simplest_[target];
    if (simplest) {
        return *simplest;
    }
    // Following up every argument would take long, and those with many premises rarely win.
    constexpr std::size_t followedUp = 8;
    std::vector<Argument> arguments = argumentsFor(target);
    assert(!arguments.empty());
    std::ranges::stable_sort(arguments, {}, [this](const Argument& argument) {
        return effortOf(argument.step) + std::ssize(argument.premises);
    });
    arguments.resize(std::min(arguments.size(), followedUp));
    for (Argument& argument : arguments) {
        if (simplest && effortOf(argument.step) >= simplest->effort) {
            continue;
        }
        std::vector<Step>& steps = argument.steps;
        steps.push_back(argument.step);
        for (const Cell premise : argument.premises) {
            const std::vector<Step>& earlier = simplestFor(premise).steps;
            steps.insert(steps.end(), earlier.begin(), earlier.end());
        }
        std::ranges::sort(steps);
        steps.erase(std::ranges::unique(steps).begin(), steps.end());
        for (const Step step : steps) {
            argument.effort += effortOf(step);
        }
        if (!simplest || argument.effort < simplest->effort) {
            simplest = std::move(argument);
        }
    }
    return *simplest;
}

Proof Prover::proofOfSafe(Cell cell) {
    assert(cells()[cell] == Known::Safe);
    Proof proof = proofOf(cell);
    proof.knownMines = (proof.full ? proof.full->value : mineTotal_) - proof.forcedMines;
    return proof;
}

Proof Prover::proofOfMine(Cell cell) {
    assert(cells()[cell] == Known::Mine);
    return proofOf(cell);
}

Proof Prover::proofOf(Cell cell) {
    assert(turns_[cell] > 0);
    const Argument& argument = simplestFor(cell);
    const auto numberAt = [this](int index) {
        return index >= 0 ? std::optional(deducer_.numbers()[index]) : std::nullopt;
    };
    Proof proof{.full = numberAt(argument.step.full),
                .forcing = numberAt(argument.step.forcing),
                .forcedMines = argument.forcedMines,
                .effort = argument.effort};
    for (const Cell premise : argument.premises) {
        (cells()[premise] == Known::Mine ? proof.minesFirst : proof.safeFirst).push_back(premise);
    }
    const auto addClues = [&](Step step) {
        for (const std::optional<Number>& number : {numberAt(step.forcing), numberAt(step.full)}) {
            if (number && std::ranges::count(proof.clues, number->cell) == 0) {
                proof.clues.push_back(number->cell);
            }
        }
    };
    proof.totalFirst = std::ranges::any_of(argument.steps, [&](Step step) {
        return step.full == Step::total && step != argument.step;
    });
    addClues(argument.step);
    std::ranges::for_each(argument.steps, addClues);
    return proof;
}

} // namespace puzzlebox::minecube
