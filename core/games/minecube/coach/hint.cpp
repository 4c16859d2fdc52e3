#include "core/games/minecube/coach/hint.h"

#include "core/games/minecube/coach/proof_words.h"
#include "core/games/minecube/coach/spotlight.h"
#include "core/model/playthrough.h"

#include <algorithm>

namespace puzzlebox::minecube {
namespace {

using Basis = Suggestion::Basis;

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
    return {
        certainty == Certainty::Proven
            ? PHRASE(
                  "minecube",
                  "No cell that would help is provably safe. Of the layouts that fit the numbers, the fewest have a mine in this one: %1.")
            : PHRASE(
                  "minecube",
                  "No safe cell that would help was found. Of the layouts that fit the numbers, the fewest seem to have a mine in this one: %1."),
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

Message floorText(const Sight& sight, Cell cell) {
    const int up = sight.grid().coord(cell).y - sight.grid().coord(sight.player()).y;
    if (up == 0) {
        return PHRASE("minecube", "on your floor");
    }
    return {up > 0 ? COUNTED_PHRASE("minecube", "%n floor(s) up")
                   : COUNTED_PHRASE("minecube", "%n floor(s) down"),
            std::abs(up)};
}

/// What kind of step is waiting there.
Message taskText(const Suggestion& suggestion) {
    const Proof& proof = suggestion.proof;
    switch (suggestion.basis) {
    case Basis::Exit:
        return PHRASE("minecube", "You need no more numbers.");
    case Basis::ExactCount:
        return PHRASE("minecube", "It takes many numbers together.");
    case Basis::Guess:
        return PHRASE("minecube", "You will have to guess.");
    case Basis::Rules:
        break;
    }
    if (!proof.full) {
        return PHRASE("minecube", "Count the mines that are left.");
    }
    if (proof.forcing) {
        return PHRASE("minecube", "Compare two numbers there.");
    }
    return proof.minesFirst.empty()
               ? PHRASE("minecube", "One number there is enough.")
               : PHRASE("minecube",
                        "Find the mines of one number there, and its other cells are safe.");
}

Nudge whereToLook(const Sight& sight, const Suggestion& suggestion) {
    const std::vector<Cell> landmarks = landmarksOf(sight, suggestion);
    return {{PHRASE("minecube", "Look in the dotted outlines, %1. %2"),
             floorText(sight, landmarks.front()), taskText(suggestion)},
            {.area = surroundingsOf(sight.grid(), landmarks)}};
}

/// The reason, where it does not speak of the cell itself.
Message reasonAloneFor(const Sight& sight, const Suggestion& suggestion, Certainty certainty) {
    if (suggestion.basis == Basis::ExactCount) {
        return PHRASE(
            "minecube",
            "No simple rule helps, but every layout that fits all the numbers leaves one cell in the dotted outlines empty.");
    }
    if (suggestion.basis == Basis::Guess) {
        return {
            PHRASE(
                "minecube",
                "The safest cell in the dotted outlines has a mine in %1 of the layouts that fit the numbers."),
            chanceText(suggestion.mineChance, certainty)};
    }
    return reasonFor(sight, suggestion, certainty);
}

} // namespace

Advice adviceFor(const Sight& sight, const Suggestion& suggestion, Certainty certainty) {
    const Nudge where = whereToLook(sight, suggestion);
    Highlight shown = reasonLit(sight, suggestion);
    Nudge why{reasonAloneFor(sight, suggestion, certainty), shown};
    if (suggestion.basis != Basis::Rules) {
        why.highlight.area = where.highlight.area;
    }
    shown.target = suggestion.target();
    return {.headline = headlineFor(sight, suggestion),
            .reason = reasonFor(sight, suggestion, certainty),
            .moves = movesAlong(sight, suggestion.walk),
            .highlight = std::move(shown),
            .certainty = suggestion.isSafe() ? Certainty::Proven : Certainty::Approximate,
            .leadUp = {where, why}};
}

Message chanceText(double chance, Certainty certainty) {
    const Message percent(formatValue(Unit::Share, std::clamp(chance, 0.01, 0.99)));
    return certainty == Certainty::Proven ? percent
                                          : Message(PHRASE("minecube", "about %1"), percent);
}

} // namespace puzzlebox::minecube
