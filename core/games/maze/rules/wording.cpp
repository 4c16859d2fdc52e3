#include "core/games/maze/rules/wording.h"

#include <algorithm>

namespace puzzlebox::maze {

std::string boardLabel(const Shape& shape, int board) {
    constexpr int letters = 26;
    const Shape::Place place = shape.placeOf(shape.firstOf(board));
    std::string label;
    for (int rest = place[Shape::Across] + 1; rest > 0; rest = (rest - 1) / letters) {
        label.insert(label.begin(), static_cast<char>('A' + (rest - 1) % letters));
    }
    return shape.length(Shape::Down) > 1 ? label + std::to_string(place[Shape::Down] + 1) : label;
}

Message layerWords(int layer) {
    return {PHRASE("maze", "Layer %1"), layer + 1};
}

Message boardWords(const Shape& shape, int board) {
    const std::string label = boardLabel(shape, board);
    if (shape.length(Shape::Layer) == 1) {
        return {PHRASE("maze", "board %1"), label};
    }
    return {PHRASE("maze", "board %1, layer %2"), label,
            shape.placeOf(shape.firstOf(board))[Shape::Layer] + 1};
}

Message linkLabel(const Shape& shape, Cell from, Way way) {
    const Cell to = shape.beyond(from, way).value();
    if (way <= Way::Down) {
        return Message(boardLabel(shape, shape.boardOf(to)));
    }
    return {PHRASE("maze", "L%1"), shape.placeOf(to)[Shape::Layer] + 1};
}

Message cellWords(const Shape& shape, Cell cell) {
    const Shape::Place place = shape.placeOf(cell);
    Message square(PHRASE("maze", "row %1, column %2"), place[Shape::Y] + 1, place[Shape::X] + 1);
    if (shape.boardCount() == 1) {
        return square;
    }
    const std::string board = boardLabel(shape, shape.boardOf(cell));
    if (shape.length(Shape::Layer) == 1) {
        return {PHRASE("maze", "%1 of board %2"), square, board};
    }
    return {PHRASE("maze", "%1 of board %2, layer %3"), square, board, place[Shape::Layer] + 1};
}

Phrase moveWords(Move move) {
    constexpr std::array<Phrase, allMoves.size()> words{PHRASE("maze", "Jump left"),
                                                        PHRASE("maze", "Jump right"),
                                                        PHRASE("maze", "Jump up"),
                                                        PHRASE("maze", "Jump down"),
                                                        PHRASE("maze", "Take the link left"),
                                                        PHRASE("maze", "Take the link right"),
                                                        PHRASE("maze", "Take the link up"),
                                                        PHRASE("maze", "Take the link down"),
                                                        PHRASE("maze", "Take the link outwards"),
                                                        PHRASE("maze", "Take the link inwards"),
                                                        PHRASE("maze", "Take the portal")};
    return words[std::ranges::find(allMoves, move) - allMoves.begin()];
}

Message landingWords(const Maze& maze, Cell from, Move move) {
    return {PHRASE("maze", "%1, to %2"), moveWords(move),
            cellWords(maze.shape(), landing(maze, from, move).value())};
}

Phrase solutionsWords(Solutions solutions) {
    constexpr std::array words{PHRASE("maze", "No solution"), PHRASE("maze", "One solution"),
                               PHRASE("maze", "Many solutions")};
    return words[std::to_underlying(solutions)];
}

} // namespace puzzlebox::maze
