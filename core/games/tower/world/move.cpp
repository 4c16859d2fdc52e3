#include "core/games/tower/world/move.h"

#include "core/formats/text.h"

namespace puzzlebox::tower {
namespace {

std::string textOf(Move move) {
    switch (move.kind) {
    case Move::Kind::Step:
        return {letterOf(move.direction)};
    case Move::Kind::Teleport:
        return 'F' + std::to_string(move.floor + 1);
    case Move::Kind::Pickaxe:
        return {'P', letterOf(move.direction)};
    case Move::Kind::Flyer:
        break;
    }
    return "C";
}

std::optional<Move> moveOf(std::string_view word) {
    if (word.front() == 'F') {
        const int floor = parseNumber<int>(word.substr(1)).value_or(0);
        return floor >= 1 && floor <= mostFloors ? std::optional(Move::teleport(floor - 1))
                                                 : std::nullopt;
    }
    for (const Direction direction : directions) {
        for (const Move move : {Move::step(direction), Move::pickaxe(direction), Move::flyer()}) {
            if (word == textOf(move)) {
                return move;
            }
        }
    }
    return std::nullopt;
}

} // namespace

char letterOf(Direction direction) {
    return "UDLR"[std::to_underlying(direction)];
}

std::string routeText(std::span<const Move> moves) {
    std::vector<std::string> words;
    words.reserve(moves.size());
    for (const Move move : moves) {
        words.push_back(textOf(move));
    }
    return join(words, " ");
}

Result<Route> parseRoute(std::string_view text) {
    const std::string plain = upperCase(halfWidth(text));
    Route route;
    for (const std::string_view word : split(plain, spacesAndCommas)) {
        const std::optional<Move> move = moveOf(word);
        if (!move) {
            return failure(
                PHRASE(
                    "tower",
                    "Move %1 cannot be “%2”: use U, D, L or R, F and a floor, P and a direction, or C."),
                route.size() + 1, excerpt(word));
        }
        route.push_back(*move);
    }
    return route;
}

} // namespace puzzlebox::tower
