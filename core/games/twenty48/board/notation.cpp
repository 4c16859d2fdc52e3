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

using Row = std::vector<std::string_view>;

std::optional<Board> boardOfExponents(std::string_view digits) {
    if (digits.size() != Board::cellCount) {
        return std::nullopt;
    }
    Board board;
    for (int cell = 0; cell < Board::cellCount; ++cell) {
        const std::size_t rank = std::string_view("0123456789abcdef").find(digits[cell]);
        if (rank == std::string_view::npos) {
            return std::nullopt;
        }
        board.ranks[cell] = static_cast<std::uint8_t>(rank);
    }
    return board;
}

/// GNOME 2048 writes a line with the size before the rows, and one with the score after them.
Result<> dropSizeAndScore(std::vector<Row>& rows) {
    if (rows.size() < 3 || rows.front().size() != 2) {
        return {};
    }
    const std::optional<int> height = parseNumber<int>(rows.front()[0]);
    const std::optional<int> width = parseNumber<int>(rows.front()[1]);
    const bool scored = rows.back().size() == 1 && parseNumber<std::uint64_t>(rows.back()[0]);
    if (!height || !width || (!scored && std::ssize(rows) - 1 != *height)) {
        return {};
    }
    if (*height != Board::side || *width != Board::side) {
        return failure(PHRASE("2048", "This board is %1×%2, but only 4×4 can be played here."),
                       *width, *height);
    }
    rows.erase(rows.begin());
    rows.resize(rows.size() - (scored ? 1 : 0));
    return {};
}

Result<std::vector<Row>> rowsOf(std::string_view text) {
    std::vector<Row> rows;
    for (const std::string_view line : split(text, "/;[]\r\n")) {
        if (Row words = split(line, " \t,"); !words.empty()) {
            rows.push_back(std::move(words));
        }
    }
    if (rows.size() == 1 && rows.front().size() == Board::cellCount) {
        const Row all = rows.front();
        rows.clear();
        for (auto first = all.begin(); first != all.end(); first += Board::side) {
            rows.emplace_back(first, first + Board::side);
        }
    }
    TRY(dropSizeAndScore(rows));
    return rows;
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
    if (const std::optional<Board> board = boardOfExponents(lowerCase(trimmed(plain)))) {
        return *board;
    }
    TRY_LET(rows, rowsOf(plain));
    if (rows.size() != Board::side) {
        return failure(
            PHRASE(
                "2048",
                "A board has 4 rows with “/” between them, as in 2 2 4 4/0 0 0 0/0 0 0 0/0 0 0 0; this one has %1."),
            rows.size());
    }
    Board board;
    for (int row = 0; row < Board::side; ++row) {
        const Row& words = rows[row];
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
