#include "core/games/maze/coach/clue.h"

#include "core/games/maze/rules/wording.h"

#include <algorithm>

namespace puzzlebox::maze {
namespace {

/// More outlines than this point at nothing.
constexpr std::size_t mostClueCells = 60;

} // namespace

std::vector<Cell> pocketBehind(const Graph& graph, std::span<const Cell> trail, Cell entry) {
    std::vector<bool> seen(graph.cellCount());
    for (const Cell cell : trail) {
        seen[cell] = true;
    }
    seen[entry] = true;
    std::vector<Cell> pocket{entry};
    for (std::size_t head = 0; head < pocket.size(); ++head) {
        for (const Cell cell : graph.exits(pocket[head])) {
            if (!seen[cell]) {
                seen[cell] = true;
                pocket.push_back(cell);
            }
        }
    }
    return pocket;
}

Message pocketWords(const Maze& maze, const Graph& graph, std::span<const Cell> pocket) {
    const Shape& shape = maze.shape();
    if (pocket.size() == 1) {
        return {
            graph.exits(pocket[0]).empty()
                ? PHRASE("maze", "One look ahead shows it: no move leaves %1.")
                : PHRASE("maze",
                         "One look ahead shows it: every move from %1 lands on your own trail."),
            cellWords(shape, pocket[0])};
    }
    const int board = shape.boardOf(pocket[0]);
    if (board != shape.boardOf(maze.goal()) &&
        std::ranges::all_of(pocket, [&](Cell cell) { return shape.boardOf(cell) == board; })) {
        return {
            PHRASE(
                "maze",
                "The links show it: that way has %1 cells, all on %2, and no passage from them leads to a new board."),
            pocket.size(), boardWords(shape, board)};
    }
    return {
        PHRASE(
            "maze",
            "That way is closed: it has %1 cells, whose moves land only on each other or on your trail."),
        pocket.size()};
}

std::optional<Clue> clueAgainst(const Maze& maze, const Graph& graph, std::span<const int> toGoal,
                                std::span<const Cell> trail, Cell entry) {
    const std::vector<Cell> pocket = pocketBehind(graph, trail, entry);
    if (std::ranges::count(pocket, maze.goal()) > 0) {
        return std::nullopt;
    }
    const int left = toGoal[trail.back()];
    const auto behindGoal = std::ranges::count_if(
        toGoal, [left](int distance) { return distance != Graph::unreached && distance < left; });
    Clue clue{pocketWords(maze, graph, pocket), pocket};
    if (left == 1) {
        clue = {PHRASE("maze", "The goal was one move away."), {maze.goal()}};
    } else if (behindGoal < std::ssize(pocket)) {
        clue.cells = pathFrom(trail.back(), graph, toGoal);
        clue.cells.erase(clue.cells.begin());
        clue.words = {
            PHRASE(
                "maze",
                "Working back from the goal shows it: that finds %1 within %2 cells, while the wrong turn opens %3."),
            cellWords(maze.shape(), clue.cells.front()), behindGoal, pocket.size()};
    }
    clue.cells.resize(std::min(clue.cells.size(), mostClueCells));
    return clue;
}

} // namespace puzzlebox::maze
