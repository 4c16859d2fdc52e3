#include "ui/results/figures.h"

#include "ui/models/wording.h"

#include <numeric>

namespace puzzlebox::ui {

std::vector<FigureGrid::Entry> entriesOf(const std::vector<Figure>& figures) {
    std::vector<FigureGrid::Entry> entries;
    entries.reserve(figures.size());
    for (const Figure& figure : figures) {
        entries.push_back({figure.label, figure.value});
    }
    return entries;
}

std::vector<FigureGrid::Entry> metricEntries(const GameInfo& info, const MetricValues& values,
                                             const Scoreboard::Row& scores) {
    std::vector<FigureGrid::Entry> entries;
    std::vector<std::size_t> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    // A headline that this game does not have gives its place to the next figure.
    std::ranges::stable_partition(order, [&](std::size_t index) {
        return info.metrics[index].isHeadline() && hasValue(values[index]);
    });
    for (const std::size_t index : order) {
        if (const Metric& metric = info.metrics[index]; !metric.exportOnly) {
            entries.push_back({.label = metric.label,
                               .value = valueWords(metric, values[index]),
                               .starred = scores.isNewBest(index)});
        }
    }
    return entries;
}

Message levelWords(const GameInfo& info, const MetricValues& values) {
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (!info.metrics[index].levels.empty() && hasValue(values[index])) {
            return valueWords(info.metrics[index], values[index]);
        }
    }
    return {};
}

Message headlineWords(const GameInfo& info, const MetricValues& values) {
    std::vector<Message> parts;
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (const Metric& metric = info.metrics[index];
            metric.isHeadline() && metric.levels.empty()) {
            parts.push_back(
                Message::joined({metric.label, valueWords(metric.unit, values[index])}, " "));
        }
    }
    return Message::joined(parts);
}

Message resultWords(const GameInfo& info, const Summary& game) {
    const Metric& result = info.metrics[info.resultMetric];
    return isScored(game, result) ? valueWords(result.unit, game.metrics[info.resultMetric])
                                  : outcomeWords(game.outcome);
}

std::vector<FigureGrid::Entry> bestEntries(const GameInfo& info, const Scoreboard& scores) {
    std::vector<FigureGrid::Entry> entries;
    for (std::size_t index = 0; index < info.metrics.size(); ++index) {
        const Metric& metric = info.metrics[index];
        if (metric.better != Better::Neither) {
            entries.push_back(
                {metric.bestLabel, valueWords(metric.unit, scores.spread(index).best)});
        }
    }
    if (!info.speedSolved) {
        entries.push_back({PHRASE("figures", "Wins"), Message(scores.wins())});
    }
    if (scores.losses() > 0) {
        entries.push_back({PHRASE("figures", "Losses"), Message(scores.losses())});
    }
    return entries;
}

Message standingWords(GameStore& store, const Game& game, const Settings& settings) {
    const Scoreboard& scores = store.scores(game, {settings.text(), false});
    const double best = scores.spread(0).best;
    return Message::joined(
        {hasValue(best) ? Message(PHRASE("home", "best %1"),
                                  valueWords(game.info().metrics.front().unit, best))
                        : Message(),
         scores.wins() > 0 ? Message(COUNTED_PHRASE("home", "%n win(s)"), scores.wins())
                           : Message()});
}

Message settingsWords(const GameInfo& info, const std::string& settings) {
    const Result<Settings> parsed = Settings::parse(info.settings, settings);
    return parsed ? parsed->description() : Message(settings);
}

Message dailyWords(const Record& record) {
    return record.origin == Origin::Daily ? dailyWords(dayOfSeed(record.seed)) : Message();
}

Message dailyWords(QDate day) {
    if (!day.isValid()) {
        return {};
    }
    return day == QDate::currentDate() ? PHRASE("daily", "Today's puzzle")
                                       : Message(PHRASE("daily", "Daily %1"),
                                                 day.toString(Qt::ISODate), day.month(), day.day());
}

Message hardnessWords(QDate day) {
    constexpr std::array words{PHRASE("daily", "Very easy"),   PHRASE("daily", "Easy"),
                               PHRASE("daily", "Fairly easy"), PHRASE("daily", "Medium"),
                               PHRASE("daily", "Fairly hard"), PHRASE("daily", "Hard"),
                               PHRASE("daily", "Very hard")};
    return {PHRASE("daily", "%1 (%2 of %3)"), words[weekdayOf(day)], weekdayOf(day) + 1,
            words.size()};
}

Message circumstanceWords(GameStore& store, const Game& game, const Session& session) {
    const Record& record = session.record();
    const Summary summary = session.summary();
    const std::vector<Choice>& modes = game.info().inputModes;
    const auto input = std::ranges::find(modes, std::string_view(record.input), &Choice::key);
    return Message::joined(
        {dateWords(summary.date), input == modes.end() ? Phrase{} : input->label,
         game.info().groupCount > 1 ? store.groupName(game, record.group) : Message(),
         dailyWords(record), markWords(summary),
         record.timingEstimated ? PHRASE("figures", "timing estimated") : Phrase{}});
}

std::vector<Message> labelsOf(const std::vector<Choice>& choices) {
    std::vector<Message> labels;
    labels.reserve(choices.size());
    for (const Choice& choice : choices) {
        labels.emplace_back(choice.label);
    }
    return labels;
}

} // namespace puzzlebox::ui
