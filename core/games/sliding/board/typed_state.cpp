#include "core/games/sliding/board/typed_state.h"

#include "core/formats/text.h"
#include "core/games/sliding/board/notation.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace puzzlebox::sliding {
namespace {

/// The rectangle that the blank's path spans, with the path's start at 0, 0.
struct Extent {
    explicit Extent(std::span<const Slide> moves) {
        for (const Slide slide : moves) {
            column += (slide == Slide::Left) - (slide == Slide::Right);
            row += (slide == Slide::Up) - (slide == Slide::Down);
            left = std::min(left, column);
            right = std::max(right, column);
            top = std::min(top, row);
            bottom = std::max(bottom, row);
        }
    }

    int width() const { return right - left + 1; }
    int height() const { return bottom - top + 1; }
    bool startsInCorner() const { return right == 0 && bottom == 0; }
    bool endsInCorner() const { return column == right && row == bottom; }

    int column = 0;
    int row = 0;
    int left = 0;
    int right = 0;
    int top = 0;
    int bottom = 0;
};

Result<Board> boardScrambledBy(std::span<const Slide> moves) {
    const Extent extent(moves);
    TRY(checkBoardSize(extent.width(), extent.height()));
    if (!extent.startsInCorner()) {
        return failure(PHRASE(
            "sliding",
            "These moves are no scramble: the blank does not start in the bottom right corner."));
    }
    Board board(extent.width(), extent.height());
    for (const Slide slide : moves) {
        board.apply(slide);
    }
    return board;
}

Result<Board> boardOfMoves(std::span<const Slide> moves) {
    const Extent extent(moves);
    TRY(checkBoardSize(extent.width(), extent.height()));
    const Result<Board> solved = boardSolvedBy(moves);
    const Result<Board> scrambled = boardScrambledBy(moves);
    if (!solved && !scrambled) {
        return failure(PHRASE(
            "sliding",
            "These moves are neither a solution nor a scramble: the blank neither ends nor starts in the bottom right corner."));
    }
    if (solved && scrambled && *solved != *scrambled) {
        return failure(solutionOrScramblePhrase);
    }
    return solved ? solved : scrambled;
}

/// In ASCII, and without the quotes of a program or the number that csTimer gives a scramble.
std::string plainForm(std::string_view text) {
    static const QRegularExpression number(R"(\A\d+\.\s+(?=[UDLR]))");
    QString plain = toQString(text);
    for (const auto& [arrows, letter] : {std::pair(u"\uFFEA\u2191", u'U'),
                                         {u"\uFFEC\u2193", u'D'},
                                         {u"\uFFE9\u2190", u'L'},
                                         {u"\uFFEB\u2192", u'R'}}) {
        plain.replace(QChar(arrows[0]), QChar(letter)).replace(QChar(arrows[1]), QChar(letter));
    }
    plain.removeIf([](QChar letter) { return QStringView(u"\"'`\u201C\u201D").contains(letter); });
    return toUtf8(toQString(halfWidth(toUtf8(plain))).trimmed().remove(number));
}

using Words = std::vector<std::string>;

std::vector<Words> wordsByRow(std::string_view text) {
    std::vector<Words> rows;
    for (const std::string_view line : split(text, "/;])\r\n")) {
        if (const auto words = split(line, " \t,[("); !words.empty()) {
            rows.emplace_back(words.begin(), words.end());
        }
    }
    return rows;
}

/// Whether the first row is "4", "4 4" or "4x4", and the others make a board of that size.
bool startsWithSize(const std::vector<Words>& rows) {
    if (rows.size() < 2 || rows[0].size() >= rows[1].size()) {
        return false;
    }
    const std::string line = lowerCase(join(rows[0], " "));
    const std::vector<std::string_view> sides = split(line, " x*");
    if (sides.empty() || sides.size() > 2) {
        return false;
    }
    const std::int64_t cells = std::int64_t{parseNumber<int>(sides.front()).value_or(0)} *
                               parseNumber<int>(sides.back()).value_or(0);
    return cells == (std::ssize(rows) - 1) * std::ssize(rows[1]) &&
           (rows.size() > 2 || sides.front() == sides.back());
}

/// One row of n² tiles, or one word of n² digits, as n rows.
std::vector<Words> folded(Words words) {
    constexpr std::size_t digitsOf3x3 = 9;
    if (words.size() == 1 && words[0].size() == digitsOf3x3 &&
        words[0].find_first_not_of("0123456789xX_") == std::string::npos) {
        const std::string digits = words[0];
        words.clear();
        for (const char digit : digits) {
            words.emplace_back(1, digit);
        }
    }
    std::ptrdiff_t side = 1;
    while (side * side < std::ssize(words)) {
        ++side;
    }
    if (side * side != std::ssize(words)) {
        return {words};
    }
    std::vector<Words> rows;
    for (auto row = words.begin(); row != words.end(); row += side) {
        rows.emplace_back(row, row + side);
    }
    return rows;
}

Result<Board> boardOfTiles(std::string_view text) {
    std::vector<Words> rows = wordsByRow(text);
    if (startsWithSize(rows)) {
        rows.erase(rows.begin());
    }
    if (rows.size() == 1) {
        rows = folded(rows[0]);
    }
    const bool hasZero = std::ranges::any_of(
        rows, [](const Words& row) { return std::ranges::count(row, "0") > 0; });
    const std::string last =
        rows.empty() || hasZero ? "" : std::to_string(rows.size() * rows[0].size());
    std::string state;
    for (Words& row : rows) {
        std::ranges::replace_if(
            row,
            [&](const std::string& word) {
                return word == last || word == "x" || word == "X" || word == "_";
            },
            "0");
        state += join(row, " ") + '/';
    }
    return parseState(state);
}

} // namespace

Result<Board> parseTypedState(std::string_view text) {
    const std::string plain = plainForm(text);
    const std::string lower = lowerCase(plain);
    const bool solution = lower.starts_with(solutionPrefix);
    const bool scrambling = lower.starts_with(scramblePrefix);
    const std::string_view rest =
        trimmed(std::string_view(plain).substr(solution || scrambling ? plain.find(':') + 1 : 0));
    if (rest.find_first_of("UDLRudlr") != 0) {
        return boardOfTiles(rest);
    }
    TRY_LET(moves, parseSlides(rest));
    if (solution) {
        return boardSolvedBy(moves);
    }
    return scrambling ? boardScrambledBy(moves) : boardOfMoves(moves);
}

Result<> checkBoardSize(int width, int height) {
    if (std::min(width, height) < Board::shortestSide ||
        std::max(width, height) > Board::longestSide) {
        return failure(
            PHRASE("sliding",
                   "A %1×%2 board cannot be played here: each side must be from %3 to %4."),
            width, height, Board::shortestSide, Board::longestSide);
    }
    return {};
}

Result<Board> boardSolvedBy(std::span<const Slide> solution) {
    const Extent extent(solution);
    return boardSolvedBy(solution, extent.width(), extent.height());
}

Result<Board> boardSolvedBy(std::span<const Slide> solution, int width, int height) {
    TRY(checkBoardSize(width, height));
    Board board(width, height);
    for (const Slide slide : std::views::reverse(solution)) {
        if (!board.apply(opposite(slide))) {
            return failure(PHRASE("sliding", "These moves are no solution of a %1×%2 board."),
                           width, height);
        }
    }
    return board;
}

} // namespace puzzlebox::sliding
