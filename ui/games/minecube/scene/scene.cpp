#include "ui/games/minecube/scene/scene.h"

#include "core/games/minecube/aids/clicks.h"
#include "core/model/playthrough.h"

namespace puzzlebox::ui::minecube {
namespace {

using Kind = Face::Kind;

} // namespace

Scene::Scene(const Position& position) : position_(position) {
    connect(&position, &Position::sessionChanged, this, &Scene::restart);
    connect(&position, &Position::changed, this, &Scene::followPosition);
    connect(&position, &Position::highlightChanged, this, [this] {
        const Highlight& lit = position_.highlight();
        cursor_ = lit.target.value_or(cursor_);
        pinned_.reset();
        if (const std::vector<Cell>& cells = lit.evidence.empty() ? lit.area : lit.evidence;
            !cells.empty()) {
            showFloor(grid().coord(cells[cells.size() / 2]).y);
        }
        if (lit.target) {
            bringIntoView(*lit.target);
        }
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
    pinned_.reset();
    hovered_.reset();
    faces_.clear();
    if (filter_.slice) {
        filter_.layer = grid().coord(player_)[*filter_.slice];
    }
    showFloor(grid().coord(player_).y);
    emit restarted();
    emit playerMoved();
}

void Scene::followPosition() {
    const Sight seen = sight();
    std::erase_if(focused_, [&](Cell cell) { return !seen.clue(cell); });
    if (pinned_ && (!seen.clue(*pinned_) || unknownAround(seen, *pinned_).empty())) {
        pinned_.reset();
    }
    faces_.clear();
    if (std::exchange(player_, seen.player()) != seen.player()) {
        bringIntoView(player_);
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
    bringIntoView(cell);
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

void Scene::togglePin(Cell clue) {
    pinned_ = pinned_ == clue ? std::nullopt : std::optional(clue);
    invalidate();
}

void Scene::unpin() {
    if (std::exchange(pinned_, std::nullopt)) {
        invalidate();
    }
}

void Scene::setHovered(std::optional<Cell> cell) {
    const std::vector<Cell> before = compared();
    if (std::exchange(hovered_, cell) == cell) {
        return;
    }
    if (compared() != before) {
        invalidate();
    } else {
        emit pointerMoved();
    }
}

std::vector<Cell> Scene::compared() const {
    // The regions must be those that a hint speaks of.
    if (const std::vector<Cell>& lettered = position_.highlight().lettered; !lettered.empty()) {
        return lettered.size() <= 2 ? lettered : std::vector<Cell>();
    }
    std::vector<Cell> clues;
    const Sight seen = sight();
    // After a click the pointer rests on the player, and must not paint over what a lesson shows.
    if (position_.highlight().target && !pinned_ && hovered_ == seen.player()) {
        return clues;
    }
    for (const std::optional<Cell>& cell :
         {pinned_, hovered_ == pinned_ ? std::nullopt : hovered_}) {
        if (cell && seen.clue(*cell) && !isOver()) {
            clues.push_back(*cell);
        }
    }
    return clues;
}

void Scene::setShowsMinesToFind(bool shows) {
    if (std::exchange(showsMinesToFind_, shows) != shows) {
        invalidate();
    }
}

void Scene::showFloor(int floor) {
    const int floors = grid().size.y;
    const int middle = floors < 3 ? floors - 1 : std::clamp(floor, 1, floors - 2);
    if (std::exchange(shownFloor_, middle) != middle) {
        emit floorChanged();
    }
}

void Scene::bringIntoView(Cell cell) {
    if (const int floor = grid().coord(cell).y; std::abs(floor - shownFloor_) > 1) {
        showFloor(floor);
    }
}

void Scene::markRegions(const Sight& seen) const {
    Face::Region region = Face::Region::A;
    for (const Cell clue : compared()) {
        faces_[clue].region = region;
        if (position_.highlight().lettered.empty()) {
            faces_[clue].letter = region == Face::Region::A ? 'A' : 'B';
        }
        for (const Cell cell : unknownAround(seen, clue)) {
            faces_[cell].region =
                faces_[cell].region == Face::Region::None ? region : Face::Region::Shared;
        }
        region = Face::Region::B;
    }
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
        // One map may give several drills.
        const bool reveals = (won ? filter_.minesAfterWin : filter_.minesAfterLoss) &&
                             position_.session().record().origin != Origin::Drill;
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
    constexpr std::array kinds{Kind::Unexplored, Kind::Flag,     Kind::Question, Kind::MarkedSafe,
                               Kind::Explored,   Kind::Exploded, Kind::Rock,     Kind::Exit};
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
    for (const Cell cell : highlight.area) {
        faces_[cell].inArea = true;
    }
    for (const Cell cell : countedBy(focused_)) {
        faces_[cell].counted = true;
    }
    // The cells that a hint's numbers count.
    for (const Cell clue : highlight.evidence) {
        for (const Cell cell : seen.clue(clue) ? unknownAround(seen, clue) : std::vector<Cell>()) {
            faces_[cell].counted = true;
        }
    }
    markRegions(seen);
    for (std::size_t index = 0; index < highlight.lettered.size(); ++index) {
        faces_[highlight.lettered[index]].letter = static_cast<char>('A' + index);
    }
    if (highlight.played) {
        faces_[*highlight.played].guessed = true;
    }
    const std::vector<bool> openable = openableCells(seen);
    for (Cell cell = 0; cell < seen.grid().cellCount(); ++cell) {
        Face& face = faces_[cell];
        face.kind = kindOf(seen, cell);
        face.clue = seen.clue(cell);
        if (seen.isUnexplored(cell) && std::ranges::count(highlight.dangers, cell) > 0) {
            face.kind = Kind::ProvenMine;
        } else if (seen.isUnexplored(cell) && std::ranges::count(highlight.cleared, cell) > 0) {
            face.kind = Kind::ProvenSafe;
        }
        if (face.clue) {
            const Reckoning left = reckon(seen, cell).value();
            face.finished = left.isFinished() && left.markedSafe.empty();
            face.found = showsMinesToFind_ && !isOver() ? left.value - left.needed : 0;
        }
        face.reachable = openable[cell];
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
