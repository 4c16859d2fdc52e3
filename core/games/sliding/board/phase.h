#pragma once

#include "core/base/message.h"
#include "core/base/names.h"
#include "core/games/sliding/board/area.h"

namespace puzzlebox::sliding {

/// A step of a method by which people solve a board.
struct Phase {
    /// A grids solve first splits the tiles, by sending each to its half, and then solves the
    /// halves.
    enum class Kind {
        Row,
        Column,
        Rest,
        SplitRows,
        SplitColumns,
        TopHalf,
        LeftHalf,
        BottomHalf,
        RightHalf
    };

    static constexpr Names<Kind, 9> kindNames{{"row", "column", "rest", "split-rows",
                                               "split-columns", "top-half", "left-half",
                                               "bottom-half", "right-half"}};
    /// Players finish this many cells in one go.
    static constexpr int mostCellsOfRest = 8;
    /// No shorter side is solved in halves.
    static constexpr int shortestGridsSide = 6;

    Kind kind = Kind::Rest;
    /// What is solved before it. Both are 0 in the phases of grids.
    int rowsDone = 0;
    int columnsDone = 0;

    /// Stored, and so frozen: "row-2-1" is the row that begins at row 2, column 1.
    std::string key() const;
    static std::optional<Phase> fromKey(std::string_view key);

    /// Within one solve: "Row 2".
    Message name() const;
    /// Among those of every method: "Row 2 from column 2".
    Message fullName() const;

    bool isGrids() const { return kind >= Kind::SplitRows; }
    bool isSplit() const { return kind == Kind::SplitRows || kind == Kind::SplitColumns; }
    bool isFirstHalf() const { return kind == Kind::TopHalf || kind == Kind::LeftHalf; }
    /// Whether it deals with rows or with columns.
    Edge edge() const;

    /// Whether a board of this size has it. The functions below need a board that does.
    bool fits(const Board& board) const;
    /// The part of the board that it is played in.
    Area areaOn(const Board& board) const;
    /// Whether every tile outside that area is home.
    bool canBegin(const Board& board) const;
    bool isDone(const Board& board) const;

    bool operator==(const Phase&) const = default;
};

/// How many rows or columns the first half has: the middle one belongs to it.
int halfOf(const Board& board, Edge edge);
/// The row or the column of a cell.
int lineOf(const Board& board, Edge edge, int cell);

} // namespace puzzlebox::sliding
