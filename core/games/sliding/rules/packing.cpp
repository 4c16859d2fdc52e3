#include "core/games/sliding/rules/rules.h"

namespace puzzlebox::sliding {
namespace {

constexpr int sideWidth = 4;
/// No board has this width, and so it announces a phase.
constexpr int practiceMark = 0;

} // namespace

void Sliding::pack(const Puzzle& puzzle, BitWriter& writer) {
    const Board& board = puzzle.scramble;
    if (const std::optional<Phase>& phase = puzzle.practice) {
        for (const int field :
             {practiceMark, static_cast<int>(phase->kind), phase->rowsDone, phase->columnsDone}) {
            writer.write(field, sideWidth);
        }
    }
    writer.write(board.width(), sideWidth);
    writer.write(board.height(), sideWidth);
    writer.flag(puzzle.blind);
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        writer.write(board[cell], bitsFor(board.cellCount()));
    }
}

QJsonObject Sliding::unpack(BitReader& reader) {
    int width = reader.integer(sideWidth);
    std::string phase;
    if (width == practiceMark) {
        const int kind = reader.integer(sideWidth);
        const int rowsDone = reader.integer(sideWidth);
        const int columnsDone = reader.integer(sideWidth);
        phase = kind < std::ssize(Phase::kindNames.all)
                    ? Phase{static_cast<Phase::Kind>(kind), rowsDone, columnsDone}.key()
                    : std::to_string(kind);
        width = reader.integer(sideWidth);
    }
    const int cells = width * reader.integer(sideWidth);
    const bool blind = reader.flag();
    QString state;
    for (int cell = 0; cell < cells; ++cell) {
        state += (cell == 0           ? ""
                  : cell % width == 0 ? "/"
                                      : " ") +
                 QString::number(reader.integer(bitsFor(cells)));
    }
    return {{"state", state}, {"blind", blind}, {"phase", toQString(phase)}};
}

} // namespace puzzlebox::sliding
