#include "ui/games/tower/board/hero_controls.h"

#include "core/formats/text.h"
#include "core/games/tower/world/walk.h"
#include "core/games/tower/world/wording.h"

namespace puzzlebox::ui::tower {

HeroControls::HeroControls(GameController& controller, Services& services, Scene& scene,
                           TowerBoard& board, QObject* parent)
    : QObject(parent), controller_(controller), services_(services), scene_(scene), board_(board) {
    connect(&board, &TowerBoard::clicked, this, &HeroControls::goTo);
}

void HeroControls::play(Route route) {
    const Tower& tower = scene_.tower();
    const State before = scene_.state();
    if (const Result<State> arrived = after(tower, before, route); arrived && !arrived->won) {
        const Route chores = choresFrom(tower, *arrived, choresIn(services_.preferences));
        route.insert(route.end(), chores.begin(), chores.end());
        if (!chores.empty()) {
            std::ranges::copy(wayOnto(tower, after(tower, *arrived, chores).value(), arrived->place)
                                  .value_or(Route()),
                              std::back_inserter(route));
        }
    }
    controller_.play(moveTexts<MagicTower>(route));
    const Hero& hero = scene_.state().hero;
    if (scene_.state().moves != before.moves && !scene_.state().won) {
        services_.sounds.play(hero.hp < before.hero.hp ? Sound::Slide
                              : hero == before.hero    ? Sound::Step
                                                       : Sound::Mark);
    }
    if (hero.level > before.hero.level) {
        emit announced({PHRASE("tower", "Level %1: %2"), hero.level + 1,
                        wordsFor(scene_.tower().levels[hero.level - 1].gain)});
    }
}

void HeroControls::press(Direction direction) {
    const State& state = scene_.state();
    const std::optional<int> next = beside(state.place, direction);
    const Tile tile = next ? tileAt(scene_.tower(), state, *next) : Tile{Tile::Kind::SolidWall};
    if (scene_.shownFloor() != state.floor()) {
        // Nobody means to walk where he cannot see.
        scene_.lookAt(state.floor());
    } else if (board_.isAiming()) {
        board_.setAiming(false);
        play({Move::pickaxe(direction)});
    } else if (tile.isWalkable() || (tile.isGate() && !board_.isKeyRepeating())) {
        play({Move::step(direction)});
    }
}

void HeroControls::goTo(int place) {
    const Tower& tower = scene_.tower();
    const Tile tile = tileAt(tower, scene_.state(), place);
    const int highest = scene_.state().highestFloor;
    board_.setAiming(false);
    if (!controller_.isRunning()) {
        return;
    }
    const Chores chores = choresIn(services_.preferences);
    if (const std::optional<Approach> decision = decisionAt(tower, scene_.state(), place, chores)) {
        if (!decision->refusal.isEmpty()) {
            emit announced(decision->refusal);
            return;
        }
        play(decision->moves);
        lookAtGates(floorOf(place), highest);
    } else if (tile.isWall()) {
        return;
    } else if (const std::optional<Route> way = wayTo(tower, scene_.state(), place)) {
        play(*way);
    } else if (floorOf(place) != scene_.state().floor()) {
        emit announced({PHRASE("tower", "There is no free way there. You are on floor %1."),
                        scene_.state().floor() + 1});
    } else {
        emit announced(PHRASE("tower", "There is no free way there."));
    }
}

/// The view leaves a floor only when nothing is left to decide on it.
void HeroControls::lookAtGates(int clickedFloor, int highestBefore) {
    const State& state = scene_.state();
    std::vector<int> floors;
    for (int place = 0; place < scene_.tower().placeCount(); ++place) {
        if (scene_.inReach()[place] && tileAt(scene_.tower(), state, place).isGate()) {
            floors.push_back(floorOf(place));
        }
    }
    if (state.highestFloor > highestBefore) {
        emit announced({PHRASE("tower", "The way to floor %1 is open."), state.highestFloor + 1});
    }
    if (!floors.empty() && !state.won) {
        scene_.lookAt(std::ranges::count(floors, clickedFloor) > 0 ? clickedFloor : floors.back());
    }
}

void HeroControls::teleport() {
    play({Move::teleport(scene_.shownFloor())});
}

void HeroControls::togglePickaxe() {
    if (scene_.state().hero.bag[Item::Pickaxe] == 0) {
        // The rules word the refusal.
        play({Move::pickaxe(Direction::Up)});
        return;
    }
    board_.setAiming(!board_.isAiming());
    if (board_.isAiming()) {
        emit announced(PHRASE("tower", "Press a direction, or click a brick wall."));
    }
}

void HeroControls::fly() {
    play({Move::flyer()});
}

void HeroControls::addBookmark() {
    const auto isHere = [this](int frame) { return scene_.game().state(frame) == scene_.state(); };
    if (std::ranges::none_of(scene_.notes().bookmarks, isHere)) {
        controller_.note(Event::Kind::Annotation, Notes::marking(controller_.frame()));
    }
    if (std::ranges::any_of(scene_.notes().bookmarks, isHere)) {
        emit announced(PHRASE("tower", "This position is bookmarked."));
    }
}

void HeroControls::removeBookmark(int frame) {
    controller_.note(Event::Kind::Annotation, Notes::unmarking(frame));
}

void HeroControls::returnTo(int frame) {
    const Session& session = controller_.session();
    const Route wanted = routeTo(session, frame);
    const Route played = routeTo(session, session.lastFrame());
    const auto shared = std::ranges::mismatch(wanted, played).in1 - wanted.begin();
    controller_.undo(undosUntil(session, [shared](const Session& back) {
        return back.status(back.lastFrame()).length <= shared;
    }));
    // One run a decision, so that undo can take them back one by one.
    State state = scene_.state();
    Route run;
    for (std::size_t index = state.moves; index < wanted.size(); ++index) {
        const State before =
            std::exchange(state, after(scene_.tower(), state, wanted[index]).value());
        run.push_back(wanted[index]);
        const std::optional<int> step = stepBetween(scene_.tower(), before, state);
        if (index + 1 == wanted.size() || (step && !isFreeFight(scene_.tower(), before, *step))) {
            controller_.play(moveTexts<MagicTower>(std::exchange(run, {})));
        }
    }
    scene_.lookAt(scene_.state().floor());
}

} // namespace puzzlebox::ui::tower
