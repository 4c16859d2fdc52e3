#include "core/games/sliding/board/notation.h"

#include "core/formats/text.h"

#include <algorithm>

namespace puzzlebox::sliding {
namespace {

constexpr std::string_view slideLetters = "UDLR";

using Rows = std::vector<std::vector<std::string_view>>;

Result<Rows> rowsOf(std::string_view text) {
    Rows rows;
    for (const std::string_view line : split(text, "/\r\n")) {
        if (auto row = split(line, " \t,"); !row.empty()) {
            rows.push_back(std::move(row));
        }
    }
    for (std::size_t row = 1; row < rows.size(); ++row) {
        if (rows[row].size() != rows[0].size()) {
            return failure(
                PHRASE("sliding", "The rows differ in length: row 1 has %1, and row %2 has %3."),
                rows[0].size(), row + 1, rows[row].size());
        }
    }
    const auto fits = [](std::size_t side) {
        return side >= Board::shortestSide && side <= Board::longestSide;
    };
    if (!fits(rows.size()) || !fits(rows[0].size())) {
        return failure(PHRASE("sliding", "A state has %1 to %2 rows and columns, with “/” between "
                                         "the rows, as in 1 2 3/4 5 6/7 8 0."),
                       Board::shortestSide, Board::longestSide);
    }
    return rows;
}

} // namespace

std::string stateText(const Board& board) {
    std::string text = std::to_string(board[0]);
    for (int cell = 1; cell < board.cellCount(); ++cell) {
        text += cell % board.width() == 0 ? '/' : ' ';
        text += std::to_string(board[cell]);
    }
    return text;
}

Result<Board> parseState(std::string_view text) {
    const std::string plain = halfWidth(text);
    TRY_LET(rows, rowsOf(plain));
    const int width = static_cast<int>(rows[0].size());
    const int height = static_cast<int>(rows.size());

    std::vector<Tile> tiles;
    for (const auto& row : rows) {
        for (const std::string_view word : row) {
            const std::optional<int> tile = parseNumber<int>(word);
            if (!tile || *tile < 0 || *tile >= width * height) {
                return failure(
                    PHRASE("sliding", "“%1” is not a tile: use 1 to %2, and 0 for the blank."),
                    excerpt(word), width * height - 1);
            }
            if (std::ranges::count(tiles, *tile) > 0) {
                return failure(PHRASE("sliding", "Tile %1 appears twice."), *tile);
            }
            tiles.push_back(*tile);
        }
    }
    const Board board(width, height, tiles);
    if (!board.isSolvable()) {
        return failure(PHRASE("sliding", "This state cannot be solved: no moves lead to the goal. "
                                         "Swapping any two numbered tiles makes it solvable."));
    }
    return board;
}

std::string slidesText(std::span<const Slide> moves) {
    std::string text;
    for (auto run = moves.begin(); run != moves.end();) {
        // A larger count could not be read back.
        const auto limit =
            run + std::min<std::ptrdiff_t>(moves.end() - run, Board::longestSide - 1);
        const auto end = std::find_if(run, limit, [&](Slide next) { return next != *run; });
        text += slideLetters[static_cast<int>(*run)];
        if (end - run > 1) {
            text += std::to_string(end - run);
        }
        run = end;
    }
    return text;
}

Result<std::vector<Slide>> parseSlides(std::string_view text) {
    const std::string plain = upperCase(halfWidth(text));
    std::vector<Slide> moves;
    for (std::string_view word : split(plain, spacesAndCommas)) {
        while (!word.empty()) {
            const std::size_t letter = slideLetters.find(word[0]);
            const std::size_t end = std::min(word.find_first_not_of("0123456789", 1), word.size());
            const int count = end == 1 ? 1 : parseNumber<int>(word.substr(1, end - 1)).value_or(0);
            if (letter == std::string_view::npos || count < 1 || count >= Board::longestSide) {
                return failure(PHRASE("sliding",
                                      "“%1” is not a move: use U, D, L or R with a count "
                                      "from 1 to 9, as in R2DL3."),
                               excerpt(word));
            }
            moves.insert(moves.end(), count, slides[letter]);
            word.remove_prefix(end);
        }
    }
    return moves;
}

} // namespace puzzlebox::sliding
