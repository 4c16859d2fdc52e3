#include "ui/games/minecube/scene/pilot.h"

#include "core/model/playthrough.h"

namespace puzzlebox::ui::minecube {

Pilot::Pilot(Scene& scene, Analysis& analysis, GameController* controller)
    : scene_(scene), analysis_(analysis), controller_(controller) {}

void Pilot::setHeading(Gaze heading) {
    if (std::exchange(heading_, heading).directionOf(Way::Forward) !=
        heading.directionOf(Way::Forward)) {
        emit headingChanged();
    }
}

void Pilot::play(const std::vector<Minecube::Move>& moves) {
    if (isPlaying()) {
        controller_->play(moveTexts<Minecube>(moves));
    }
}

void Pilot::step(Way way) {
    play({directionOf(way)});
}

void Pilot::moveCursor(Direction direction) {
    scene_.setCursor(scene_.grid().step(scene_.cursor(), direction).value_or(scene_.cursor()));
}

bool Pilot::click(Cell cell, bool selectOnly) {
    if (!selectOnly && !analysis_.isOn() && isPlaying() &&
        scene_.grid().manhattan(scene_.sight().player(), cell) == 1) {
        stepOnto(cell);
        return true;
    }
    scene_.setCursor(cell);
    focusedByClick_ = false;
    if (!selectOnly) {
        focusCursorByClick();
    }
    return false;
}

void Pilot::clickThrough(Cell cell) {
    // The click that selected the cell in front was not meant to put it in focus.
    if (std::exchange(focusedByClick_, false) && canFocusCursor()) {
        scene_.toggleFocus(scene_.cursor());
    }
    scene_.setCursor(cell);
    focusCursorByClick();
}

void Pilot::focusCursorByClick() {
    focusedByClick_ = canFocusCursor();
    if (focusedByClick_) {
        scene_.toggleFocus(scene_.cursor());
    }
}

void Pilot::stepOnto(Cell cell) {
    scene_.setCursor(cell);
    if (const std::optional<Direction> direction =
            scene_.grid().directionBetween(scene_.sight().player(), cell)) {
        play({*direction});
    }
}

void Pilot::mark(Cell cell) {
    scene_.setCursor(cell);
    const Look look = scene_.sight().look(cell);
    const Note next = look == Look::Flag       ? Note::Question
                      : look == Look::Question ? Note::None
                                               : Note::Flag;
    play({Marking{scene_.grid().coord(cell), next}});
}

bool Pilot::canWalkToCursor() const {
    return isPlaying() && scene_.cursor() != scene_.sight().player() &&
           scene_.sight().look(scene_.cursor()) == Look::Explored;
}

void Pilot::walkToCursor() {
    const Sight sight = scene_.sight();
    const Routes routes = sight.safeRoutes();
    if (!canWalkToCursor()) {
        emit announced(PHRASE("minecube", "Select another explored cell to walk to."));
    } else if (!routes.reaches(scene_.cursor())) {
        emit announced(PHRASE("minecube", "No route over explored cells leads there yet."));
    } else {
        const std::vector<Direction> steps =
            stepsAlong(sight.grid(), sight.player(), routes.to(scene_.cursor()));
        play({steps.begin(), steps.end()});
    }
}

} // namespace puzzlebox::ui::minecube
