#include "core/games/twenty48/board/notation.h"

#include "core/formats/text.h"

#include <bit>

namespace puzzlebox::twenty48 {
namespace {

std::optional<int> rankOfWord(std::string_view word) {
    const std::optional<unsigned> tile = parseNumber<unsigned>(word);
    if (tile == 0U) {
        return 0;
    }
    const int rank = tile && std::has_single_bit(*tile) ? std::countr_zero(*tile) : 0;
    return rank >= 1 && rank <= Board::topRank ? std::optional(rank) : std::nullopt;
}

} // namespace

std::string boardText(const Board& board) {
    std::string text = std::to_string(tileOf(board.ranks[0]));
    for (int cell = 1; cell < Board::cellCount; ++cell) {
        text += (cell % Board::side == 0 ? '/' : ' ') + std::to_string(tileOf(board.ranks[cell]));
    }
    return text;
}

Result<Board> parseBoard(std::string_view text) {
    const std::string plain = halfWidth(text);
    std::vector<std::string_view> rows = split(plain, "/\r\n");
    std::erase_if(rows, [](std::string_view row) { return trimmed(row).empty(); });
    if (rows.size() != Board::side) {
        return failure(
            PHRASE(
                "2048",
                "A board has 4 rows with “/” between them, as in 2 2 4 4/0 0 0 0/0 0 0 0/0 0 0 0; this one has %1."),
            rows.size());
    }
    Board board;
    for (int row = 0; row < Board::side; ++row) {
        const std::vector<std::string_view> words = split(rows[row], " \t,");
        if (words.size() != Board::side) {
            return failure(PHRASE("2048", "A row has 4 cells, but row %1 has %2."), row + 1,
                           words.size());
        }
        for (int column = 0; column < Board::side; ++column) {
            const std::optional<int> rank = rankOfWord(words[column]);
            if (!rank) {
                return failure(
                    PHRASE(
                        "2048",
                        "“%1” in row %2, column %3 is not a tile: use a power of two from 2 to %4, and 0 for an empty cell."),
                    excerpt(words[column]), row + 1, column + 1, tileOf(Board::topRank));
            }
            board.ranks[row * Board::side + column] = static_cast<std::uint8_t>(*rank);
        }
    }
    return board;
}

std::string directionsText(std::span<const Direction> moves) {
    std::string text;
    for (const Direction move : moves) {
        text += text.empty() ? "" : " ";
        text += directionLetters[move];
    }
    return text;
}

Result<std::vector<Direction>> parseDirections(std::string_view text) {
    const std::string plain = upperCase(halfWidth(text));
    std::vector<Direction> moves;
    for (std::string_view word : split(plain, spacesAndCommas)) {
        for (; !word.empty(); word.remove_prefix(1)) {
            const std::optional<Direction> move = directionLetters.find(word.substr(0, 1));
            if (!move) {
                return failure(PHRASE("2048", "Move %1 cannot be “%2”: use U, D, L or R."),
                               moves.size() + 1, excerpt(word));
            }
            moves.push_back(*move);
        }
    }
    return moves;
}

} // namespace puzzlebox::twenty48
