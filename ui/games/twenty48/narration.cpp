#include "ui/games/twenty48/narration.h"

#include "core/games/twenty48/coach/wording.h"
#include "ui/board/narrator.h"

namespace puzzlebox::ui::twenty48 {

using puzzlebox::twenty48::tileOf;

Message stateWords(const Twenty48::State& state) {
    std::vector<Message> cells;
    cells.reserve(Board::cellCount);
    for (const int rank : state.board.ranks) {
        cells.push_back(rank == 0 ? PHRASE("2048", "empty") : Message(tileOf(rank)));
    }
    return Message::joined(
        {gridWords(cells, Board::side), {PHRASE("2048", "Score %1"), state.score}}, " ");
}

Message slideWords(const Twenty48::State& before, const Twenty48::State& after) {
    const auto slid = slide(before.board, after.lastMove);
    std::array<int, Board::cellCount> arrivals{};
    std::vector<Message> merged;
    for (int cell = 0; cell < Board::cellCount; ++cell) {
        if (const int to = slid.destinations[cell];
            before.board.ranks[cell] != 0 && ++arrivals[to] == 2) {
            merged.emplace_back(tileOf(slid.after.ranks[to]));
        }
    }
    const auto [cell, rank] = after.lastSpawn;
    return Message::joined(
        {instructionFor(after.lastMove),
         merged.empty() ? Message()
                        : Message(PHRASE("2048", "Merged into %1"), Message::joined(merged, ", ")),
         {PHRASE("2048", "New %1 in row %2, column %3"), tileOf(rank), cell / Board::side + 1,
          cell % Board::side + 1}});
}

} // namespace puzzlebox::ui::twenty48
