#include "ui/games/minecube/narration.h"

#include "core/games/minecube/field/grid_json.h"
#include "core/games/minecube/rules/rules.h"
#include "core/model/playthrough.h"

namespace puzzlebox::ui::minecube {
namespace {

Message placeWords(Coord at) {
    return {PHRASE("minecube", "floor %1, row %2, column %3"), at.y + 1, at.z + 1, at.x + 1};
}

Message faceWords(const Face& face) {
    if (face.clue && face.kind != Face::Kind::Exit) {
        return face.clue->beside
                   ? Message(PHRASE("minecube", "Mines around: %1, beside: %2"), face.clue->around,
                             *face.clue->beside)
                   : Message(PHRASE("minecube", "Mines around: %1"), face.clue->around);
    }
    return face.risk ? Message(PHRASE("minecube", "Chance of a mine: %1"), riskText(*face.risk))
                     : Message(kindWords(face.kind));
}

} // namespace

Message cellWords(const Scene& scene, Cell cell) {
    return Message::joined({placeWords(scene.grid().coord(cell)), faceWords(scene.faces()[cell])},
                           " · ");
}

Message sceneWords(const Scene& scene, const PlayerInput& input) {
    const Sight sight = scene.sight();
    const Grid grid = scene.grid();
    std::vector<Message> parts{
        {PHRASE("minecube", "You are at %1"), cellWords(scene, sight.player())},
        {PHRASE("minecube", "Lives: %1"), sight.livesLeft()},
        {PHRASE("minecube", "Mines left: %1"), sight.minesLeft()},
        sight.exit()
            ? Message(PHRASE("minecube", "The exit is at %1"),
                      placeWords(grid.coord(*sight.exit())))
            : Message(PHRASE("minecube", "Distance to the exit: %1"), sight.exitDistance())};
    for (const Way way : ways) {
        if (const std::optional<Cell> cell = grid.step(sight.player(), input.directionOf(way))) {
            parts.push_back(Message::joined(
                {key::steps[static_cast<int>(way)].label, cellWords(scene, *cell)}, ": "));
        }
    }
    // Any number that shares a cell with the player's own may bear on the next step.
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        if (grid.chebyshev(cell, sight.player()) <= 2 && grid.manhattan(cell, sight.player()) > 1 &&
            scene.faces()[cell].kind != Face::Kind::Unexplored) {
            parts.push_back(cellWords(scene, cell));
        }
    }
    return Message::joined(parts, "; ");
}

Message stepWords(const Scene& scene, int from) {
    const auto& play = Playthrough<Minecube>::of(scene.position().session());
    const State& before = play.state(from);
    const State& now = play.state(scene.position().frame());
    if (now.minesHit > before.minesHit) {
        return {COUNTED_PHRASE("minecube", "A mine! Lives left: %n"), scene.sight().livesLeft()};
    }
    for (Cell cell = 0; now.player == before.player && cell < scene.grid().cellCount(); ++cell) {
        if (now.notes[cell] != before.notes[cell]) {
            return {PHRASE("minecube", "Marked %1"), cellWords(scene, cell)};
        }
    }
    return {PHRASE("minecube", "Stepped to %1"), cellWords(scene, now.player)};
}

} // namespace puzzlebox::ui::minecube
