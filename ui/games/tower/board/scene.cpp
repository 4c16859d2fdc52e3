#include "ui/games/tower/board/scene.h"

#include "core/games/tower/world/walk.h"

namespace puzzlebox::ui::tower {

Scene::Scene(const Position& position, QObject* parent) : QObject(parent), position_(position) {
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
    const std::vector<bool> walkable = inReach_ = placesInReach(game().puzzle(), state_);
    for (int place = 0; place < std::ssize(walkable); ++place) {
        for (const Direction direction : walkable[place] ? std::span<const Direction>(directions)
                                                         : std::span<const Direction>()) {
            inReach_[beside(place, direction).value_or(place)] = true;
        }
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

void Scene::lookAt(int floor) {
    if (floor >= 0 && floor < tower_.floorCount() && std::exchange(shownFloor_, floor) != floor) {
        emit changed();
    }
}

} // namespace puzzlebox::ui::tower
