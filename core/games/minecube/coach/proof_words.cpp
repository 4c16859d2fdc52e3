#include "core/games/minecube/coach/proof_words.h"

#include "core/games/minecube/coach/spotlight.h"

namespace puzzlebox::minecube {
namespace {

/// A number's value, with its letter if it has one.
Message nameOf(const Number& number, const Proof& proof) {
    Message name = number.isSixCount
                       ? Message(PHRASE("minecube", "six-neighbour count %1"), number.value)
                       : Message(number.value);
    const std::vector<Cell> lettered = letteredCells(proof);
    if (lettered.empty()) {
        return name;
    }
    return {PHRASE("minecube", "%1 (%2)"), name, number.cell == lettered.front() ? "A" : "B"};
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
            minesText(proof.forcedMines), nameOf(*proof.forcing, proof)};
}

/// The last step of a proof, without its full stop.
Message lastStepClause(const Proof& proof, const Sight& sight) {
    if (!proof.full) {
        return totalClause(proof, sight);
    }
    const Message full = nameOf(*proof.full, proof);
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
    const Message forcing = nameOf(*proof.forcing, proof);
    if (proof.knownMines == 0) {
        return {PHRASE("minecube", "The lit %1 and %2 share cells that hold at least %3, so the "
                                   "other neighbours of the %2 are safe"),
                forcing, full, minesText(proof.forcedMines)};
    }
    return {PHRASE("minecube", "The lit %1 and %2 share cells that hold at least %3, and the %2 "
                               "touches %4 elsewhere, so its other neighbours are safe"),
            forcing, full, minesText(proof.forcedMines), knownMinesText(proof.knownMines)};
}

Message premisesText(const Proof& proof) {
    const Message mines(COUNTED_PHRASE("minecube", "%n lit mine(s)"), proof.minesFirst.size());
    const Message safe(COUNTED_PHRASE("minecube", "%n safe cell(s)"), proof.safeFirst.size());
    if (proof.minesFirst.empty() || proof.safeFirst.empty()) {
        return proof.minesFirst.empty() ? safe : mines;
    }
    return {PHRASE("minecube", "%1 and on %2"), mines, safe};
}

Message sentenceOf(const Message& clause, const Proof& proof) {
    if (proof.minesFirst.empty() && proof.safeFirst.empty()) {
        return {PHRASE("minecube", "%1."), clause};
    }
    return {
        proof.totalFirst
            ? PHRASE("minecube",
                     "%1; this rests on %2, which the lit numbers and the mine total prove first.")
            : PHRASE("minecube", "%1; this rests on %2, which the lit numbers prove first."),
        clause, premisesText(proof)};
}

} // namespace

Message minesText(int count) {
    return {COUNTED_PHRASE("minecube", "%n mine(s)"), count};
}

Message proofSentence(const Proof& proof, const Sight& sight) {
    return sentenceOf(lastStepClause(proof, sight), proof);
}

Message mineProofSentence(const Proof& proof) {
    const Message forcing = nameOf(proof.forcing.value(), proof);
    if (!proof.full) {
        return sentenceOf(
            {PHRASE("minecube", "The lit %1 needs a mine in every cell that it has left"), forcing},
            proof);
    }
    if (proof.forcedMines == 0) {
        return sentenceOf(
            {PHRASE(
                 "minecube",
                 "The lit %2 already has all its mines, so its other cells are safe, and the %1 needs a mine in every cell that it has left"),
             forcing, nameOf(*proof.full, proof)},
            proof);
    }
    return sentenceOf(
        {PHRASE(
             "minecube",
             "The lit %1 and %2 share cells that hold at most %3, so the %1 needs a mine in every other cell that it has left"),
         forcing, nameOf(*proof.full, proof), minesText(proof.forcedMines)},
        proof);
}

} // namespace puzzlebox::minecube
