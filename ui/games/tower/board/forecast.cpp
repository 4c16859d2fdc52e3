#include "ui/games/tower/board/forecast.h"

#include "core/games/tower/world/gems.h"
#include "core/games/tower/world/wording.h"

namespace puzzlebox::ui::tower {
namespace {

std::vector<Message> explain(const Hero& hero, const Monster& monster) {
    std::vector<Message> lines;
    const std::optional<Fight> outcome = fight(hero, monster);
    const Points extra = criticalAttack(hero, monster).value_or(0);
    if (!outcome) {
        lines.emplace_back(
            PHRASE("tower", "You cannot hurt it: its defence is %1, and your attack only %2."),
            monster.def, hero.atk);
    } else if (outcome->damage >= hero.hp) {
        lines.emplace_back(
            PHRASE("tower", "You would not survive: this fight costs %1 HP, and you have %2."),
            outcome->damage, hero.hp);
    } else {
        lines.emplace_back(PHRASE("tower", "This fight costs %1 of your %2 HP."), outcome->damage,
                           hero.hp);
    }
    if (outcome && extra > 0) {
        lines.emplace_back(
            PHRASE(
                "tower",
                "Critical: %1 more attack shortens the fight and saves %2 HP. Less saves nothing."),
            extra, *damageSaved(hero, monster, {.atk = extra}));
    }
    for (const Special special : allSpecials) {
        if (monster.specials.has(special)) {
            lines.emplace_back(PHRASE("tower", "%1: %2"), nameOf(special), explanationOf(special));
        }
    }
    return lines;
}

} // namespace

Forecast::Forecast(const Hero& hero, const Monster& monster)
    : damage("???"), explanation(explain(hero, monster)) {
    const std::optional<Fight> outcome = fight(hero, monster);
    const Points extra = criticalAttack(hero, monster).value_or(0);
    if (!outcome) {
        critical = {PHRASE("tower", "Attack +%1 to hurt it"), attackToHurt(monster) - hero.atk};
    } else if (extra == 0) {
        critical = PHRASE("tower", "No critical");
    } else {
        critical = {PHRASE("tower", "Critical +%1 saves %2"), extra,
                    *damageSaved(hero, monster, {.atk = extra})};
    }
    if (outcome) {
        damage = Message(outcome->damage);
        survivable = outcome->damage < hero.hp;
    }
    if (survivable) {
        tone = outcome->damage == 0            ? Tone::Good
               : 3 * outcome->damage > hero.hp ? Tone::Warning
                                               : Tone::Plain;
    }
}

Message Forecast::markedDamage() const {
    return survivable || damage == Message("???") ? damage : Message(damage.text() + '!');
}

Message attributeWords(const Foe& foe) {
    return {PHRASE("tower", "HP %1 · Atk %2 · Def %3"), foe.hp, foe.atk, foe.def};
}

Message monsterWords(const Hero& hero, const Monster& monster) {
    return Message::joined(
        {nameOf(monster), attributeWords(monster), Message::joined(explain(hero, monster), "\n")},
        "\n");
}

QString tooltipOf(const Message& lines) {
    const QString words = lines.text();
    return words.isEmpty() ? words : "<p style='white-space:pre'>" + words.toHtmlEscaped();
}

std::vector<Message> gemWords(const Tower& tower, const State& state, const Monster& monster) {
    std::vector<Message> words;
    for (const GemEffect& effect : nextGemEffects(tower, state, monster)) {
        if (effect.saved > 0) {
            words.emplace_back(PHRASE("tower", "%1 saves %2"), nameOf(effect.gem), *effect.saved);
        } else if (effect.damage && !effect.saved) {
            words.emplace_back(PHRASE("tower", "%1 lets you hurt it"), nameOf(effect.gem));
        }
    }
    return words;
}

} // namespace puzzlebox::ui::tower
