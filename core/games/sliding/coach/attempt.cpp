#include "core/games/sliding/coach/attempt.h"

#include "core/games/sliding/rules/rules.h"
#include "core/model/playthrough.h"

namespace puzzlebox::sliding {

Attempt::Attempt(const Session& session) : timingEstimated(session.record().timingEstimated) {
    const auto& playthrough = Playthrough<Sliding>::of(session);
    objective = playthrough.puzzle().objective();
    boards.reserve(session.frames().size());
    for (int frame = 0; frame <= session.lastFrame(); ++frame) {
        const Board& board = playthrough.state(frame).board;
        for (const Slide slide : slides) {
            if (frame > 0 && boards.back().mover(slide) == board.blank()) {
                moves.push_back(slide);
            }
        }
        boards.push_back(board);
        times.push_back(session.clockAt(session.frames()[frame].time));
    }
}

} // namespace puzzlebox::sliding
