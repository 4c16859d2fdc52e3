#include "ui/games/sliding/narration.h"

#include "ui/board/narrator.h"

namespace puzzlebox::ui::sliding {

Message boardWords(const Board& board) {
    std::vector<Message> cells;
    cells.reserve(board.cellCount());
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        cells.push_back(board[cell] == 0 ? PHRASE("sliding", "blank") : Message(int{board[cell]}));
    }
    return gridWords(cells, board.width());
}

Message slideWords(const Board& before, const Board& after) {
    std::vector<Message> tiles;
    // How far the blank went, against the tiles.
    int shift = 0;
    for (int cell = 0; cell < after.cellCount(); ++cell) {
        shift += (after[cell] == 0 ? cell : 0) - (before[cell] == 0 ? cell : 0);
        if (after[cell] != 0 && after[cell] != before[cell]) {
            tiles.emplace_back(int{after[cell]});
        }
    }
    const Phrase upright =
        shift > 0 ? PHRASE("sliding", "Slid up: %1") : PHRASE("sliding", "Slid down: %1");
    const Phrase level =
        shift > 0 ? PHRASE("sliding", "Slid left: %1") : PHRASE("sliding", "Slid right: %1");
    return {shift % after.width() == 0 ? upright : level, Message::joined(tiles, ", ")};
}

} // namespace puzzlebox::ui::sliding
