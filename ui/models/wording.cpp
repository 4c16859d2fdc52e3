#include "ui/models/wording.h"

#include "core/scores/scoreboard.h"

#include <QDateTime>

namespace puzzlebox::ui {

Message dateWords(Date date) {
    const QDateTime when = QDateTime::fromMSecsSinceEpoch(date);
    const QString time = when.toString("HH:mm");
    switch (when.date().daysTo(QDate::currentDate())) {
    case 0:
        return {PHRASE("wording", "Today %1"), time};
    case 1:
        return {PHRASE("wording", "Yesterday %1"), time};
    default:
        return Message(when.toString("yyyy-MM-dd HH:mm"));
    }
}

Phrase outcomeWords(Outcome outcome) {
    constexpr std::array words{PHRASE("wording", "Unfinished"), PHRASE("wording", "Won"),
                               PHRASE("wording", "Lost"), PHRASE("wording", "Given up")};
    return words[static_cast<int>(outcome)];
}

Message markWords(const Summary& game) {
    constexpr std::array origins{Phrase{},
                                 PHRASE("wording", "retry"),
                                 PHRASE("wording", "pasted"),
                                 Phrase{},
                                 PHRASE("wording", "shared"),
                                 Phrase{},
                                 PHRASE("wording", "branch"),
                                 PHRASE("wording", "a friend's game"),
                                 PHRASE("wording", "level"),
                                 PHRASE("wording", "drill")};
    return Message::joined({origins[static_cast<int>(game.origin)],
                            game.laterAttempt ? PHRASE("wording", "second attempt") : Phrase{},
                            game.assisted ? PHRASE("wording", "assisted") : Phrase{},
                            game.outcome == Outcome::Won && !game.earned
                                ? PHRASE("wording", "not flawless")
                                : Phrase{},
                            game.analysed ? PHRASE("wording", "analysis") : Phrase{}});
}

Message valueWords(Unit unit, double value) {
    return Message(formatValue(unit, value));
}

Message averageName(int size) {
    return Message("ao" + std::to_string(size));
}

Message valueWords(const Metric& metric, double value) {
    return hasValue(value) && !metric.levels.empty()
               ? metric.levels[static_cast<std::size_t>(value)].label
               : valueWords(metric.unit, value);
}

Message averageWords(Unit unit, double value) {
    if (value == didNotFinish) {
        return Message("DNF");
    }
    return valueWords(unit, unit == Unit::Time ? std::round(value / 10) * 10 : value);
}

} // namespace puzzlebox::ui
