#include "ui/games/minecube/scene/scene.h"

#include "core/model/playthrough.h"

namespace puzzlebox::ui::minecube {
namespace {

using Kind = Face::Kind;

} // namespace

Scene::Scene(const Position& position) : position_(position) {
    connect(&position, &Position::sessionChanged, this, &Scene::restart);
    connect(&position, &Position::changed, this, &Scene::followPosition);
    connect(&position, &Position::highlightChanged, this, [this] {
        cursor_ = position_.highlight().target.value_or(cursor_);
        invalidate();
    });
    restart();
}

const Puzzle& Scene::puzzle() const {
    return Playthrough<Minecube>::of(position_.session()).puzzle();
}

Sight Scene::sight() const {
    return {puzzle(), Playthrough<Minecube>::of(position_.session()).state(position_.frame())};
}

bool Scene::isOver() const {
    return position_.session().isOver() && position_.frame() == position_.session().lastFrame();
}

void Scene::restart() {
    cursor_ = player_ = sight().player();
    lives_ = sight().livesLeft();
    frame_ = position_.frame();
    odds_.reset();
    focused_.clear();
    faces_.clear();
    if (filter_.slice) {
        filter_.layer = grid().coord(player_)[*filter_.slice];
    }
    emit restarted();
    emit playerMoved();
}

void Scene::followPosition() {
    const Sight seen = sight();
    std::erase_if(focused_, [&](Cell cell) { return !seen.clue(cell); });
    faces_.clear();
    if (std::exchange(player_, seen.player()) != seen.player()) {
        emit playerMoved();
    }
    const bool stepped = std::exchange(frame_, position_.frame()) + 1 == position_.frame();
    if (std::exchange(lives_, seen.livesLeft()) > seen.livesLeft() && stepped) {
        emit exploded();
    }
    emit changed();
}

void Scene::invalidate() {
    faces_.clear();
    emit changed();
}

void Scene::setCursor(Cell cell) {
    cursor_ = cell;
    invalidate();
    emit cursorMoved();
}

void Scene::setFilter(const Filter& filter) {
    const Filter before = std::exchange(filter_, filter);
    if (const std::optional<Axis> axis = filter.slice) {
        // A new slice starts at the player.
        filter_.layer = axis == before.slice ? std::clamp(filter.layer, 0, grid().size[*axis] - 1)
                                             : grid().coord(player_)[*axis];
    }
    if (filter_ != before) {
        invalidate();
    }
}

void Scene::setOdds(std::optional<Odds> odds) {
    if (odds || odds_) {
        odds_ = std::move(odds);
        invalidate();
    }
}

void Scene::toggleFocus(Cell clue) {
    if (std::erase(focused_, clue) == 0) {
        focused_.push_back(clue);
    }
    invalidate();
}

void Scene::clearFocus() {
    focused_.clear();
    invalidate();
}

std::vector<Cell> Scene::countedBy(const std::vector<Cell>& clues) const {
    const Sight seen = sight();
    std::vector<Cell> cells;
    for (const Cell cell : clues.empty() ? Neighbours() : seen.grid().around(clues.front())) {
        if (seen.isUnexplored(cell) && std::ranges::all_of(clues, [&](Cell clue) {
                return seen.grid().chebyshev(cell, clue) == 1;
            })) {
            cells.push_back(cell);
        }
    }
    return cells;
}

std::vector<Cell> Scene::trail() const {
    const auto& play = Playthrough<Minecube>::of(position_.session());
    std::vector<Cell> cells;
    for (int frame = 0; frame <= position_.frame(); ++frame) {
        if (cells.empty() || cells.back() != play.state(frame).player) {
            cells.push_back(play.state(frame).player);
        }
    }
    return cells;
}

std::vector<Cell> Scene::shortestRoute() const {
    std::vector<Cell> cells;
    if (position_.session().isOver()) {
        cells = puzzle().map.shortestRoute().value_or(cells);
        cells.insert(cells.begin(), puzzle().map.start);
    }
    return cells;
}

Face::Kind Scene::kindOf(const Sight& seen, Cell cell) const {
    const Look look = seen.look(cell);
    // The one place where the window looks at the map itself.
    if (isOver() && seen.isUnexplored(cell)) {
        const Map& map = puzzle().map;
        if (cell == map.exit) {
            return Kind::Exit;
        }
        const bool won = position_.session().outcome() == Outcome::Won;
        const bool reveals = won ? filter_.minesAfterWin : filter_.minesAfterLoss;
        if (reveals && look == Look::Flag) {
            return map.isMine(cell) ? Kind::RightFlag : Kind::WrongFlag;
        }
        if (reveals && map.isMine(cell)) {
            return Kind::MissedMine;
        }
    }
    if (odds_ && (look == Look::Unexplored || look == Look::Question) &&
        odds_->proven[cell] != Known::Nothing) {
        return odds_->proven[cell] == Known::Mine ? Kind::ProvenMine : Kind::ProvenSafe;
    }
    constexpr std::array kinds{Kind::Unexplored, Kind::Flag, Kind::Question, Kind::Explored,
                               Kind::Exploded,   Kind::Rock, Kind::Exit};
    return kinds[static_cast<int>(look)];
}

Face::Presence Scene::presenceOf(const Face& face, Cell cell, Cell player) const {
    if (face.player || face.target || face.evidence) {
        return Face::Presence::Shown;
    }
    const Grid& cells = puzzle().map.grid;
    const bool anchor = face.start || face.kind == Kind::Exit;
    const bool unmarked = face.kind == Kind::Unexplored || face.kind == Kind::ProvenSafe ||
                          face.kind == Kind::ProvenMine;
    const bool distant =
        filter_.focusRadius > 0 && cells.chebyshev(cell, player) > filter_.focusRadius;
    const bool offOverlap = filter_.overlapOnly && !focused_.empty() && !face.counted && !face.clue;
    if (!anchor && (distant || offOverlap || (filter_.exploredOnly && unmarked))) {
        return Face::Presence::Hidden;
    }
    return filter_.slice && cells.coord(cell)[*filter_.slice] != filter_.layer
               ? Face::Presence::Faint
               : Face::Presence::Shown;
}

const std::vector<Face>& Scene::faces() const {
    if (!faces_.empty()) {
        return faces_;
    }
    const Sight seen = sight();
    faces_.resize(seen.grid().cellCount());
    const Highlight& highlight = position_.highlight();
    for (const Cell cell : highlight.evidence) {
        faces_[cell].evidence = true;
    }
    for (const Cell cell : focused_) {
        faces_[cell].focused = true;
    }
    const bool cursorCounts = focused_.empty() && seen.clue(cursor_) && !isOver();
    for (const Cell cell : countedBy(cursorCounts ? std::vector{cursor_} : focused_)) {
        faces_[cell].counted = true;
    }
    for (Cell cell = 0; cell < seen.grid().cellCount(); ++cell) {
        Face& face = faces_[cell];
        face.kind = kindOf(seen, cell);
        face.clue = seen.clue(cell);
        if (odds_ && (face.kind == Kind::Unexplored || face.kind == Kind::Question)) {
            face.risk = odds_->mineChance[cell];
        }
        face.player = cell == seen.player();
        face.start = cell == seen.start();
        face.target = cell == highlight.target;
        face.presence = presenceOf(face, cell, seen.player());
    }
    return faces_;
}

} // namespace puzzlebox::ui::minecube
