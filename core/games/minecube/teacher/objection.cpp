#include "core/games/minecube/teacher/objection.h"

#include "core/games/minecube/coach/proof_words.h"
#include "core/games/minecube/coach/spotlight.h"

namespace puzzlebox::minecube {
namespace {

/// A number that counts a cell, and the cells among which it still has mines to place.
struct Doubt {
    Clue clue;
    int needed = 0;
    std::vector<Cell> cells;
};

/// It goes by the screen, and so takes as found only those proven mines that are marked there.
Doubt doubtAround(const Sight& sight, const Clue& clue, const std::vector<Known>& proven) {
    Doubt doubt{clue, clue.around};
    for (const Cell cell : sight.grid().around(clue.cell)) {
        const Look look = sight.look(cell);
        if (look == Look::Exploded || (look == Look::Flag && proven[cell] == Known::Mine)) {
            --doubt.needed;
        } else if (sight.isUnexplored(cell)) {
            doubt.cells.push_back(cell);
        }
    }
    return doubt;
}

Verdict objectionToGuess(const Claim& claim, const std::vector<Known>& proven) {
    std::optional<Doubt> narrowest;
    for (const Cell cell : claim.sight.grid().around(claim.cell)) {
        if (const std::optional<Clue> clue = claim.sight.clue(cell)) {
            Doubt doubt = doubtAround(claim.sight, *clue, proven);
            if (!narrowest || doubt.cells.size() < narrowest->cells.size()) {
                narrowest = std::move(doubt);
            }
        }
    }
    if (!narrowest) {
        return {.reason =
                    PHRASE("minecube", "That would be a guess: no number counts that cell yet.")};
    }
    return {
        .reason =
            {claim.content == Known::Safe
                 ? PHRASE(
                       "minecube",
                       "That would be a guess. The lit %1 still has %2 among %3 cells, and this cell could hold one.")
                 : PHRASE(
                       "minecube",
                       "That flag would be a guess. The lit %1 still has %2 among %3 cells, and this cell could be empty."),
             narrowest->clue.around, minesText(narrowest->needed), narrowest->cells.size()},
        .highlight = {.evidence = {narrowest->clue.cell}, .area = narrowest->cells}};
}

Verdict objectionByProof(const Claim& claim, bool isMine) {
    Prover prover(claim.sight.knowledge(Sight::Flags::Ignored));
    if (prover.cells()[claim.cell] == Known::Nothing) {
        return {
            .reason =
                isMine
                    ? PHRASE(
                          "minecube",
                          "Every layout that fits all the numbers and the mine total has a mine there.")
                    : PHRASE(
                          "minecube",
                          "No layout that fits all the numbers and the mine total has a mine there.")};
    }
    const Proof proof = isMine ? prover.proofOfMine(claim.cell) : prover.proofOfSafe(claim.cell);
    return {.reason =
                isMine ? Message(PHRASE("minecube", "That is a mine. %1"), mineProofSentence(proof))
                       : Message(PHRASE("minecube", "That cell has no mine. %1"),
                                 proofSentence(proof, claim.sight)),
            .highlight = reasonLit(claim.sight, {Suggestion::Basis::Rules, {claim.cell}, proof})};
}

} // namespace

Claim lastClaimOf(const Session& session) {
    const auto& game = Playthrough<Minecube>::of(session);
    const Sight sight(game.puzzle(), game.state(game.lastFrame() - 1));
    const Minecube::Move move =
        Minecube::parseMoves(game.eventAt(game.lastFrame()).move).value().front();
    if (const auto* marking = std::get_if<Marking>(&move)) {
        const Known content = marking->note == Note::Flag   ? Known::Mine
                              : marking->note == Note::Safe ? Known::Safe
                                                            : Known::Nothing;
        return {sight, sight.grid().cell(marking->at), false, content};
    }
    const Cell cell = sight.destination(std::get<Direction>(move)).value();
    return {sight, cell, true, sight.look(cell) == Look::Explored ? Known::Nothing : Known::Safe};
}

Verdict objectionTo(const Claim& claim, const std::vector<Known>& proven) {
    const Known content = proven[claim.cell];
    Verdict verdict = content == Known::Nothing ? objectionToGuess(claim, proven)
                                                : objectionByProof(claim, content == Known::Mine);
    verdict.kind = Verdict::Kind::Wrong;
    verdict.highlight.played = claim.cell;
    return verdict;
}

} // namespace puzzlebox::minecube
