#include "ui/games/tower/board/scene.h"

namespace puzzlebox::ui::tower {

Scene::Scene(const Position& position, bool isReplay, QObject* parent)
    : QObject(parent), position_(position), isReplay_(isReplay) {
    connect(&position, &Position::sessionChanged, this, [this] { isNewGame_ = true; });
    connect(&position, &Position::changed, this, &Scene::follow);
    connect(&position, &Position::highlightChanged, this, [this] {
        shownFloor_ = floorOf(position_.highlight().target.value_or(placeAt(shownFloor_, 0)));
        emit changed();
    });
    follow();
}

void Scene::follow() {
    const State& now = game().state(position_.frame());
    if (isNewGame_ || now != state_) {
        state_ = now;
        shownFloor_ = state_.floor();
    }
    const Notes before = std::exchange(notes_, game().notes(game().lastFrame()));
    // A record from elsewhere may mark any number.
    std::erase_if(notes_.bookmarks, [this](int frame) { return frame > game().lastFrame(); });
    if (std::exchange(isNewGame_, false) || before.guises != notes_.guises ||
        before.pictures != notes_.pictures) {
        tower_ = notes_.appliedTo(game().puzzle());
        emit towerChanged();
    }
    emit changed();
}

bool Scene::canLookAt(int floor) const {
    const bool seesAll = isReplay_ || position_.session().isOver();
    return floor >= 0 && floor <= (seesAll ? tower_.floorCount() - 1 : state_.highestFloor);
}

void Scene::lookAt(int floor) {
    if (canLookAt(floor) && std::exchange(shownFloor_, floor) != floor) {
        emit changed();
    }
}

} // namespace puzzlebox::ui::tower
