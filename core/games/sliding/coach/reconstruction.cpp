#include "core/games/sliding/coach/reconstruction.h"

#include "core/formats/text.h"
#include "core/games/sliding/board/notation.h"
#include "core/games/sliding/coach/splits.h"

namespace puzzlebox::sliding {
namespace {

std::string figuresOf(const Split& split) {
    const Message moves(COUNTED_PHRASE("sliding", "%n move(s)"), split.moves);
    const Message seconds(PHRASE("sliding", "%1 s"),
                          decimal(static_cast<double>(split.time) / 1000, 3));
    const Message tps =
        split.time > 0 ? Message(PHRASE("sliding", "%1 TPS"), decimal(split.tps(), 2)) : Message();
    return "// " + toUtf8(Message::joined({split.label, seconds, moves, tps}).text());
}

} // namespace

std::string reconstructionOf(const Attempt& attempt, const Method& method) {
    std::vector<std::string> lines{stateText(attempt.boards.front())};
    const std::vector<Split> splits = splitsOf(attempt, method, {});
    for (const Split& split : splits) {
        if (split.moves > 0) {
            lines.push_back(
                slidesText(attempt.movesBetween(split.frame - split.moves, split.frame)) + ' ' +
                figuresOf(split));
        }
    }
    if (splits.empty()) {
        lines.push_back(slidesText(attempt.moves));
    }
    const Message total =
        attempt.isFinished() ? PHRASE("sliding", "Total") : PHRASE("sliding", "Unfinished");
    lines.push_back(figuresOf({.label = Message::joined({method.name.label, total}),
                               .time = attempt.times.back(),
                               .moves = attempt.length()}));
    return join(lines, "\n");
}

} // namespace puzzlebox::sliding
