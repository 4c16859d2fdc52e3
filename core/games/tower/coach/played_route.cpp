#include "core/games/tower/coach/played_route.h"

#include "core/formats/text.h"
#include "core/games/tower/world/walk.h"
#include "core/games/tower/world/wording.h"

namespace puzzlebox::tower {

Message actionAt(const Tower& tower, int step) {
    constexpr std::array doors{PHRASE("tower", "Open the yellow door on floor %1"),
                               PHRASE("tower", "Open the blue door on floor %1"),
                               PHRASE("tower", "Open the red door on floor %1"),
                               PHRASE("tower", "Open the green door on floor %1")};
    const Tile tile = isFlight(step) ? Tile() : tower[step];
    const int floor = floorOf(placeOf(step)) + 1;
    switch (tile.kind) {
    case Tile::Kind::Monster:
        return {PHRASE("tower", "Fight the %1 on floor %2"), nameOf(tower, tile), floor};
    case Tile::Kind::Door:
        return {doors[tile.index], floor};
    case Tile::Kind::Wall:
        return {PHRASE("tower", "Break the wall on floor %1"), floor};
    default:
        return {PHRASE("tower", "Use the flyer on floor %1"), floor};
    }
}

Message exactActionAt(const Tower& tower, const State& state, int step) {
    const int place = placeOf(step);
    Message action = actionAt(tower, step);
    for (int cell = 0; cell < cellCount; ++cell) {
        const int other = placeAt(floorOf(place), cell);
        const Tile tile = tileAt(tower, state, other);
        if (other != place && !isFlight(step) && !tile.isWalkable() &&
            actionAt(tower, other) == action) {
            return {PHRASE("tower", "%1 (row %2, column %3)"), action, rowOf(place) + 1,
                    columnOf(place) + 1};
        }
    }
    return action;
}

PlayedRoute::PlayedRoute(const Session& session)
    : game_(Playthrough<MagicTower>::of(session)),
      tower_(game_.notes(game_.lastFrame()).appliedTo(game_.puzzle())) {
    for (int frame = 1; frame <= game_.lastFrame(); ++frame) {
        // Undo and redo lead to states that are known already.
        if (game_.frames()[frame].state == std::ssize(ofState_)) {
            int decision = decisionAt(frame - 1);
            const State& before = game_.state(frame - 1);
            const std::optional<int> step = stepBetween(tower_, before, game_.state(frame));
            if (step && !isFreeFight(tower_, before, *step)) {
                decisions_.push_back({decision, frame, *step});
                decision = static_cast<int>(decisions_.size()) - 1;
            }
            ofState_.push_back(decision);
        }
    }
}

std::vector<int> PlayedRoute::line() const {
    std::vector<int> line;
    for (int at = decisionAt(game_.lastFrame()); at >= 0; at = decisions_[at].parent) {
        line.push_back(at);
    }
    std::ranges::reverse(line);
    return line;
}

Route PlayedRoute::routeTo(int frame) const {
    return tower::routeTo(game_, frame);
}

Message PlayedRoute::actionOf(int decision) const {
    return actionAt(tower_, decisions_[decision].step);
}

} // namespace puzzlebox::tower
