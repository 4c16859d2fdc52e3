#include "core/games/minecube/coach/hint.h"

#include "core/games/minecube/field/grid_json.h"
#include "core/model/playthrough.h"

#include <algorithm>

namespace puzzlebox::minecube {
namespace {

using Basis = Suggestion::Basis;

/// A number's value, with its place if another lit number shows the same.
Message nameOf(const Number& number, const Proof& proof, const Sight& sight) {
    const bool hasTwin = std::ranges::any_of(proof.clues, [&](Cell cell) {
        const Clue clue = sight.clue(cell).value();
        return cell != number.cell &&
               (number.isSixCount ? clue.beside : clue.around) == number.value;
    });
    const Message name = number.isSixCount
                             ? Message(PHRASE("minecube", "six-neighbour count %1"), number.value)
                             : Message(number.value);
    return hasTwin ? Message(PHRASE("minecube", "%1 at %2"), name, coordText(number.at)) : name;
}

Message minesText(int count) {
    return {COUNTED_PHRASE("minecube", "%n mine(s)"), count};
}

Message knownMinesText(int count) {
    return {COUNTED_PHRASE("minecube", "%n known mine(s)"), count};
}

Message totalClause(const Proof& proof, const Sight& sight) {
    if (!proof.forcing) {
        return {PHRASE("minecube", "The mine total is %1 and every mine is known, so all other "
                                   "cells are safe"),
                sight.mineTotal()};
    }
    return {PHRASE("minecube", "The mine total leaves only %1, which the lit %2 needs, so every "
                               "cell that it does not count is safe"),
            minesText(proof.forcedMines), nameOf(*proof.forcing, proof, sight)};
}

/// The last step of a proof, without its full stop.
Message lastStepClause(const Proof& proof, const Sight& sight) {
    if (!proof.full) {
        return totalClause(proof, sight);
    }
    const Message full = nameOf(*proof.full, proof, sight);
    if (!proof.forcing && proof.knownMines > 0) {
        return {
            PHRASE("minecube", "The lit %1 already touches %2, so its other neighbours are safe"),
            full, knownMinesText(proof.knownMines)};
    }
    if (!proof.forcing) {
        return {proof.full->isSixCount
                    ? PHRASE("minecube", "The lit %1 means that no cell sharing a face with it "
                                         "holds a mine")
                    : PHRASE("minecube", "The lit %1 means that no cell around it holds a mine, "
                                         "diagonals included"),
                full};
    }
    const Message forcing = nameOf(*proof.forcing, proof, sight);
    if (proof.knownMines == 0) {
        return {PHRASE("minecube", "The lit %1 and %2 share cells that hold at least %3, so the "
                                   "other neighbours of the %2 are safe"),
                forcing, full, minesText(proof.forcedMines)};
    }
    return {PHRASE("minecube", "The lit %1 and %2 share cells that hold at least %3, and the %2 "
                               "touches %4 elsewhere, so its other neighbours are safe"),
            forcing, full, minesText(proof.forcedMines), knownMinesText(proof.knownMines)};
}

Message premisesText(const Proof& proof, const Grid& grid) {
    const std::vector<Cell>& mines = proof.minesFirst;
    const auto place = [&](int index) { return coordText(grid.coord(mines[index])); };
    const Message safe(COUNTED_PHRASE("minecube", "%n safe cell(s)"), proof.safeFirst.size());
    Message named = minesText(static_cast<int>(mines.size()));
    if (mines.size() == 1) {
        named = {PHRASE("minecube", "the mine at %1"), place(0)};
    } else if (mines.size() == 2) {
        named = {PHRASE("minecube", "the mines at %1 and %2"), place(0), place(1)};
    }
    if (mines.empty() || proof.safeFirst.empty()) {
        return mines.empty() ? safe : named;
    }
    return {PHRASE("minecube", "%1 and on %2"), named, safe};
}

Message proofSentence(const Proof& proof, const Sight& sight) {
    const Message clause = lastStepClause(proof, sight);
    if (proof.minesFirst.empty() && proof.safeFirst.empty()) {
        return {PHRASE("minecube", "%1."), clause};
    }
    return {
        proof.totalFirst
            ? PHRASE("minecube",
                     "%1; this rests on %2, which the lit numbers and the mine total prove first.")
            : PHRASE("minecube", "%1; this rests on %2, which the lit numbers prove first."),
        clause, premisesText(proof, sight.grid())};
}

Message reasonFor(const Sight& sight, const Suggestion& suggestion, Certainty certainty) {
    switch (suggestion.basis) {
    case Basis::Exit:
        return PHRASE("minecube",
                      "The exit never holds a mine, and you have explored every cell on the way.");
    case Basis::Rules:
        return proofSentence(suggestion.proof, sight);
    case Basis::ExactCount:
        return PHRASE("minecube", "No simple rule shows it, but every layout that fits all the "
                                  "numbers and the mine total leaves this cell empty.");
    case Basis::Guess:
        break;
    }
    return {certainty == Certainty::Proven
                ? PHRASE("minecube", "No cell that would help is provably safe, and this one has "
                                     "the lowest chance of a mine: %1.")
                : PHRASE("minecube", "No safe cell that would help was found, and this one seems "
                                     "to have the lowest chance of a mine: %1."),
            chanceText(suggestion.mineChance, certainty)};
}

Message headlineFor(const Sight& sight, const Suggestion& suggestion) {
    const auto isFlagged = [&](Cell cell) { return sight.look(cell) == Look::Flag; };
    const std::vector<Cell>& walk = suggestion.walk;
    const bool isGuess = !suggestion.isSafe();
    Phrase phrase = COUNTED_PHRASE("minecube", "The lit cell, %n step(s) away, is safe");
    if (isGuess) {
        phrase = COUNTED_PHRASE("minecube", "The best guess is the lit cell, %n step(s) away");
    } else if (suggestion.basis == Basis::Exit) {
        phrase = COUNTED_PHRASE("minecube", "Walk to the exit, %n step(s) away");
    }
    Message headline(phrase, walk.size());
    if (std::any_of(walk.begin(), walk.end() - 1, isFlagged)) {
        headline = {PHRASE("minecube", "%1; your flag on the way is wrong"), headline};
    }
    if (isFlagged(suggestion.target())) {
        headline = {isGuess ? PHRASE("minecube", "%1; your flag on it may well be wrong")
                            : PHRASE("minecube", "%1; your flag on it is wrong"),
                    headline};
    }
    return headline;
}

std::vector<std::string> movesAlong(const Sight& sight, const std::vector<Cell>& walk) {
    std::vector<Minecube::Move> moves;
    for (const Cell cell : walk) {
        if (sight.look(cell) == Look::Flag) {
            moves.emplace_back(Marking{sight.grid().coord(cell), Note::None});
        }
    }
    const std::vector<Direction> steps = stepsAlong(sight.grid(), sight.player(), walk);
    moves.insert(moves.end(), steps.begin(), steps.end());
    return moveTexts<Minecube>(moves);
}

std::vector<Cell> evidenceFor(const Sight& sight, const Suggestion& suggestion) {
    std::vector<Cell> clues = suggestion.proof.clues;
    if (suggestion.basis == Basis::ExactCount || suggestion.basis == Basis::Guess) {
        // Every number plays a part; these are the ones that count the cell itself.
        for (const Cell cell : sight.grid().around(suggestion.target())) {
            if (sight.clue(cell)) {
                clues.push_back(cell);
            }
        }
    }
    return clues;
}

} // namespace

Advice adviceFor(const Sight& sight, const Suggestion& suggestion, Certainty certainty) {
    return {.headline = headlineFor(sight, suggestion),
            .reason = reasonFor(sight, suggestion, certainty),
            .moves = movesAlong(sight, suggestion.walk),
            .highlight = {suggestion.target(), evidenceFor(sight, suggestion)},
            .certainty = suggestion.isSafe() ? Certainty::Proven : Certainty::Approximate};
}

Message chanceText(double chance, Certainty certainty) {
    const Message percent(formatValue(Unit::Share, std::clamp(chance, 0.01, 0.99)));
    return certainty == Certainty::Proven ? percent
                                          : Message(PHRASE("minecube", "about %1"), percent);
}

} // namespace puzzlebox::minecube
