#include "ui/games/minecube/scene/player_input.h"

#include "core/games/minecube/aids/clicks.h"
#include "core/model/playthrough.h"

namespace puzzlebox::ui::minecube {

PlayerInput::PlayerInput(Scene& scene, Analysis& analysis, GameController* controller)
    : scene_(scene), analysis_(analysis), controller_(controller) {}

void PlayerInput::setHeading(Gaze heading) {
    if (std::exchange(heading_, heading).directionOf(Way::Forward) !=
        heading.directionOf(Way::Forward)) {
        emit headingChanged();
    }
}

void PlayerInput::play(const Result<std::vector<Minecube::Move>>& moves) {
    if (isPlaying() && moves) {
        controller_->play(moveTexts<Minecube>(*moves));
    } else if (isPlaying()) {
        emit announced(moves.error());
    }
}

void PlayerInput::step(Way way) {
    play(std::vector<Minecube::Move>{directionOf(way)});
    scene_.showFloor(scene_.grid().coord(scene_.sight().player()).y);
}

void PlayerInput::moveCursor(Direction direction) {
    scene_.setCursor(scene_.grid().step(scene_.cursor(), direction).value_or(scene_.cursor()));
    // The keyboard's cursor lights what the pointer would.
    scene_.setHovered(scene_.cursor());
}

void PlayerInput::activate(Cell cell) {
    scene_.setCursor(cell);
    const Sight sight = scene_.sight();
    const bool isNumber = sight.look(cell) == Look::Explored;
    if (isNumber && (!isPlaying() || analysis_.isOn() || !reckon(sight, cell)->isSatisfied() ||
                     scene_.faces()[cell].finished)) {
        pin(cell);
    } else if (isPlaying()) {
        scene_.unpin();
        const auto& game = Playthrough<Minecube>::of(scene_.position().session());
        play(isNumber ? movesToOpenAround(game.puzzle(), game.state(), cell)
                      : movesToOpen(sight, cell));
    }
}

void PlayerInput::pin(Cell cell) {
    if (!scene_.sight().clue(cell) || scene_.faces()[cell].finished) {
        scene_.unpin();
    } else if (analysis_.isOn()) {
        scene_.toggleFocus(cell);
    } else {
        scene_.togglePin(cell);
    }
}

void PlayerInput::walkToCursor() {
    const Sight sight = scene_.sight();
    const Routes routes = sight.safeRoutes();
    const Cell cell = scene_.cursor();
    if (sight.look(cell) == Look::Explored && routes.reaches(cell) &&
        (scene_.faces()[cell].finished || !reckon(sight, cell)->isSatisfied())) {
        const std::vector<Direction> steps =
            stepsAlong(sight.grid(), sight.player(), routes.to(cell));
        play(std::vector<Minecube::Move>(steps.begin(), steps.end()));
    } else {
        activate(cell);
    }
}

void PlayerInput::mark(Cell cell) {
    scene_.setCursor(cell);
    const auto& game = Playthrough<Minecube>::of(scene_.position().session());
    const Note note = game.state().notes[cell] == mark_ ? Note::None : mark_;
    play(std::vector<Minecube::Move>{Marking{scene_.grid().coord(cell), note}});
}

void PlayerInput::chooseMark(Note note) {
    mark_ = note;
    emit markChosen();
}

void PlayerInput::release(std::optional<Cell> cell, const QMouseEvent& event) {
    if (std::exchange(pressed_, std::nullopt) != cell) {
        return;
    }
    if (!cell) {
        scene_.unpin();
    } else if (event.button() == Qt::RightButton && scene_.sight().clue(*cell)) {
        pin(*cell);
    } else if (event.button() == Qt::RightButton) {
        mark(*cell);
    } else if (event.button() == Qt::LeftButton && event.modifiers().testFlag(Qt::ShiftModifier)) {
        scene_.setCursor(*cell);
    } else if (event.button() == Qt::LeftButton) {
        activate(*cell);
    }
}

} // namespace puzzlebox::ui::minecube
