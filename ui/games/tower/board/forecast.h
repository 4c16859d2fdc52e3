#pragma once

#include "core/games/tower/world/combat.h"
#include "ui/games/tower/board/sprites.h"
#include "ui/theme/theme.h"

namespace puzzlebox::ui::tower {

/// What the manual says of a fight.
struct Forecast {
    Forecast(const Hero& hero, const Monster& monster);

    /// "1200!" where the fight would be fatal, so that colour is not needed.
    Message markedDamage() const;

    /// "80", or "???" for a monster that cannot be hurt.
    Message damage;
    /// "Critical +2 saves 20"
    Message critical;
    /// Sentences: what the fight would come to, the critical, and each special.
    std::vector<Message> explanation;
    bool survivable = false;
    Tone tone = Tone::Bad;
};

/// "HP 50 · Attack 20 · Defence 4"
Message attributeWords(const Foe& foe);
/// A monster's name, attributes and explanation, a line each.
Message monsterWords(const Hero& hero, const Monster& monster);
/// Escaped, because a monster's name is the player's own text.
QString tooltipOf(const Message& lines);

/// "Red gem saves 20", for each colour whose next gem would help against a monster.
std::vector<Message> gemWords(const Tower& tower, const State& state, const Monster& monster);

} // namespace puzzlebox::ui::tower
