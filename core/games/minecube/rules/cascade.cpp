#include "core/games/minecube/rules/cascade.h"

#include "core/games/minecube/rules/sight.h"

namespace puzzlebox::minecube {

void cascade(const Puzzle& puzzle, State& state) {
    const Map& map = puzzle.map;
    const Sight sight(puzzle, state);
    std::vector<bool> touchesMine(map.terrain.size());
    for (Cell cell = 0; cell < map.grid.cellCount(); ++cell) {
        if (map.isMine(cell)) {
            for (const Cell other : map.grid.around(cell)) {
                touchesMine[other] = true;
            }
        }
    }
    std::vector<bool> isRead(map.terrain.size());
    std::vector<bool> isCleared(map.terrain.size());
    for (bool opened = true; opened;) {
        for (Cell cell = 0; cell < map.grid.cellCount(); ++cell) {
            if (!touchesMine[cell] && !isRead[cell] && sight.showsNumber(cell)) {
                isRead[cell] = true;
                for (const Cell other : map.grid.around(cell)) {
                    isCleared[other] = map.isOpen(other) && state.notes[other] != Note::Flag;
                }
            }
        }
        const Routes routes(map.grid, state.player, [&](Cell cell) {
            return cell != map.exit && (isCleared[cell] || state.notes[cell] == Note::Explored);
        });
        opened = false;
        for (Cell cell = 0; cell < map.grid.cellCount(); ++cell) {
            if (routes.reaches(cell) && state.notes[cell] != Note::Explored) {
                state.notes.set(cell, Note::Explored);
                opened = true;
            }
        }
    }
}

} // namespace puzzlebox::minecube
