#include "ui/games/maze/narration.h"

#include "core/games/maze/rules/wording.h"

namespace puzzlebox::ui::maze {

Message squareWords(const MazeViewModel& model, Cell cell) {
    constexpr std::array marks{Phrase{}, PHRASE("maze", "crossed out"),
                               PHRASE("maze", "highlighted")};
    const Maze& maze = model.maze();
    return Message::joined(
        {cellWords(maze.shape(), cell),
         cell == maze.goal() ? PHRASE("maze", "the goal")
                             : Message(PHRASE("maze", "number %1"), maze.number(cell)),
         maze.hasPassage(cell) ? PHRASE("maze", "with a portal or link") : Phrase{},
         marks[std::to_underlying(model.notes().markAt(cell))]},
        ", ");
}

Message boardWords(const MazeViewModel& model) {
    const Maze& maze = model.maze();
    std::vector<Message> sentences{
        {PHRASE("maze", "You are on %1."), squareWords(model, model.token())},
        {PHRASE("maze", "The goal is on %1."), cellWords(maze.shape(), maze.goal())}};
    for (const Move move : allMoves) {
        if (const std::optional<Cell> cell = landing(maze, model.token(), move)) {
            sentences.emplace_back(model.exploration().isReached(*cell)
                                       ? PHRASE("maze", "%1: %2, visited.")
                                       : PHRASE("maze", "%1: %2."),
                                   moveWords(move), squareWords(model, *cell));
        }
    }
    return Message::joined(sentences, " ");
}

Message jumpWords(const MazeViewModel& model, int from) {
    const MazeSession& session = model.session();
    const int frame = model.position().frame();
    const Event& event = session.eventAt(frame);
    return Message::joined({frame == from + 1
                                ? Message(moveWords(parseNotation(event.move)->front()))
                                : Message(COUNTED_PHRASE("maze", "%n move(s)"), frame - from),
                            squareWords(model, model.token())});
}

} // namespace puzzlebox::ui::maze
