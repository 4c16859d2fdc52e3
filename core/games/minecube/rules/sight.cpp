#include "core/games/minecube/rules/sight.h"

namespace puzzlebox::minecube {

std::optional<Cell> Sight::exit() const {
    const Cell exit = puzzle_->map.exit;
    return !modifiers().hiddenExit || player() == exit ? std::optional(exit) : std::nullopt;
}

int Sight::minesLeft() const {
    return mineTotal() - state_->count(Note::Flag) - state_->count(Note::Exploded);
}

Look Sight::look(Cell cell) const {
    if (puzzle_->map.terrain[cell] == Terrain::Rock) {
        return Look::Rock;
    }
    if (exit() == cell) {
        return Look::Exit;
    }
    constexpr std::array looks{Look::Unexplored, Look::Flag,     Look::Question,
                               Look::Safe,       Look::Explored, Look::Exploded};
    return looks[static_cast<int>(state_->notes[cell])];
}

bool Sight::isUnexplored(Cell cell) const {
    const Look seen = look(cell);
    return seen == Look::Unexplored || seen == Look::Flag || seen == Look::Question ||
           seen == Look::Safe;
}

bool Sight::showsNumber(Cell cell) const {
    return state_->notes[cell] == Note::Explored || (modifiers().exitNumber && exit() == cell);
}

std::optional<Clue> Sight::clue(Cell cell) const {
    if (!showsNumber(cell)) {
        return std::nullopt;
    }
    Clue clue{cell, puzzle_->map.minesAmong(grid().around(cell))};
    if (modifiers().sixCount) {
        clue.beside = puzzle_->map.minesAmong(grid().beside(cell));
    }
    return clue;
}

Knowledge Sight::knowledge(Flags flags) const {
    Knowledge known{grid(), mineTotal(), std::vector(grid().cellCount(), Known::Nothing)};
    for (Cell cell = 0; cell < grid().cellCount(); ++cell) {
        const Look seen = look(cell);
        if (seen == Look::Explored || seen == Look::Exit) {
            known.cells[cell] = Known::Safe;
        } else if (seen == Look::Exploded || (seen == Look::Flag && flags == Flags::AsMines)) {
            known.cells[cell] = Known::Mine;
        } else if (seen == Look::Rock) {
            known.cells[cell] = Known::Rock;
        }
        if (const std::optional<Clue> numbers = clue(cell)) {
            known.clues.push_back(*numbers);
        }
    }
    return known;
}

Result<Cell> Sight::destination(Direction direction) const {
    const std::optional<Cell> cell = grid().step(player(), direction);
    if (!cell) {
        return failure(PHRASE("minecube", "That is the edge of the map."));
    }
    TRY(checkEntry(*cell));
    return *cell;
}

Result<> Sight::checkEntry(Cell cell) const {
    switch (look(cell)) {
    case Look::Rock:
        return failure(PHRASE("minecube", "A rock is in the way."));
    case Look::Exploded:
        return failure(PHRASE("minecube", "An exploded mine is in the way."));
    case Look::Flag:
        return failure(PHRASE("minecube", "Your flag is in the way. Clear it to go there."));
    default:
        return {};
    }
}

Routes Sight::safeRoutes() const {
    return {grid(), player(), [this](Cell cell) { return look(cell) == Look::Explored; }};
}

bool mayBeExit(const Sight& sight, Cell cell) {
    if (sight.exit()) {
        return sight.exit() == cell;
    }
    return sight.isUnexplored(cell) &&
           sight.grid().manhattan(sight.player(), cell) == sight.exitDistance();
}

} // namespace puzzlebox::minecube
