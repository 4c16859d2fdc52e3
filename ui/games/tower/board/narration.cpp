#include "ui/games/tower/board/narration.h"

#include "core/games/tower/world/wording.h"
#include "ui/games/tower/board/forecast.h"
#include "ui/games/tower/controls.h"

namespace puzzlebox::ui::tower {
namespace {

/// Counted from the first cell inside the outer wall.
Message placeWords(int place) {
    return {PHRASE("tower", "row %1, column %2"), rowOf(place), columnOf(place)};
}

Message thingWords(const Scene& scene, int place) {
    const Tile tile = tileAt(scene.tower(), scene.state(), place);
    if (tile.kind != Tile::Kind::Monster) {
        return tile == Tile() ? PHRASE("tower", "free") : nameOf(scene.tower(), tile);
    }
    const Forecast forecast(scene.state().hero, scene.tower().monsters[tile.index]);
    return Message::joined(
        {nameOf(scene.tower(), tile), forecast.survivable
                                          ? Message(PHRASE("tower", "costs %1 HP"), forecast.damage)
                                          : PHRASE("tower", "too strong")},
        ", ");
}

std::optional<Phrase> deedOn(Tile tile) {
    switch (tile.kind) {
    case Tile::Kind::Monster:
        return PHRASE("tower", "Defeated: %1");
    case Tile::Kind::Door:
        return PHRASE("tower", "Opened: %1");
    case Tile::Kind::Pickup:
        return PHRASE("tower", "Picked up: %1");
    case Tile::Kind::Wall:
        return PHRASE("tower", "Broken: %1");
    default:
        return std::nullopt;
    }
}

} // namespace

Message sceneWords(const Scene& scene) {
    const State& state = scene.state();
    const Hero& hero = state.hero;
    std::vector<Message> parts{
        Message::joined({{PHRASE("tower", "Floor %1"), state.floor() + 1}, placeWords(state.place)},
                        ", "),
        {PHRASE("tower", "HP %1 · Atk %2 · Def %3"), hero.hp, hero.atk, hero.def}};
    for (int index = 0; index < carriedCount; ++index) {
        if (const int count = hero.bag.counts[index]; count > 0) {
            parts.push_back(Message::joined({nameOf(itemAt(index)), Message(count)}, " × "));
        }
    }
    constexpr std::array keys{&key::up, &key::down, &key::left, &key::right};
    for (const Direction direction : directions) {
        if (const std::optional<int> next = beside(state.place, direction)) {
            parts.push_back(Message::joined(
                {keys[std::to_underlying(direction)]->label, thingWords(scene, *next)}, ": "));
        }
    }
    parts.emplace_back(PHRASE("tower", "On floor %1"), scene.shownFloor() + 1);
    for (int cell = 0; cell < cellCount; ++cell) {
        const int place = placeAt(scene.shownFloor(), cell);
        if (const Tile tile = tileAt(scene.tower(), state, place);
            tile != Tile() && !tile.isWall()) {
            parts.push_back(Message::joined({thingWords(scene, place), placeWords(place)}, ", "));
        }
    }
    return Message::joined(parts, "; ");
}

Message stepWords(const Scene& scene, int from) {
    const Tower& tower = scene.tower();
    const State& start = scene.game().state(from);
    const State& now = scene.state();
    std::vector<Message> parts;
    for (int frame = from; frame < scene.position().frame(); ++frame) {
        const State& before = scene.game().state(frame);
        const State& next = scene.game().state(frame + 1);
        const Tile met =
            tileAt(tower, before, decisionBetween(tower, before, next).value_or(next.place));
        if (const std::optional<Phrase> deed = deedOn(met)) {
            parts.emplace_back(*deed, nameOf(tower, met));
        }
    }
    if (const auto change = now.hero.hp - start.hero.hp; change != 0) {
        parts.emplace_back(change < 0 ? PHRASE("tower", "HP −%1, to %2")
                                      : PHRASE("tower", "HP +%1, to %2"),
                           std::abs(change), now.hero.hp);
    }
    parts.push_back(wordsFor(Stats{0, now.hero.atk - start.hero.atk, now.hero.def - start.hero.def,
                                   now.hero.mdef - start.hero.mdef}));
    if (now.floor() != start.floor()) {
        parts.emplace_back(PHRASE("tower", "Floor %1"), now.floor() + 1);
    }
    if (now.place != start.place) {
        parts.emplace_back(PHRASE("tower", "Now at %1"), placeWords(now.place));
    }
    return Message::joined(parts);
}

} // namespace puzzlebox::ui::tower
