#include "core/games/sliding/teacher/wording.h"

#include "core/games/sliding/coach/coach.h"

namespace puzzlebox::sliding {
namespace {

/// "1–5", "9" and "13".
std::vector<Message> rangesOf(std::span<const Tile> tiles) {
    std::vector<Message> parts;
    for (std::size_t first = 0; first < tiles.size();) {
        std::size_t last = first;
        while (last + 1 < tiles.size() && tiles[last + 1] == tiles[last] + 1) {
            ++last;
        }
        if (last < first + 2) {
            parts.emplace_back(int{tiles[first++]});
        } else {
            parts.emplace_back(std::to_string(tiles[first]) + "–" + std::to_string(tiles[last]));
            first = last + 1;
        }
    }
    return parts;
}

Message tilesWords(std::vector<Tile> tiles, const Board& start) {
    constexpr std::size_t mostRanges = 4;
    if (tiles.size() == 1) {
        return {PHRASE("sliding", "Bring tile %1 to its place"), int{tiles[0]}};
    }
    // The finished fringe of a large board is too long to read out.
    if (rangesOf(tiles).size() > mostRanges &&
        std::erase_if(tiles, [&](Tile tile) { return start[tile - 1] == tile; }) > 0) {
        return {PHRASE("sliding", "Add %1 to the finished tiles"),
                Message::joined(rangesOf(tiles), ", ")};
    }
    return {PHRASE("sliding", "Get tiles %1 into their places"),
            Message::joined(rangesOf(tiles), ", ")};
}

/// Whether the tile on `cell` is bound for a place, before or after it slides into the blank.
bool mattersNow(const Objective& objective, const Board& board, int cell) {
    return objective.stepsLeft(board, board[cell], cell) > 0 ||
           objective.stepsLeft(board, board[cell], board.blank()) > 0;
}

/// Where a way takes the blank before it first moves a tile that matters.
struct Errand {
    int cell = 0;
    int tile = 0;
};

Errand errandOf(const Objective& objective, Board board, std::span<const Slide> way) {
    for (const Slide slide : way) {
        if (const int cell = *board.mover(slide); mattersNow(objective, board, cell)) {
            return {board.blank(), board[cell]};
        }
        board.apply(slide);
    }
    return {board.blank()};
}

} // namespace

Message objectiveWords(const Objective& objective, const Board& start) {
    if (!objective.tiles.empty()) {
        return tilesWords(objective.tiles, start);
    }
    const Phase phase = objective.phase.value_or(Phase{});
    const int half = halfOf(start, phase.edge());
    switch (phase.kind) {
    case Phase::Kind::Row:
        return {PHRASE("sliding", "Finish row %1"), phase.rowsDone + 1};
    case Phase::Kind::Column:
        return {PHRASE("sliding", "Finish column %1"), phase.columnsDone + 1};
    case Phase::Kind::SplitRows:
        return {PHRASE("sliding", "Clear the top %1 rows of tiles that belong below"), half};
    case Phase::Kind::SplitColumns:
        return {PHRASE("sliding", "Clear the left %1 columns of tiles that belong on the right"),
                half};
    case Phase::Kind::TopHalf:
        return {PHRASE("sliding", "Finish the top %1 rows"), half};
    case Phase::Kind::LeftHalf:
        return {PHRASE("sliding", "Finish the left %1 columns"), half};
    default:
        return PHRASE("sliding", "Put all the tiles in order");
    }
}

Highlight objectiveMarks(const Objective& objective, const Board& board) {
    Highlight marks;
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        const bool astray = objective.stepsLeft(board, board[cell], cell) > 0;
        if (astray) {
            marks.evidence.push_back(cell);
        }
        if (objective.phase && objective.isSplit()) {
            const Edge edge = objective.phase->edge();
            if (lineOf(board, edge, cell) < halfOf(board, edge)) {
                marks.area.push_back(cell);
            }
        } else if (astray) {
            marks.area.push_back(board[cell] - 1);
        }
    }
    for (const Tile tile : objective.tilesOn(board)) {
        if (board[tile - 1] == tile) {
            marks.cleared.push_back(tile - 1);
        }
    }
    return marks;
}

Nudge nextStep(const Objective& objective, const Board& board, std::span<const Slide> way) {
    Nudge step{.highlight = objectiveMarks(objective, board)};
    if (const Errand errand = errandOf(objective, board, way); errand.cell != board.blank()) {
        step.text = {
            PHRASE("sliding", "Bring the blank to the ringed place, without moving tile %1."),
            errand.tile};
        step.highlight.target = errand.cell;
        return step;
    }
    Board after = board;
    std::size_t run = 0;
    while (run < way.size() && way[run] == way[0] &&
           mattersNow(objective, after, *after.mover(way[0]))) {
        after.apply(way[run++]);
    }
    const Message slide = instruction(board[after.blank()], way[0]);
    step.text = {run > 1 ? PHRASE("sliding", "%1: it pushes the tiles before it along.")
                         : PHRASE("sliding", "%1, into the blank."),
                 slide};
    step.highlight.target = after.blank();
    return step;
}

Nudge faultOf(const Objective& objective, const Board& board, int cell,
              std::span<const Slide> way) {
    const int tile = board[cell];
    const int before = objective.stepsLeft(board, tile, cell);
    const int after = objective.stepsLeft(board, tile, board.blank());
    Nudge fault{.highlight = objectiveMarks(objective, board)};
    fault.highlight.played = cell;
    if (after > before) {
        fault.text = {objective.isSplit() ? PHRASE("sliding", "That takes tile %1 the wrong way.")
                      : before == 0
                          ? PHRASE("sliding", "That takes tile %1 out of its place.")
                          : PHRASE("sliding", "That takes tile %1 further from its place."),
                      tile};
    } else if (after < before) {
        fault.text = {PHRASE("sliding", "Tile %1 gains a step, but the moves after it lose more."),
                      tile};
    } else if (const Errand errand = errandOf(objective, board, way);
               errand.cell != board.blank()) {
        fault.text = {PHRASE("sliding",
                             "That is a detour: the blank is needed at the ringed place, beside "
                             "tile %1."),
                      errand.tile};
        fault.highlight.target = errand.cell;
    } else {
        fault.text = {
            PHRASE("sliding", "That takes the blank away from tile %1, which has to move next."),
            errand.tile};
    }
    return fault;
}

} // namespace puzzlebox::sliding
