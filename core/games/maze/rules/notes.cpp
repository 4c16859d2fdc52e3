#include "core/games/maze/rules/notes.h"

#include "core/base/names.h"
#include "core/formats/text.h"
#include "core/games/maze/board/move.h"

namespace puzzlebox::maze {
namespace {

constexpr Names<Mark, 3> markNames{{"erase", "cross", "highlight"}};
constexpr std::string_view backName = "back";

Result<> leadBackTrail(const Maze& maze, Notes& notes, Cell cell) {
    std::vector<Cell>& trail = notes.backTrail;
    if (cell == maze.goal()) {
        trail.clear();
    } else if (const auto known = std::ranges::find(trail, cell); known != trail.end()) {
        trail.erase(known + 1, trail.end());
    } else if (moveBetween(maze, cell, notes.backTip(maze))) {
        trail.push_back(cell);
    } else {
        return failure(
            PHRASE("maze", "No move leads from that cell to the end of the backward trail."));
    }
    return {};
}

} // namespace

std::string markText(Cell cell, Mark mark) {
    return std::string(markNames[mark]) + ':' + std::to_string(cell);
}

std::string backTrailText(Cell cell) {
    return std::string(backName) + ':' + std::to_string(cell);
}

Result<> applyAnnotation(const Maze& maze, Notes& notes, std::string_view text) {
    if (text == clearNotesText) {
        notes = {};
        return {};
    }
    const std::vector<std::string_view> parts = split(text, ":");
    const std::optional<Cell> cell = parts.size() == 2 ? parseNumber<Cell>(parts[1]) : std::nullopt;
    if (!cell || *cell < 0 || *cell >= maze.cellCount() ||
        (parts[0] != backName && !markNames.find(parts[0]))) {
        return failure(PHRASE("maze", "“%1” is not a pencil mark on this maze."), excerpt(text));
    }
    if (parts[0] == backName) {
        return leadBackTrail(maze, notes, *cell);
    }
    if (const Mark mark = *markNames.find(parts[0]); mark == Mark::None) {
        notes.marks.erase(*cell);
    } else {
        notes.marks[*cell] = mark;
    }
    return {};
}

} // namespace puzzlebox::maze
