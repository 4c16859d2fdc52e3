#include "core/games/sliding/board/phase.h"

#include "core/formats/text.h"

namespace puzzlebox::sliding {
namespace {

/// Whether the first `rows` rows and the first `columns` columns are all solved.
bool isSolvedAround(const Board& board, int rows, int columns) {
    for (int row = 0; row < board.height(); ++row) {
        const int first = row * board.width();
        const int end = first + (row < rows ? board.width() : columns);
        for (int cell = first; cell < end; ++cell) {
            if (board[cell] != cell + 1) {
                return false;
            }
        }
    }
    return true;
}

/// The blank may be in the first half, and one of that half's tiles then waits outside.
bool isSeparated(const Board& board, Edge edge) {
    const int half = halfOf(board, edge);
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        if (lineOf(board, edge, cell) < half && board[cell] != 0 &&
            lineOf(board, edge, board[cell] - 1) >= half) {
            return false;
        }
    }
    return true;
}

} // namespace

std::string Phase::key() const {
    const std::string word(kindNames[kind]);
    return isGrids()
               ? word
               : word + '-' + std::to_string(rowsDone + 1) + '-' + std::to_string(columnsDone + 1);
}

std::optional<Phase> Phase::fromKey(std::string_view key) {
    const std::vector<std::string_view> words = split(key, "-");
    const bool placed = words.size() == 3;
    const std::optional<Kind> named = kindNames.find(placed ? words[0] : key);
    if (!named) {
        return std::nullopt;
    }
    const auto doneBefore = [&](int index) {
        return placed
                   ? std::clamp(parseNumber<int>(words[index]).value_or(1), 1, Board::longestSide) -
                         1
                   : 0;
    };
    const Phase phase{*named, doneBefore(1), doneBefore(2)};
    return phase.key() == key ? std::optional(phase) : std::nullopt;
}

Message Phase::name() const {
    switch (kind) {
    case Kind::Row:
        return {PHRASE("sliding", "Row %1"), rowsDone + 1};
    case Kind::Column:
        return {PHRASE("sliding", "Column %1"), columnsDone + 1};
    case Kind::SplitRows:
        return PHRASE("sliding", "Split top and bottom");
    case Kind::SplitColumns:
        return PHRASE("sliding", "Split left and right");
    case Kind::TopHalf:
        return PHRASE("sliding", "Top half");
    case Kind::LeftHalf:
        return PHRASE("sliding", "Left half");
    case Kind::BottomHalf:
        return PHRASE("sliding", "Bottom half");
    case Kind::RightHalf:
        return PHRASE("sliding", "Right half");
    case Kind::Rest:
        break;
    }
    return PHRASE("sliding", "The rest");
}

Message Phase::fullName() const {
    if (kind == Kind::Column && rowsDone > 0) {
        return {PHRASE("sliding", "%1 from row %2"), name(), rowsDone + 1};
    }
    if (kind == Kind::Rest && rowsDone > 0 && columnsDone > 0) {
        return {PHRASE("sliding", "The rest from row %1, column %2"), rowsDone + 1,
                columnsDone + 1};
    }
    if (kind != Kind::Column && columnsDone > 0) {
        return {PHRASE("sliding", "%1 from column %2"), name(), columnsDone + 1};
    }
    return name();
}

Edge Phase::edge() const {
    const bool columns = kind == Kind::Column || kind == Kind::SplitColumns ||
                         kind == Kind::LeftHalf || kind == Kind::RightHalf;
    return columns ? Edge::Column : Edge::Row;
}

bool Phase::fits(const Board& board) const {
    if (isGrids()) {
        const int side = edge() == Edge::Row ? board.height() : board.width();
        return rowsDone == 0 && columnsDone == 0 && side >= shortestGridsSide &&
               board.cellCount() > side * Board::shortestSide;
    }
    const Area area = areaOn(board);
    if (std::min(area.width(), area.height()) < Board::shortestSide) {
        return false;
    }
    const bool few = area.cellCount() <= mostCellsOfRest;
    return kind == Kind::Rest ? few : !few && area.canLose(edge());
}

Area Phase::areaOn(const Board& board) const {
    return Area(board, kind == Kind::BottomHalf ? halfOf(board, Edge::Row) : rowsDone,
                kind == Kind::RightHalf ? halfOf(board, Edge::Column) : columnsDone);
}

bool Phase::canBegin(const Board& board) const {
    const Area area = areaOn(board);
    return isSolvedAround(board, area.top(), area.left());
}

bool Phase::isDone(const Board& board) const {
    switch (kind) {
    case Kind::Row:
        return isSolvedAround(board, rowsDone + 1, columnsDone);
    case Kind::Column:
        return isSolvedAround(board, rowsDone, columnsDone + 1);
    case Kind::SplitRows:
    case Kind::SplitColumns:
        return isSeparated(board, edge());
    case Kind::TopHalf:
        return isSolvedAround(board, halfOf(board, Edge::Row), 0);
    case Kind::LeftHalf:
        return isSolvedAround(board, 0, halfOf(board, Edge::Column));
    default:
        return board.isSolved();
    }
}

int halfOf(const Board& board, Edge edge) {
    return ((edge == Edge::Row ? board.height() : board.width()) + 1) / 2;
}

int lineOf(const Board& board, Edge edge, int cell) {
    return edge == Edge::Row ? cell / board.width() : cell % board.width();
}

} // namespace puzzlebox::sliding
